#include "evolve/project/job/config.hpp"

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/json.hpp"
#include "tests/support/configs.hpp"

namespace brood::test {
namespace {

const std::string least_config = "arena = 'dungeon'\n[goal]\nmaximize = 'damage_dealt'\n";

}  // namespace

TEST_CASE("A config needs only an arena and a goal") {
  const Job job = job_from(least_config);
  CHECK(job.plan.budget == 100'000);
  CHECK(job.plan.algorithm->name == "ga");
  CHECK(player_model(*job.backend).name == "regular");
  CHECK(job.backend->maps.size() == 3);
  CHECK(job.notes.empty());
}

TEST_CASE("A config gives the same job however it was saved") {
  CHECK(json_text(describe_job(
            job_from("\xEF\xBB\xBF"
                     "Arena = \"DUNGEON\"\r\n\r\n[Goal]\r\nMAXIMIZE = 'Damage_Dealt'"))) ==
        json_text(describe_job(job_from(least_config))));
}

TEST_CASE("A described job reads back as the same job") {
  const Job job = job_from(
      "allowance = 280\n" + least_config +
      "[world]\nlevels = ['room.txt']\n[genes]\nspeed = 1.53\nsight_radius = {min = 42, max = 99}\n"
      "state_odds.default = {attack = 1, retreat = 2, random = 3, pattern = 94}\n");
  const Node described = parse_json(json_text(describe_job(job)), "stored");
  const Job again =
      read_job(described, [&](const Node&, const Names&) { return job.backend->maps[0]; });
  CHECK(again.genes().baseline() == job.genes().baseline());
  CHECK(json_text(describe_job(again)) == json_text(described));
}

TEST_CASE("A start is fitted to the job's ranges, pins and allowance, with a note") {
  const std::string start =
      "[search]\nstart = {speed = 3.2, damage = 10, stand_off = 64, aim_lead = 0}\n";
  const Job job = job_from(least_config + start + "[genes]\nspeed = {max = 2.5}\naim_lead = 70\n");
  const Genome& genome = job.plan.problem.starts.at(0);
  CHECK(genome[job.genes().named("speed").offset] <= 2500);
  CHECK(genome[job.genes().named("stand_off").offset] == 64);
  CHECK(genome[job.genes().named("aim_lead").offset] == 70);
  CHECK(job.genes().groups[0].points(genome) <= job.genes().groups[0].allowance);
  CHECK_THAT(job.notes.back(), has("job.toml:5 has new values for speed") && has("aim_lead"));

  const Job again = read_job(parse_json(json_text(describe_job(job)), "stored"),
                             [&](const Node&, const Names&) { return job.backend->maps[0]; });
  CHECK(again.plan.problem.starts == job.plan.problem.starts);
  CHECK(again.notes.empty());
}

TEST_CASE(
    "A start between a gene's steps moves to the nearest, and a default stays, each with a note") {
  const std::string game = "game.command = ['a']\ngoal.maximize = 'score'\n";
  const Job job = job_from(game + R"(search.start = [{x = 8, y = 12.3}, {x = 32}]
      genes.x = {min = 0, max = 33, step = 5, default = 20}
      genes.y = {min = 1.0, max = 100.0, step = 0.5, log = true, default = 2.2})");
  CHECK(job.plan.problem.starts == std::vector<Genome>{{10, 12'500}, {33, 2'200}});
  REQUIRE(job.notes.size() == 3);
  CHECK_THAT(job.notes[0], has("the default of y, 2.2, is between its steps"));
  CHECK_THAT(job.notes[1], has("new values for x (10), y (12.5)"));
  CHECK_THAT(job_from(least_config + "[search]\nstart = {speed = 1.012}\n").notes.back(),
             has("speed (1)"));
}

TEST_CASE("--set takes a key in quotes, and never turns a mistyped number into text") {
  const std::string game = R"(game.command = ['a']
      goal.maximize = 'score'
      genes = {v = 2, "mk1.5" = {min = 1, max = 9}, die = {choices = ['1d4', '2d6']}})";
  const auto value_of = [&](const std::string& name, const std::string& setting) {
    const Job job = job_from(game, {setting});
    return values_text(job.genes().named(name), job.genes().named(name).baseline);
  };
  CHECK(value_of("v", "genes.v=.5") == "0.5");
  CHECK(value_of("v", "genes.v=-5.") == "-5");
  CHECK(value_of("v", "genes.v='1,5'") == "1,5");
  CHECK(value_of("die", "genes.die.default=2d6") == "2d6");
  CHECK(value_of("mk1.5", "genes.\"mk1.5\".default=7") == "7");
  CHECK(value_of("mk1.5", "genes.mk1.5.default=7") == "7");
  CHECK(value_of("a=b", "genes.'a=b' = 7") == "7");
  for (const char* setting :
       {"genes.v=1,5", "genes.v=0.5f", "genes.v=05", "genes.new=1,5", "genes.'mk1.5'=50%"}) {
    CHECK_THAT(config_refusal(game, {setting}), has("is not a number"));
  }
}

TEST_CASE("A game's folder is where the system finds it, through any link") {
  const Scratch scratch;
  std::filesystem::create_directories(scratch / "real/jobs");
  std::filesystem::create_directory_symlink("real/jobs", scratch / "link");
  scratch.write("real/jobs/job.toml",
                "game = {command = ['a'], folder = '..'}\ngoal.maximize = 'a'\ngenes.x = 1\n");
  CHECK(std::filesystem::equivalent(load_job(scratch / "link/job.toml").backend->command()->folder,
                                    scratch / "real"));
}

TEST_CASE("A wrong start is refused with the cause") {
  const auto refusal = [](const std::string& start) {
    return config_refusal(least_config + "[search]\nstart = " + start + "\n");
  };
  CHECK_THAT(refusal("'nowhere'"), has("job.toml:5: there is no run or personality"));
  CHECK_THAT(refusal("[3]"), has("expected the path of a run or a personality"));
  CHECK_THAT(refusal("[{}, {}, {}, {}, {}]"), has("expected at most 4 runs or personalities"));
  CHECK_THAT(refusal("{sped = 2}"), has("did you mean \"speed\""));
  CHECK_THAT(refusal("'" + (source_folder / "configs/champions/maze.json").string() + "'"),
             has("is a personality for maze, but this job is for dungeon"));
}

TEST_CASE("A mistake in a config is refused with its file, line and cause") {
  CHECK_THAT(config_refusal("budgte = 5\n" + least_config),
             has("job.toml:1: unknown key \"budgte\"; did you mean \"budget\"?"));
  CHECK_THAT(config_refusal(least_config + "[world]\nplayer = 'regulr'"),
             has("job.toml:5: unknown player model"));
  CHECK_THAT(config_refusal(least_config + "[world]\nlevels = ['gone.txt']"),
             has("job.toml:5: there is no level file"));
  CHECK_THAT(config_refusal(least_config + "[world]\nlevels = []"),
             has("job.toml:5: levels is an empty list"));
  CHECK_THAT(config_refusal(least_config +
                            "[world]\nlevels = ['room.txt']\nholdout_levels = ['./room.txt']"),
             has("job.toml:6: \"./room.txt\" cannot be held out"));
  CHECK_THAT(config_refusal("budget = -4\n" + least_config),
             has("job.toml:1: budget is -4; expected a whole number from 200"));
  CHECK_THAT(config_refusal("seed = 1\nSEED = 2\n" + least_config),
             has("job.toml:2: the key \"SEED\" is given twice"));
  CHECK_THAT(config_refusal("arena = 'dungeon'"), has("[goal] needs maximize"));
  CHECK_THAT(config_refusal("\narena = dungeon"), has("job.toml:2: this is not valid TOML"));
  CHECK_THAT(config_refusal(""), has("the key \"arena\" is missing"));
}

TEST_CASE("A bad range is refused, naming the gene") {
  const auto refusal = [](const std::string& line) {
    return config_refusal(least_config + "[genes]\n" + line);
  };
  CHECK_THAT(refusal("speed = {min = 1, max = 2, default = 3}"),
             has("job.toml:5: default is 3; expected a number from 1 to 2 for speed"));
  CHECK_THAT(refusal("speed = {min = nan}"),
             has("job.toml:5: min is nan; expected a number from 0.8 to 3.2 for speed"));
  CHECK_THAT(refusal("speed = inf"), has("job.toml:5: speed is inf"));
  CHECK_THAT(refusal("speed = {min = 2, max = 1}"),
             has("job.toml:5: speed has a min of 2, above its max of 1"));
  CHECK_THAT(refusal("speed = {max = 9}"), has("from 0.8 to 3.2 for speed"));
  CHECK_THAT(refusal("speed = {mni = 1}"), has("unknown key of speed"));
  CHECK_THAT(refusal("sight = 99"), has("did you mean \"sight_radius\""));
  CHECK_THAT(refusal("toughness = 120\ndamage = 10"),
             has("job.toml:6: the pins, minimums and defaults of the monster cost 516 points"));
}

TEST_CASE("A min equal to the max pins a gene") {
  const Job job = job_from(least_config + "[genes]\naim_lead = {min = 35, max = 35}");
  CHECK(job.genes().named("aim_lead").pinned);
  CHECK(job.genes().named("aim_lead").baseline == std::vector{35});
}

TEST_CASE("A baseline that pins or ranges have moved still spends its allowance, and says so") {
  for (const char* line : {"damage = 2", "toughness = {min = 90}"}) {
    const Job job = job_from(least_config + "[genes]\n" + line);
    const GeneGroup& group = job.genes().groups[0];
    CHECK(group.points(job.genes().baseline()) == group.allowance);
    CHECK_THAT(job.notes.at(0), has("the baseline has speed"));
  }
}

TEST_CASE("An override replaces any value, and is named when it is wrong") {
  const Job job = job_from(least_config, {"world.player=expert", "goal.minimize = 'gems'",
                                          "genes.speed.max=2.5", "budget=1e4"});
  CHECK(player_model(*job.backend).name == "expert");
  CHECK(goal_text(job, job.plan.problem.goal) == "less gems");
  CHECK(job.genes().named("speed").range.max == 2500);
  CHECK(job.plan.budget == 10'000);
  CHECK_THAT(config_refusal(least_config, {"wrld.player=expert"}),
             has("--set wrld.player: unknown key \"wrld\""));
  CHECK_THAT(config_refusal(least_config, {"world.levels=[1"}),
             has("--set world.levels: this is not valid TOML"));
  CHECK_THAT(config_refusal(least_config, {"budget"}), has("expected KEY=VALUE"));
}

TEST_CASE("A pin that is a little dear takes only a little from the baseline") {
  const Job job = job_from(least_config + "[genes]\ntoughness = 51");
  CHECK(job.notes == Names{"to fit your ranges and spend its whole allowance, the baseline has "
                           "speed 1.95, roam_speed 0.9, sight_radius 124"});
}

TEST_CASE("A key outside its section is told where it belongs") {
  CHECK_THAT(config_refusal(least_config, {"speed=2"}),
             has("speed belongs in [genes], as genes.speed"));
  CHECK_THAT(config_refusal("player = 'expert'\n" + least_config),
             has("job.toml:1: player belongs in [world]"));
}

TEST_CASE("Each member of a team has its own genes and allowance") {
  const Job job = job_from(
      "arena = 'maze'\nallowance.sentry = 40\ngoal.minimize = "
      "'dots_eaten'\n[genes]\n'drifter.lead' = 7\nchaser.whim.max = 50");
  const std::vector<GeneGroup>& team = job.genes().groups;
  CHECK(team[0].genes[4].range.max == 50);
  CHECK(team[1].genes[4].range.max == 100);
  CHECK(team[2].genes[3].baseline == std::vector{7});
  CHECK(team[2].points(job.genes().baseline()) == 100);
  CHECK(team[3].points(job.genes().baseline()) == 40);
}

}  // namespace brood::test
