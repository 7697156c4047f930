// Genes that are bound to data files: what they become, and what is refused.
#include <fmt/format.h>

#include "evolve/project/job/starter.hpp"
#include "evolve/project/personality/held_values.hpp"
#include "evolve/project/run/apply.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "support/files.hpp"
#include "tests/support/bound_jobs.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

const std::string bestiary = "name,hp,speed,armour\norc,20,1.5,4\nelf,10,2,0\n";

/// Such as "hp 20 in 14 to 26 by 1".
Names genes_in(const Job& job) {
  Names all;
  for (const Gene* gene : job.genes().all()) {
    all.push_back(fmt::format("{} {} in {} to {} by {}", gene->name,
                              gene->in_unit(gene->baseline[0]), gene->in_unit(gene->range.min),
                              gene->in_unit(gene->range.max), gene->in_unit(gene->range.step)));
  }
  return all;
}

/// A personality for the job's genes, with these numbers.
Personality bred_for(const Job& job, const std::vector<double>& numbers) {
  Personality personality{.genome = job.genes().baseline(), .declared = job.genes()};
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    personality.genome[index] =
        static_cast<std::int32_t>(std::lround(job.genes().at(index).scaled(numbers[index])));
  }
  return personality;
}

void apply_to(const Job& job, const std::vector<Personality>& members, bool forced = false) {
  Names notes;
  write_edits(edits_to_apply(job, members, forced, notes));
}

}  // namespace

TEST_CASE("A bound gene takes its default, its range and its grid from the file") {
  const Scratch scratch;
  scratch.write("m.csv", bestiary);
  const auto [keys, expected] = GENERATE(table<std::string, Names>({
      {"at = 'orc/hp', min = 5, max = 45", {"m 20 in 5 to 45 by 1"}},
      {"at = 'orc/speed', min = 1, max = 4", {"m 1.5 in 1 to 4 by 1"}},
      {"at = 'orc/hp', min = 5.0, max = 45.0, default = 7", {"m 20 in 5 to 45 by 0.01"}},
      {"at = ['*/hp', '*/speed'], range = {percent = 30}",
       {"m.orc.hp 20 in 14 to 26 by 1", "m.elf.hp 10 in 7 to 13 by 1",
        "m.orc.speed 1.5 in 1.1 to 1.9 by 0.1", "m.elf.speed 2 in 1.4 to 2.6 by 0.1"}},
      {"at = '*/armour', range = {percent = 50}, step = 0.5",
       {"m.orc.armour 4 in 2 to 6 by 0.5", "m.elf.armour 0 in 0 to 0 by 0.5"}},
      {"at = 'elf/*', range = {by = 2}, min = 0",
       {"m.hp 10 in 8 to 12 by 1", "m.speed 2 in 0 to 4 by 1", "m.armour 0 in 0 to 2 by 1"}},
      {"at = '*/hp', scale = {min = 0.7, max = 1.3}, step = 0.05", {"m 1 in 0.7 to 1.3 by 0.05"}},
  }));
  CHECK(genes_in(bound_job(scratch, "m = {file = 'm.csv', " + keys + "}")) == expected);
}

TEST_CASE("A zero stays pinned with a note, and file and at alone are constants") {
  const Scratch scratch;
  scratch.write("m.csv", bestiary);
  const Job job = bound_job(scratch,
                            "armour = {file = 'm.csv', at = '*/armour', range = {percent = "
                            "50}}\nicon = {file = 'none.png', at = 'top', scale = 2}");
  CHECK(job.genes().names() ==
        Names{"armour.orc", "armour.elf", "icon.file", "icon.at", "icon.scale"});
  CHECK_THAT(listed(job.notes), has("armour.elf stays pinned at 0"));
}

TEST_CASE("A table gives the same numbers as spreadsheets save it, and keeps its style") {
  const auto [before, after] = GENERATE(table<std::string, std::string>({
      {"name;hp;speed\r\nOrc;20;1,50\r\n", "name;hp;speed\r\nOrc;25;1,70\r\n"},
      {"sep=;\nname;hp;speed\norc;20;1.5", "sep=;\nname;hp;speed\norc;25;1.7"},
      {"Beasts, all\n\nNAME\tHP\tSpeed\n\norc\t20\t1.5\nSource: a, b\n",
       "Beasts, all\n\nNAME\tHP\tSpeed\n\norc\t25\t1.7\nSource: a, b\n"},
      {"\"name\",\"hp\",\"speed\"\r\"orc\",\"20\",\"1,5\"\r",
       "\"name\",\"hp\",\"speed\"\r\"orc\",\"25\",\"1,7\"\r"},
      {",,,\n,name , hp , speed\n, orc , 20 , 15e-1\n",
       ",,,\n,name , hp , speed\n, orc , 25 , 1.7\n"},
  }));
  const Scratch scratch;
  scratch.write("m.csv", before);
  const Job job = bound_job(
      scratch, "m = {file = 'm.csv', at = ['orc/hp', 'orc/speed'], min = 0.0, max = 30.0}");
  CHECK(genes_in(job) == Names{"m.hp 20 in 0 to 30 by 0.01", "m.speed 1.5 in 0 to 30 by 0.01"});
  apply_to(job, {bred_for(job, {25, 1.7})});
  CHECK(text_of(scratch / "m.csv") == after);
}

TEST_CASE(
    "What only looks like a decimal comma, a number, a header or a key is not taken for one") {
  const auto [name, before, at, after] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"m.ini", "size = 1920,1080\n[orc]\nspeed = 5\nroll = 3,7", "orc/*",
           "size = 1920,1080\n[orc]\nspeed = 5.5\nroll = 3,7"},
          {"m.ini", "[elf]\nspeed = 2,5\n[orc]\nspeed = 5", "orc/speed",
           "[elf]\nspeed = 2,5\n[orc]\nspeed = 5,5"},
          {"m.ini", "/*\nhp = 1\n*/\ndir = \"C:\\Games\\\"\nhp: 5 ; was hp=12", "hp",
           "/*\nhp = 1\n*/\ndir = \"C:\\Games\\\"\nhp: 5.5 ; was hp=12"},
          {"m.csv", "name,hp,drops\norc,5,\"3,4\"", "orc/hp", "name,hp,drops\norc,5.5,\"3,4\""},
          {"m.csv", "Beasts,v2,2024\n# name,hp,mp\n#elf,1,1\norc,5,1", "*/hp",
           "Beasts,v2,2024\n# name,hp,mp\n#elf,1,1\norc,5.5,1"},
          {"m.csv", "name,hp,mp\norc,5,1\nelf,,2\nTotal,5,3", "*/hp",
           "name,hp,mp\norc,5.5,1\nelf,,2\nTotal,5,3"},
          {"m.tscn", "[node]\nscript = ExtResource( 4 )\nsize = [ 5 ]", "node/*/*",
           "[node]\nscript = ExtResource( 4 )\nsize = [ 5.5 ]"},
          {"m.asset", "--- !u!114 &1\nA:\n  costs: 64000000\n  hp: 5", "A/*",
           "--- !u!114 &1\nA:\n  costs: 64000000\n  hp: 5.5"},
      }));
  const Scratch scratch;
  scratch.write(name, before);
  const Job job = bound_job(
      scratch, fmt::format("m = {{file = '{}', at = '{}', min = 0.0, max = 9.0}}", name, at));
  REQUIRE(job.genes().baseline() == Genome{5000});
  apply_to(job, {bred_for(job, {5.5})});
  CHECK(text_of(scratch / name) == after);
}

TEST_CASE("Each column keeps its own decimals, and a float's last digits are no grid") {
  const Scratch scratch;
  scratch.write("m.json", R"({"orc": {"hp": 10, "aim": 0.65000004}})");
  CHECK(genes_in(bound_job(scratch, "m = {file = 'm.json', at = '*/*', range = {percent = 10}}")) ==
        Names{"m.orc.hp 10 in 9 to 11 by 1", "m.orc.aim 0.65000004 in 0.5851 to 0.715 by 0.0001"});
}

TEST_CASE("Applying warns if a value that is not bound has changed, but not of a comment") {
  const Scratch scratch;
  const std::string genes = "m = {file = 'm.ini', at = 'hp', min = 0, max = 9}";
  scratch.write("m.ini", "hp = 1\nhero = 70\n");
  const Personality champion = bred_for(bound_job(scratch, genes), {2});
  const auto notes_with = [&](const std::string& text) {
    scratch.write("m.ini", text);
    Names notes;
    edits_to_apply(bound_job(scratch, genes), {champion}, false, notes);
    return listed(notes);
  };
  CHECK(notes_with("; new\r\nhp = 2\r\nhero = 70\r\n").empty());
  CHECK_THAT(notes_with("hp = 1\nhero = 120\n"), has("other values have changed since the run"));
}

TEST_CASE("A fault in a data file or in a path is told with its file, its line and what is there") {
  const auto [name, text, at, cause] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"m.csv", bestiary, "'orc/health'", "m.csv:2 has name, hp, speed, armour"},
          {"m.csv", bestiary, "'troll/hp'", "job.toml:2: the path \"troll/hp\" matches nothing"},
          {"m.csv", bestiary, "['*/hp', 'elf/hp']", "m.csv:3 twice"},
          {"m.ini", "[a]\ndrop = 3,7\n", "['a/drop', 'a/drop/0']", "m.ini:2 twice"},
          {"m.csv", bestiary + "orc,9,1,1\n", "'orc/hp'", "matches 2 places"},
          {"m.csv", bestiary + "imp,lots,1,1\n", "'*/hp'",
           "m.csv:4: \"imp/hp\" holds \"lots\"; expected a number"},
          {"m.csv", bestiary + "imp,1,1,5,1\n", "'*/hp'", "m.csv:4: this row has 5 cells"},
          {"m.csv", bestiary + "\"imp,1,1,1\n", "'*/hp'", "m.csv:4: this is not valid CSV"},
          {"m.csv", "name;hp\norc;1.200\n", "'orc/hp'", "in only one way"},
          {"m.tsv", "name\thp\norc\t1.200\n", "'orc/hp'", "in only one way"},
          {"m.csv", "name,hp\norc,\"1,200\"\n", "'orc/hp'", "in only one way"},
          {"m.csv", "name,hp\norc,200\n", "'orc/hp'",
           "m.csv:2 holds \"200\", which is outside the range 0 to 99"},
          {"m.csv", std::string("\xFF\xFEn\0a\0", 6), "'orc/hp'", "UTF-16"},
          {"m.csv", bestiary, "'orc[hp'", "job.toml:2: at is"},
          {"m.json", "{\"hp\":\n null}", "'hp'", "m.json:2: \"hp\" holds \"null\""},
          {"m.json", "{\"hp\": 1,\n \"hp\": 2}", "'hp'", "matches 2 places"},
          {"m.json", "{\"hp\": 1\n \"a\": 2}", "'hp'", "m.json:2: this is not valid JSON"},
          {"m.json", std::string(100'000, '['), "'hp'", "limit of 128 deep"},
          {"m.yaml", "a: &x 1\nhp: *x", "'hp'", "m.yaml:2: \"hp\" holds \"*x\""},
          {"m.yaml", "hp: 010", "'hp'", "holds \"010\""},
          {"m.yaml", "a: 1\nhp: [1\nb: 2", "'hp'", "this is not valid YAML"},
          {"m.toml", "a = 1\nhp = = 2", "'hp'", "m.toml:2: this is not valid TOML"},
          {"m.xml", "<a>\n<hp>1</a>", "'hp'", "m.xml:2: this is not valid XML"},
          {"m.ini", "[orc]\nhp = 1\n[elf\n", "'orc/hp'", "m.ini:3: expected a section"},
          {"m.ini", "[orc]\nhp 1\n", "'orc/hp'", "m.ini:2: expected a key and its value"},
          {"m.tres", "[resource]\na = \"b\nhp = 1", "'resource/hp'",
           "m.tres:2: a quote on this line is never closed"},
          {"m.tres", "[resource]\na = 1", "'resource/hp'", "give the gene that default"},
          {"m.dat", "", "'hp'", "give format as one of"},
      }));
  const Scratch scratch;
  scratch.write(name, text);
  CHECK_THROWS_WITH(
      bound_job(scratch, fmt::format("m = {{file = '{}', at = {}, min = 0, max = 99}}", name, at)),
      has(cause));
}

TEST_CASE(
    "Text that an INI value cannot hold is refused, and a string of several lines holds no keys") {
  const Scratch scratch;
  scratch.write("m.ruleset",
                "[orc]\nhelp = _(\"\\\nhp = 3\\\n\"),\n  _(\"more\")\nreqs =\n { \"a\", \"b\"\n   "
                "\"c\", 4\n }\nhp = 7; now\ncry = hi\nsteps = 10, 20\n");
  CHECK(genes_in(bound_job(
            scratch,
            "m = {file = 'm.ruleset', at = ['orc/hp', 'orc/steps/1'], min = 0, max = 99}")) ==
        Names{"m.hp 7 in 0 to 99 by 1", "m.steps.1 20 in 0 to 99 by 1"});
  CHECK_THROWS_WITH(
      bound_job(scratch,
                R"(m = {file = 'm.ruleset', at = 'orc/cry', choices = ["hi", "a\nhp = 9"]})"),
      has("m.ruleset:11 can hold"));
  CHECK_THROWS_WITH(
      bound_job(scratch, "m = {file = 'm.ruleset', at = 'orc/steps/0', choices = ['10', 'a, b']}"),
      has("m.ruleset:12 can hold"));
}

TEST_CASE("A game that is taken as it is may have left its ranges and its constraints") {
  const Scratch scratch;
  scratch.write("m.csv", bestiary);
  const std::string config =
      "constraints = ['hp <= 12']\ngame.command = ['none']\ngoal.maximize = 'x'\ngenes.hp = {file "
      "= 'm.csv', at = 'orc/hp', min = 5, max = 15}";
  const Job job = load_job(scratch.write("job.toml", config), {}, {.as_it_is = true});
  CHECK(job.genes().baseline() == Genome{20});
  CHECK_THAT(listed(job.notes), has("break the constraint"));
}

TEST_CASE("A scale is rounded as its column is, and is applied only once") {
  const Scratch scratch;
  scratch.write("m.csv", bestiary);
  const std::string genes =
      "m = {file = 'm.csv', at = ['*/hp', '*/speed'], scale = {min = 0.5, max = 2}}";
  const Job job = bound_job(scratch, genes);
  const Personality champion = bred_for(job, {1.25});
  const std::string scaled = "name,hp,speed,armour\norc,25,1.9,4\nelf,13,2.5,0\n";
  for (int time = 0; time < 2; ++time) {
    apply_to(bound_job(scratch, genes), {champion});
    CHECK(text_of(scratch / "m.csv") == scaled);
  }
  const Job applied = bound_job(scratch, genes);
  CHECK(rebased(champion, applied.genes(), applied.backend->bindings()).genome ==
        applied.genes().baseline());
  scratch.write("m.csv", scaled + "imp,100,1,1\n");
  apply_to(bound_job(scratch, genes), {champion}, true);
  CHECK(text_of(scratch / "m.csv") == scaled + "imp,100,1,1\n");
  scratch.write("m.csv", "name,hp,speed,armour\norc,20,1.5,4\nelf,11,2,0\n");
  CHECK_THROWS_WITH(apply_to(bound_job(scratch, genes), {champion}),
                    has("m.csv:3: m for elf.hp is 11, but was 10"));
  apply_to(bound_job(scratch, genes), {champion}, true);
  CHECK(text_of(scratch / "m.csv") == scaled);
}

TEST_CASE("Each level and each rung may have a place of its own") {
  const Scratch scratch;
  scratch.write("cave.json", R"({"guards": 2})");
  scratch.write("moor.json", R"({"guards": 5})");
  scratch.write("modes.ini", "[easy]\nhp = 10\n[hard]\nhp = 30\n");
  const std::string config = R"(game.command = ['none']
      world.levels = ['cave', 'moor']
      ladder = [{name = 'easy', target.won = 0.9}, {name = 'hard', target.won = 0.5}]
      genes.guards = {per = 'level', file = '{level}.json', at = 'guards', min = 1, max = 9}
      genes.hp = {file = 'modes.ini', at = '{rung}/hp', range = {percent = 20}})";
  const Job job = load_job(scratch.write("job.toml", config));
  CHECK(genes_in(job) == Names{"guards.cave 2 in 1 to 9 by 1", "guards.moor 5 in 1 to 9 by 1",
                               "hp 10 in 8 to 36 by 1"});
  CHECK(load_job(scratch / "job.toml", {}, {.rung = "hard"}).genes().baseline() ==
        Genome{2, 5, 30});

  std::vector members{bred_for(job, {2, 6, 12}), bred_for(job, {2, 7, 33})};
  members[0].bred_as = "easy";
  members[1].bred_as = "hard";
  CHECK_THROWS_WITH(apply_to(job, members), has("the members differ in guards.moor"));
  members[1].genome[1] = 6;
  apply_to(job, members);
  CHECK(text_of(scratch / "modes.ini") == "[easy]\nhp = 12\n[hard]\nhp = 33\n");
  CHECK(text_of(scratch / "moor.json") == R"({"guards": 6})");
}

TEST_CASE("All the files change or none, and a link and a file's permissions stay") {
  namespace fs = std::filesystem;
  const Scratch scratch;
  scratch.write("real.ini", "hp = 1\n");
  fs::create_symlink("real.ini", scratch / "a.ini");
  fs::permissions(scratch / "real.ini", fs::perms::owner_all);
  fs::permissions(scratch.write("b.ini", "hp = 2\n"), fs::perms::owner_read);
  const Job job = bound_job(scratch,
                            "a = {file = 'a.ini', at = 'hp', min = 0, max = 9}\nb = {file = "
                            "'b.ini', at = 'hp', min = 0, max = 9}");
  CHECK_THROWS_WITH(apply_to(job, {bred_for(job, {3, 4})}),
                    has("b.ini: cannot write the file, so none was changed"));
  CHECK(text_of(scratch / "a.ini") == "hp = 1\n");
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 4);

  fs::permissions(scratch / "b.ini", fs::perms::owner_all);
  apply_to(job, {bred_for(job, {3, 4})});
  CHECK(text_of(scratch / "real.ini") + text_of(scratch / "b.ini") == "hp = 3\nhp = 4\n");
  CHECK(fs::status(scratch / "real.ini").permissions() == fs::perms::owner_all);
  CHECK_THROWS_WITH(apply_to(job, {bred_for(job, {5, 6})}), has("has just changed this file"));
}

TEST_CASE("A starter binds each column of a file, and leaves out what only names things") {
  const auto [name, text, expected] = GENERATE(table<std::string, std::string, Names>({
      {"m.csv", "name,id,hp\norc,1,20\nelf,2,10\n", {"hp.orc", "hp.elf"}},
      {"m.json",
       R"({"version": 3, "units": [{"name": "a\"\n", "max hp": 20}, {"name": "b", "max hp": 10}]})",
       {"max_hp.a\"\n", "max_hp.b"}},
      {"m.xml",
       R"(<units><unit id="orc" hp="20"/><unit id="elf" hp="10"/></units>)",
       {"hp.orc", "hp.elf"}},
      {"m.asset", "%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n  m_Enabled: 1\n  hp: 20\n", {"hp"}},
      {"m.tscn", "[gd_scene format=3]\n[node name=\"Orc\"]\nstats/hp = 20\n", {"stats_hp"}},
  }));
  const Scratch scratch;
  const Starter starter = starter_for(scratch.write(name, text), scratch / "job");
  CHECK_THAT(starter.config, has("\"../" + name));
  make_folder(scratch / "job");
  CHECK(load_job(scratch.write("job/game.toml", starter.config)).genes().names() == expected);
}

TEST_CASE(
    "A starter lets small whole numbers move, and names a value that only looks like a number") {
  const Scratch scratch;
  const Starter starter = starter_for(
      scratch.write("m.csv", "name,guards,dodge,flies\norc,1,10%,0\nelf,3,20%,1\n"), scratch / ".");
  const Job job = load_job(scratch.write("game.toml", starter.config));
  CHECK(job.genes().named("guards.orc").range.min == 1);
  CHECK(job.genes().named("guards.orc").range.max == 2);
  CHECK(job.genes().named("guards.elf").range.min == 2);
  CHECK(job.genes().named("guards.elf").range.max == 4);
  CHECK(job.genes().named("flies.elf").pinned);
  CHECK_THAT(starter.notes.at(0), has("m.csv:2") && has("\"10%\" is text"));
}

TEST_CASE("A bound value with a comma is no part of the rest of its INI file") {
  const std::string at = GENERATE("a/x", "a/x/0");
  const auto rest_of = [&](const std::string& text) {
    const Scratch scratch;
    scratch.write("m.ini", text);
    return bound_job(scratch, "m = {file = 'm.ini', at = '" + at + "', min = 0.0, max = 9.0}")
        .backend->bindings()
        ->files.at(0)
        .rest;
  };
  CHECK(rest_of("[a]\nx = 1,5\ny = 2,3\n") == rest_of("[a]\nx = 4,5\ny = 2,3\n"));
  CHECK(rest_of("[a]\nx = 1,5\ny = 2,3\n") != rest_of("[a]\nx = 1,5\ny = 2,4\n"));
}

TEST_CASE("A pick takes the member that is not blank, and then the one in the very letter case") {
  const auto [text, at] = GENERATE(table<std::string, std::string>(
      {{"<a><u name=''><name>orc</name><hp>7</hp></u><u><hp>1</hp></u></a>", "u[name=orc]/hp"},
       {"<a><u Name='big' name='orc' hp='7'/><u Name='orc' name='elf' hp='1'/></a>",
        "u[name=orc]/@hp"}}));
  const Scratch scratch;
  scratch.write("m.xml", text);
  CHECK(genes_in(bound_job(scratch, "m = {file = 'm.xml', at = '" + at + "', min = 0, max = 9}")) ==
        Names{"m 7 in 0 to 9 by 1"});
}

}  // namespace brood::test
