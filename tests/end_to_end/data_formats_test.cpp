// Values that are applied to a file of each format, and read back by that format's own parser.
#include <fmt/format.h>

#include <array>

#include "brood/random.hpp"
#include "evolve/project/run/apply.hpp"
#include "evolve/project/run/config_file.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

struct FormatSample {
  std::string extension;
  /// Each ~ stands for a value: a whole number, a real, a flag and a text.
  std::string text;
  std::array<std::string, 4> paths;
  /// Python that sets `values` to those four from the file `name`.
  std::string reader;
};

const std::string yaml_reader =
    "import yaml\nyaml.SafeLoader.add_multi_constructor('', lambda l, t, n: "
    "l.construct_mapping(n))\n";

const std::vector<FormatSample> format_samples{
    {"json",
     "{\"é\\\"\": \"hp: 3 \\\\\", \"units\": [\n {\"name\": \"Elf\", \"hp\": 1},\n {\"name\": "
     "\"Örc\", \"hp\":~ ,\"a/b\": [0, ~],\n  \"mad\": ~, \"cry\": \"~\"}]}",
     {"units[name=Örc]/hp", "units/1/'a/b'/1", "units[1]/mad", "units[name=örc]/CRY"},
     "u = json.load(open(name, encoding='utf-8-sig'))['units'][1]\nvalues = [u['hp'], u['a/b'][1], "
     "u['mad'], u['cry']]"},
    {"csv",
     "Monsters,,,,\n\nname,hp, speed,mad,cry\n\"élf,\nthe \"\"fair\"\"\",1,2.5,true,hi\norc,~, "
     "~,~,~\n,,,,\n",
     {"orc/hp", "orc/speed", "orc/mad", "orc/cry"},
     "r = list(csv.reader(open(name, encoding='utf-8-sig', newline='')))[4]\nvalues = [int(r[1]), "
     "float(r[2]), r[3] == 'true', r[4]]"},
    {"yaml",
     "# é\nnotes: |\n  hp: 3\norc:\n  hp: &h ~  # héalth\n  more: {é: 1, speed: !!float ~}\n  mad: "
     "~\n  cry: ~\nelf: {hp: 2}",
     {"orc/hp", "orc/more/speed", "orc/mad", "orc/cry"},
     yaml_reader + "o = yaml.safe_load(open(name, encoding='utf-8-sig'))['orc']\nvalues = "
                   "[o['hp'], o['more']['speed'], o['mad'], o['cry']]"},
    {"prefab",
     "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &5\nMonoBehaviour:\n  m_Name: Elf\n  "
     "hp: 1\n--- !u!114 &7\nMonoBehaviour:\n  m_Name: Örc\n  hp: ~\n  size: {x: 1, y: ~}\n  mad: "
     "~\n  cry: '~'\n",
     {"MonoBehaviour[m_Name=Örc]/hp", "MonoBehaviour/size/y", "MonoBehaviour[fileID=7]/mad",
      "*/cry"},
     yaml_reader + "t = open(name, encoding='utf-8-sig').read().split('--- !u!114 &7')[1]\no = "
                   "yaml.safe_load(t)['MonoBehaviour']\nvalues = [o['hp'], o['size']['y'], "
                   "o['mad'], o['cry']]"},
    {"toml",
     "notes = \"\"\"é\nhp = 3\"\"\"\n[[units]]\nname = 'Elf'\n[[units]]\nname = 'Orc'\n\"é\".hp = "
     "~ # héalth\nmore = {\"é\" = 1, speed = ~}\nmad = ~\ncry = '~'",
     {"units[name=Orc]/é/hp", "units/1/more/speed", "units/*/mad", "units/1/cry"},
     "import tomllib\nu = tomllib.loads(open(name, "
     "encoding='utf-8-sig').read())['units'][1]\nvalues = [u['é']['hp'], u['more']['speed'], "
     "u['mad'], u['cry']]"},
    {"xml",
     "<?xml version=\"1.0\"?>\n<!-- <hp>3</hp> é -->\n<units><unit name=\"Elf\" hp=\"1\"/>\n<unit "
     "name='A&amp;é' hp = '~'><speed>\n  ~\n</speed><mad><![CDATA[~]]></mad><cry "
     "how=\"~\"/></unit></units>",
     {"units/unit[name=A&é]/@hp", "unit[1]/speed", "unit/mad", "units/*/cry/@how"},
     "import xml.etree.ElementTree as x\nu = x.parse(name).getroot()[1]\nvalues = "
     "[int(u.get('hp')), float(u[0].text), u[1].text == 'true', u[2].get('how')]"},
    {"ini",
     "; é\n[elf]\nhp = 1\n[orc]\nnotes = a\n  b\nhp=~ ; héalth\nspeed: ~\nmad = ~\ncry = \"~\"",
     {"orc/hp", "orc/speed", "orc/mad", "orc/cry"},
     "import configparser\nc = configparser.ConfigParser(interpolation=None)\nc.read(name, "
     "'utf-8-sig')\no = c['orc']\n"
     "values = [int(o['hp'].split(';')[0]), o.getfloat('speed'), o.getboolean('mad'), "
     "json.loads(o['cry'])]"},
};

const FormatSample godot_sample{
    "tres",
    "[gd_resource type=\"Resource\" load_steps=2 format=2]\n\n[ext_resource path=\"res://orc.gd\" "
    "type=\"Script\" id=1]\n\n[resource]\nscript = ExtResource( 1 )\n"
    "notes = \"é\n[resource]\nhp = 3\"\nhp = ~\nmore = {\n\"size\": Vector2( 1, 2 ),\n\"speed\": "
    "~\n}\nmad = ~\ncry = \"~\"\n",
    {"resource/hp", "resource/more/speed", "resource/mad", "resource/cry"},
    ""};

const Names awkward_texts{"plain",          "two words",   "true",    "12",       "null",
                          "a,b;c",          "say \"hi\"",  "it's",    "a: b # c", "line\nhp = 9",
                          "</cry>&amp;]]>", "back\\slash", "[x] {y}", "=1+1",     "héé",
                          " edge "};

/// A file with drawn values, the job that binds them, and others to apply.
class AppliedSample {
 public:
  AppliedSample(const Scratch& scratch, const FormatSample& format, int number, bool may_have_mark)
      : name(fmt::format("{}.{}", number, format.extension)), random_(number, 0) {
    const Names parts = split(format.text, '~');
    const bool has_crlf = random_.chance(50);
    const bool has_mark = random_.chance(50) && may_have_mark;
    for (const std::string& part : parts) {
      Names lines = split(part, '\n');
      parts_.push_back(fmt::format("{}", fmt::join(lines, has_crlf ? "\r\n" : "\n")));
    }
    parts_[0].insert(0, has_mark ? "\xEF\xBB\xBF" : "");
    const int whole = random_.between(-99, 99);
    const double real = random_.between(-9999, 9999) / 100.0;
    const Names old{std::to_string(whole), fmt::format("{:.2f}", real),
                    random_.chance(50) ? "true" : "false", "old"};
    std::string text = parts_[0];
    for (std::size_t index = 0; index < old.size(); ++index) {
      text += old[index] + parts_[index + 1];
    }
    scratch.write(name, text);

    Names choices = awkward_texts;
    choices.emplace_back("old");
    const Names rules{"min = -1000, max = 1000", "min = -100.0, max = 100.0, step = 0.001",
                      "choices = [false, true]",
                      "choices = " + compact_json_text(Node::list(choices))};
    std::string config = "game.command = ['none']\ngoal.maximize = 'x'\n";
    for (std::size_t index = 0; index < rules.size(); ++index) {
      config += fmt::format("genes.g{} = {{file = '{}', at = \"{}\", {}}}\n", index, name,
                            format.paths.at(index), rules[index]);
    }
    job_ = load_job(scratch.write("job.toml", config));
    REQUIRE(job_.genes().baseline() ==
            Genome{whole, static_cast<std::int32_t>(std::lround(1000 * real)),
                   old[2] == "true" ? 1 : 0, static_cast<std::int32_t>(awkward_texts.size())});
  }

  void expect_present_values_change_nothing() { CHECK(edits_for(job_.genes().baseline()).empty()); }

  /// Gives the values as JSON.
  std::string apply_others(const Scratch& scratch, std::size_t text) {
    const int whole = random_.between(-1000, 1000);
    const int thousandths = random_.between(-100'000, 100'000);
    const int flag = random_.between(0, 1);
    write_edits(edits_for({whole, thousandths, flag, static_cast<std::int32_t>(text)}));

    const std::string written = text_of(scratch / name);
    CAPTURE(written);
    // The text may have taken other quotes.
    parts_[3].erase(parts_[3].find_last_not_of("'\"") + 1);
    parts_[4].erase(0, parts_[4].find_first_not_of("'\""));
    std::size_t at = 0;
    for (std::size_t part = 0; part + 1 < parts_.size(); ++part) {
      REQUIRE(written.compare(at, parts_[part].size(), parts_[part]) == 0);
      at = written.find_first_not_of(part == 2 ? "truefals" : "-.0123456789",
                                     at + parts_[part].size());
    }
    CHECK(written.ends_with(parts_.back()));
    return fmt::format("[{},{},{},{}]", whole, thousandths, flag == 1,
                       compact_json_text(awkward_texts.at(text)));
  }

  std::string name;

 private:
  std::vector<FileEdits> edits_for(const Genome& genome) {
    Names notes;
    return edits_to_apply(job_, {{.genome = genome, .declared = job_.genes()}}, false, notes);
  }

  Random random_;
  Names parts_;  // what stands around the values
  Job job_;
};

/// Gives a line of JSON for each file that it has written.
std::string apply_samples(const Scratch& scratch, const FormatSample& format, bool may_have_mark) {
  std::string expected;
  for (std::size_t number = 0; number < 3 * awkward_texts.size(); ++number) {
    AppliedSample sample(scratch, format, static_cast<int>(number), may_have_mark);
    sample.expect_present_values_change_nothing();
    expected += sample.apply_others(scratch, number % awkward_texts.size()) + "\n";
  }
  return expected;
}

}  // namespace

TEST_CASE("Applying changes only the values, and each format's own parser reads them back") {
  const FormatSample format = GENERATE(from_range(format_samples));
  CAPTURE(format.extension);
  const Scratch scratch;
  const std::string expected = apply_samples(scratch, format, true);
  scratch.write("reader.py", format.reader);
  scratch.write("all.py", fmt::format(R"(import csv, json
for number in range({}):
    name = str(number) + ".{}"
    exec(open("reader.py", encoding="utf-8").read())
    values[1] = round(1000 * values[1])
    print(json.dumps(values, separators=(",", ":"), ensure_ascii=False))
)",
                                      lines_in(expected), format.extension));
  const Ended read = shell(scratch, "PYTHONUTF8=1 /usr/bin/python3 all.py");
  CAPTURE(read.errors);
  CHECK(read.out == expected);
}

TEST_CASE("Godot reads back what is applied to its resources, and a line that was left out") {
  const Scratch scratch;
  std::string expected = apply_samples(scratch, godot_sample, false);
  const std::int64_t samples = lines_in(expected);
  scratch.write("job.toml",
                "game.command = ['none']\ngoal.maximize = 'x'\ngenes.a = {file = '0.tres', at = "
                "'resource/reach', default = 2.0, min = 1.0, max = 4.0}");
  const Job job = load_job(scratch / "job.toml");
  Names notes;
  CHECK(edits_to_apply(job, {{.genome = {2000}, .declared = job.genes()}}, false, notes).empty());
  write_edits(edits_to_apply(job, {{.genome = {3500}, .declared = job.genes()}}, false, notes));
  CHECK(text_of(scratch / "0.tres").find("reach = 3.5") != std::string::npos);

  scratch.write("project.godot", "config_version=4\n");
  scratch.write(
      "orc.gd",
      "extends Resource\nvar notes\nvar hp\nvar more\nvar mad\nvar cry\nvar reach = 2.0\n");
  scratch.write("all.gd", fmt::format(R"(extends SceneTree
func _init():
	for number in range({}):
		var orc = load("res://%d.tres" % number)
		print(to_json([orc.hp, int(round(1000 * orc.more.speed)), orc.mad, orc.cry]))
	print([load("res://0.tres").reach, load("res://1.tres").reach])
	quit()
)",
                                      samples));
  CHECK(shell(scratch, "HOME=. timeout 50 godot3-server -s all.gd | grep '^\\['").out ==
        expected + "[3.5, 2]\n");
}

}  // namespace brood::test
