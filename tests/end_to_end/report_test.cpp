// Reports, opened in Chromium.
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

std::vector<Node> browse(const Scratch& scratch, const std::string& page_and_views) {
  return shell(scratch, "timeout 120 python3 " +
                            shell_word(source_folder / "tests/support/browse.py") + " " +
                            page_and_views)
      .json()
      .items();
}

/// It is checked on a phone and on a desk, in light and in dark.
std::vector<Node> sound_page(const Scratch& scratch, const std::string& runs = "run") {
  REQUIRE(shell(scratch, "brood report " + runs + " --out page.html").status == 0);
  CHECK(std::filesystem::file_size(scratch / "page.html") < 3'000'000);
  std::vector<Node> views = browse(scratch, "page.html 390:light 390:dark 1280:light 1280:dark");
  for (const Node& seen : views) {
    CHECK(seen.at("errors").items().empty());
    CHECK(seen.at("requests").items().empty());
    for (const char* fault :
         {"scripts", "overflow", "on_hover", "unmarked_scrolls", "dead_links"}) {
      CAPTURE(fault);
      CHECK(seen.at(fault).whole() == 0);
    }
    CHECK(seen.at("least_contrast").number() >= 4.5);
    CHECK_THAT(seen.at("text").text(), !has(" nan") && !has(" inf"));
  }
  CHECK(views[0].at("background").text() != views[1].at("background").text());
  return views;
}

/// Each is run on the run as it ended. A window that is still open after a second has worked, and
/// so has a check that finds the goal missed.
void run_each_command(const Scratch& scratch, const Node& seen) {
  REQUIRE(!seen.at("commands").items().empty());
  const Process display(scratch.path(), "exec Xvfb -displayfd 1 -nolisten tcp -noreset");
  REQUIRE(eventually([&] { return display.out_so_far().ends_with('\n'); }));
  const std::string briefly =
      "DISPLAY=:" + std::to_string(std::stoi(display.out_so_far())) + " timeout 1 ";
  shell(scratch, "cp -r run ended");
  for (const Node& command : seen.at("commands").items()) {
    const bool opens = command.text().find(" view ") != std::string::npos;
    const Ended ended = shell(scratch, "rm -r run && cp -r ended run && " +
                                           (opens ? briefly : "timeout 60 ") + command.text());
    CAPTURE(command.text(), ended.errors);
    CHECK((ended.status == (opens ? 124 : 0) ||
           (ended.status == 3 && command.text().find(" check ") != std::string::npos)));
  }
}

/// `won` has the chance x / 100, and a tenth more for each letter of the level's name. Sides are
/// even when x is 50.
void write_duel(const Scratch& scratch, const std::string& keys) {
  scratch.write("game.lua", R"lua(
    for line in io.lines() do
      local request = require("dkjson").decode(line)
      local sides, x = request.sides, request.genes.x
      math.randomseed(request.seed)
      local chance = x / 100 + #(request.level or "") / 10
      if sides then chance = 0.5 + (x - 50) / 100 * (#sides[1] - #sides[2]) end
      print(('{"id":%d,"metrics":{"won":%s,"turns":%d}}'):format(
        request.id, math.random() < chance, 100 - x + math.random(9)))
      io.flush()
    end)lua");
  scratch.write(
      "job.toml",
      "game.command = ['lua5.4', 'game.lua']\ngenes.x = {min = 0, max = 80, default = 10}\n" +
          keys);
}

struct Kind {
  std::string job;    // a ready one, or else the keys of a duel
  std::string flags;  // of brood evolve
  std::string verdict;
  std::string aims;
  std::string next;
  std::string part;  // that the page has further down
};

}  // namespace

TEST_CASE("The browser's check sees each fault that it looks for") {
  const Scratch scratch;
  scratch.write(
      "bad.html",
      "<meta name=viewport content='width=device-width,minimum-scale=1'><img src=gone.png>"
      "<script>fail()</script><p style='width:900px;height:900px' title=hidden>wide"
      "<p id=next style='color:#999'>low<a href=#nowhere></a>"
      "<div style='overflow:auto'><p style='width:900px'>scrolls</div>");
  const Node seen = browse(scratch, "bad.html 360:light")[0];
  CHECK(seen.at("requests").items().size() == 1);
  CHECK(seen.at("errors").items().size() == 2);
  for (const char* fault : {"scripts", "on_hover", "unmarked_scrolls", "dead_links"}) {
    CHECK(seen.at(fault).whole() == 1);
  }
  CHECK(seen.at("overflow").whole() > 500);
  CHECK(seen.at("least_contrast").number() == Approx(2.85).margin(0.01));
  CHECK(seen.at("first_screen").items().empty());
}

TEST_CASE(
    "The first screen of each kind of run has its verdict, its aims and a next step that works",
    "[slow]") {
  const std::string brief = "--set holdout=200 --set explain=1000 --budget ";
  const Kind kind = GENERATE_COPY(
      Kind{"goal.target.won = 0.6", "--budget auto", "Met: won is", "60%", " export ",
           "From episode"},
      Kind{"goal.target.won = 0.95", brief + "600", "Missed, too low", "95%",
           "x is at its max of 80", "asked for"},
      Kind{"goal.target.won = {value = 0.6, within = 0.05}", brief + "2000", "Unsure", "unsure",
           "--holdout", "turns fell"},
      Kind{"world.sides = ['a', 'bb', 'ccc']\ngoal.fair = {metric = 'won', within = 0.1, by = "
           "'pair'}",
           brief + "1500", ": ", "3 aims", " run ", "share of the wins"},
      Kind{"world.levels = ['a', 'bb', 'ccc', 'dddd']\ngoal.target.won = [0.9, 0.3, 0.9, 0.3]",
           brief + "600", "Missed", "4 aims", "Breed again", "level by level"},
      Kind{"dungeon", brief + "1000", "Better", "damage_dealt", " export ", "against expert"},
      Kind{"ladder", brief + "400 --set allowance=340", "hard are too easy", "20%", " run ",
           "rung by rung"},
      Kind{"roster", brief + "1500 --set search.members=3", "In a roster of", "varied in",
           " export ", "Beside the baseline, it"},
      Kind{"tradeoff", brief + "1500 --set search.members=3", "player_death_rate",
           "less player_death_rate", " export ", "better ↘"},
      Kind{"arms-race", brief + "1500", "damage_dealt is", "bred to beat it", " run ",
           "The arms race"});
  CAPTURE(kind.job);
  const Scratch scratch;
  const bool is_ready = kind.job.find('=') == std::string::npos;
  if (!is_ready) {
    write_duel(scratch, kind.job);
  }
  const Node run = shell(scratch, "brood evolve " + (is_ready ? ready(kind.job) : "job.toml") +
                                      " --out run --json " + kind.flags)
                       .json();
  const std::vector<Node> views = sound_page(scratch);
  for (const Node& seen : views) {
    const std::vector<Node>& parts = seen.at("first_screen").items();
    REQUIRE(parts.size() == 3);
    CHECK_THAT(parts[0].text(), has(kind.verdict));
    CHECK_THAT(parts[1].text(), has(kind.aims));
    CHECK_THAT(parts[2].text(), has(kind.next));
    CHECK_THAT(seen.at("text").text(), has(kind.part));
    CHECK_THAT(seen.at("title").text(), has("\"run\""));
  }
  const Node* const members = run.find("members");
  CHECK(views[0].at("films").whole() ==
        (is_ready ? 1 + (members != nullptr ? std::ssize(members->items()) : 1) +
                        (kind.job == "arms-race" ? 1 : 0)
                  : 0));
  run_each_command(scratch, views[0]);
}

TEST_CASE("A page gives the commands that apply a champion, and the line that limits a side effect",
          "[slow]") {
  const Scratch scratch;
  write_duel(scratch, "");
  scratch.write("numbers.json", R"({"x": 10})");
  const std::string job =
      "game.command = ['lua5.4', 'game.lua']\nbudget = 1000\n"
      "genes.x = {file = 'numbers.json', at = 'x', min = 0, max = 80}\n[goal]\nmaximize = 'won'\n";
  scratch.write("job.toml", job);
  shell(scratch, "brood evolve job.toml --out run");
  const Node seen = sound_page(scratch)[0];
  CHECK_THAT(seen.at("first_screen").items().at(2).text(), has("apply job.toml --personality run"));

  scratch.write("limited.toml", job + seen.at("limits").items().at(0).text());
  const Node limited = shell(scratch, "brood evolve limited.toml --json").json();
  CHECK(limited.at("metrics").at("turns").at("mean").number() > 72);
  run_each_command(scratch, seen);
  CHECK(parse_json(text_of(scratch / "numbers.json"), "numbers").at("x").whole() > 60);
}

TEST_CASE("Two runs are compared by their metrics, their genes and their jobs", "[slow]") {
  const Scratch scratch;
  write_duel(scratch, "budget = 2000\ngoal.target.won = 0.3");
  shell(scratch,
        "brood evolve job.toml --out run && cp -r run same && "
        "brood evolve job.toml --out other --set goal.target.won=0.7");
  const Node seen = sound_page(scratch, "run other")[0];
  CHECK_THAT(seen.at("first_screen").items().at(0).text(),
             has("From run to other, won rises from") && has("turns falls from"));
  CHECK_THAT(seen.at("text").text(), has("goal.target.won.value\t0.3\t0.7") && has("\nx\t"));
  run_each_command(scratch, seen);

  CHECK(shell(scratch, "brood report run same").status == 0);
  CHECK_THAT(text_of(scratch / "comparison.html"),
             has("No metric is shown to differ") && has("The jobs are the same"));
  evolve_tiny_run(scratch, "--out arena");
  CHECK_THAT(shell(scratch, "brood report run arena").errors, has("shares no metric with run"));
}

TEST_CASE("A report of the user's game starts no game, and shows every name as text", "[slow]") {
  const Scratch scratch;
  scratch.write("game.lua", R"lua(
    for line in io.lines() do
      local request = require("dkjson").decode(line)
      local score = request.genes["<script>g"] + request.seed % 5 + #request.player
      print(('{"id":%d,"metrics":{"<script>m":%d,"<script>v":%d}}'):format(request.id, score, score % 7))
      io.flush()
    end)lua");
  const std::string goal =
      GENERATE("[[ladder]]\nname = '../<script>r'\ntarget = {'<script>m' = 40}\n",
               "[goal]\nmaximize = '<script>m'\nvary = '<script>v'\n",
               "[goal]\nmaximize = ['<script>m', '<script>v']\n");
  scratch.write("game.toml", R"(budget = 2000
    holdout = 40
    game.command = ['lua5.4', 'game.lua']
    world = {levels = ['<script>l'], player = '<script>p', other_players = ['"><script>o']}
    genes.'<script>g' = {min = 0, max = 99, default = 5, unit = '<script>u', meaning = '"><script>'}
    genes.way.choices = ['<script>c', '</svg></style><script>']
    )" + goal);
  REQUIRE(shell(scratch, "brood evolve game.toml --out run && rm game.lua").status == 0);
  const Node seen = sound_page(scratch)[0];
  for (const char letter : std::string(goal.starts_with("[[") ? "gmlpoucr" : "gmlpouc")) {
    CHECK_THAT(seen.at("text").text(), has(std::string("<script>") + letter));
  }
  CHECK(shell(scratch, "brood export run --format lua --out run/a.lua && lua5.4 run/a.lua && ls")
            .out == "game.toml\npage.html\nrun\n");
}

TEST_CASE("A metric that varies only by rounding gets no histogram") {
  const auto histograms_with = [](const std::string& other) {
    const Scratch scratch;
    write_game(scratch,
               R"(score = score .. ',"sum":' .. (seed % 2 == 0 and '0.8' or ')" + other + "')");
    REQUIRE(shell(scratch, "brood evolve game.toml --out run && brood report run").status == 0);
    return lines_in(shell(scratch, "grep -o '% of episodes' run/report.html").out);
  };
  const auto of_score_alone = histograms_with("0.7999999999999999");
  CHECK(of_score_alone > 0);
  CHECK(histograms_with("0.7") == 2 * of_score_alone);
}

}  // namespace brood::test
