// Each export, read back by its real tool.
#include <sstream>

#include "evolve/output/export/fields.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/space/gene_set.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

const std::string awkward_personality =
    R"json({"format": 1, "arena": "game", "traits": {}, "genes": {
  "class": {"min": -5, "max": 5, "default": -3, "unit": "*/ oops \\", "meaning": "ends\n]] --[[ ??/"},
  "=SUM(A1)": {"min": 0.0, "max": 1.0, "default": 0.123},
  "say \"hi\" */": {"choices": ["=cmd|' /C calc'!A0", "x"]},
  "two words": {"choices": ["a \"b\" \\ ??/ é %d $x"]},
  "two_words": 7,
  "two words index": 8,
  "2nd": {"min": 1e-6, "max": 1.0, "default": 0.000025, "log": true},
  "grunt": {"end": {"min": 0.0, "max": 5e8, "default": 123456000.0}, "moods": {"probabilities": ["new", "if", "a.b"]}},
  "Größe": {"min": 5e-30, "max": 1e-26, "default": 3.01e-29, "unit": "µs", "meaning": "in ° \u001b[2J \u202e \u2028 /* a\\"},
  "урон": 5, "Урон": 6, "броня": 40, "速度": 1, "ș": 2, "⚔": 3, "🛡": 4, "e\u0301": 5, "é": 6, "ıi": 7, "ii": 8,
  "mk1": 1, "mk1.5": 0.01207, "a\u001bb": 9, "t traits exact": 2.5,
  "Equals": 1.5}})json";

/// Each tool prints every value on a line, in order.
struct Reader {
  std::string format;
  std::string command;
};

const std::vector<Reader> readers{
    {"c", R"sh(mv export e.h
       { echo '#include <stdio.h>'; echo '#include "e.h"'; echo 'int main(void) {'
         awk '$2 ~ /^T_/ && $2 != text "_INDEX" {
           text = $3 ~ /^"/ ? $2 : ""
           print text ? "puts(" $2 ");" : "printf(\"%.17g\\n\", (double)" $2 ");" }' e.h
         echo '}'; } >e.c
       cc -std=c99 -Wall -Werror -pedantic e.c -o e && ./e)sh"},
    {"csharp", R"sh(mv export e.cs
       echo 'class P { static void Main() {
         System.Console.OutputEncoding = new System.Text.UTF8Encoding(false);
         foreach (var f in typeof(TTraitsExact).GetFields()) {
           var v = f.GetValue(null);
           var single = typeof(TTraits).GetField(f.Name).GetValue(null);
           if (!single.Equals(v is double ? (object)(float)(double)v : v)) return;
           var plain = System.Globalization.CultureInfo.InvariantCulture;
           System.Console.WriteLine(v is double ? ((double)v).ToString("R", plain) : v); } } }' >p.cs
       mcs -warnaserror p.cs e.cs && mono p.exe)sh"},
    {"gdscript", R"sh(mv export e.gd; touch project.godot; cat >p.gd <<END
extends SceneTree
func walk(value, file):
  if value is Dictionary:
    for key in value: walk(value[key], file)
  else: file.store_line(value if value is String else "%.20fe-30" % (value * 1e30) if abs(value) < 1e-20 and value != 0 else "%.6f" % value)
func _init():
  var file = File.new()
  file.open("res://values", File.WRITE)
  walk(load("res://e.gd").TRAITS, file)
  file.close()
  quit()
END
       HOME=$PWD timeout 60 godot3-server -s p.gd >&2; cat values; rm values)sh"},
    {"lua", R"sh(lua5.4 -e 'for path in io.lines("paths") do
         local v = dofile("export")
         for key in path:gmatch("[^\t]+") do v = v[key] end
         print(type(v) == "string" and v or ("%.17g"):format(v))
       end')sh"},
    {"csv", R"sh(python3 -c 'import csv
for row in list(csv.reader(open("export", newline="", encoding="utf-8")))[1:]:
    assert len(row) == 4 and row[0][0] != "=" and row[1][0] != "="
    print(row[1].removeprefix("\x27"))')sh"}};

}  // namespace

TEST_CASE("Each export gives its real tool the champion's values exactly, and names stay text") {
  const Scratch scratch;
  const std::string monster = text_of(source_folder / "configs/champions/dungeon.json");
  const std::string several = R"({"format": 1, "arena": "dungeon", "members": {"very easy": )" +
                              monster + R"(, "very_easy": )" + monster + R"(, "3 */ \"<b>": )" +
                              monster + "}}";
  for (const std::filesystem::path& file :
       {scratch.write("awkward.json", awkward_personality), scratch.write("several.json", several),
        source_folder / "configs/champions/dungeon.json",
        source_folder / "configs/champions/squad.json"}) {
    const ExportSet exported(load_personalities(file));
    const std::vector<Field>& fields = exported.fields;
    std::string paths;
    for (const Field& field : fields) {
      for (const std::string& part : field.path) {
        paths += part + "\t";
      }
      paths += "\n";
    }
    scratch.write("paths", paths);
    for (const Reader& reader : readers) {
      const Ended ended =
          shell(scratch, "brood export " + shell_word(file) + " --name t --format " +
                             reader.format + " >export; " + reader.command);
      CAPTURE(file, reader.format, ended.errors);
      std::istringstream lines(ended.out);
      for (const Field& field : fields) {
        CAPTURE(field.gene->name);
        std::string line;
        REQUIRE(std::getline(lines, line));
        if (field.is_text) {
          CHECK(line == field.text);
        } else if (reader.format == "gdscript" && field.gene->decimals > 22) {
          // Godot prints no exponents, so its reader has multiplied the value.
          CHECK(std::stod(line) / 3.01e-29 == Approx(1).epsilon(1e-12));
        } else {
          CHECK(std::stod(line) == field.gene->in_unit(field.value));
        }
      }
    }
  }
}

TEST_CASE("Exports keep the user's letters and digits, and show control characters as escapes") {
  const Scratch scratch;
  scratch.write("p.json", awkward_personality);
  const auto exported = [&](const std::string& format) {
    std::string text = shell(scratch, "brood export p.json --name t --format " + format).out;
    CHECK_THAT(text,
               has("0.01207") && !has("0.012070") && has("3.01e-29") && has("µs") && has("in °"));
    CHECK_THAT(text, !has("\x1B") && !has("\xE2\x80\xA8"));
    return text;
  };
  CHECK_THAT(exported("c"), has("T_GRÖßE 3") && has("T_УРОН 5") && has("T_БРОНЯ 40") &&
                                has("T_速度 1") && has("T_U0219 2") && has("T_U1F6E1 4"));
  CHECK_THAT(exported("csharp"), has("int Урон = 5") && has("int Броня = 40"));
  CHECK_THAT(exported("lua"), has("[\"mk1.5\"] = 0.01207"));
  CHECK_THAT(exported("gdscript"), has("\"mk1.5\": 0.01207"));
  CHECK_THAT(exported("csv"), has("\"a\\x1bb\",9"));
  scratch.write("p.json", exported("json"));
  CHECK(parse_json(exported("json"), "export").at("traits").at("mk1.5").number() == 0.01207);

  scratch.write("e.cs",
                exported("csharp") +
                    "class P { const float F = TTraits.Mk15; const double D = TTraits.Mk15; }");
  scratch.write("e.cpp", exported("c") + "double size = T_GRÖßE;\n");
  CHECK(shell(scratch, "mcs -t:library e.cs && c++ -Wall -pedantic -Werror -fsyntax-only e.cpp")
            .status == 0);
}

TEST_CASE("Exports state units") {
  const Scratch scratch;
  for (const Reader& reader : readers) {
    CHECK_THAT(
        shell(scratch, "brood export " + shell_word(source_folder / "configs/champions/maze.json") +
                           " --format " + reader.format)
            .out,
        has("px/tick"));
  }
}

TEST_CASE("The exported JSON scores exactly as the champion did, and no file as the baseline did") {
  const Scratch scratch;
  const Node run = evolve_briefly(scratch);
  REQUIRE(shell(scratch, "brood export run --format json --out tuned.json").status == 0);
  const std::string score = "brood score " + ready("dungeon") + " --episodes 200 --json";
  const Node tuned = shell(scratch, score + " --personality tuned.json").json();
  CHECK(tuned.at("episodes").whole() == 200);
  CHECK(json_text(tuned.at("score")) == json_text(run.at("holdout")));
  CHECK(json_text(tuned.at("metrics")) == json_text(run.at("metrics")));
  CHECK(json_text(shell(scratch, score).json().at("score")) == json_text(run.at("baseline")));
  CHECK_THAT(shell(scratch, "brood score " + ready("marauder") + " --personality run").errors,
             has("a personality for dungeon"));
}

TEST_CASE("Each exported header compiles as C99 and as C++, and holds the toolkit's own bits") {
  const Scratch scratch;
  std::string includes = "#include <stdio.h>\n";
  std::string body;
  std::string expected;
  for (const Arena& arena : all_arenas()) {
    const std::string name(arena.name);
    const std::string command = "brood export " +
                                shell_word(source_folder / "configs/champions" / (name + ".json")) +
                                " --format c";
    REQUIRE(shell(scratch, command + " >" + name + ".h && " + command + " --name other_" + name +
                               " >>" + name + ".h")
                .status == 0);
    includes += "#include \"" + name + ".h\"\n";
    const Genome champion = ready_champion(arena);
    std::span<const std::int32_t> values = champion;
    for (const Role& role : arena.enemies) {
      body += "{ brood_" + std::string(role.kind) + " p = " + name + "_" + std::string(role.name) +
              "(); fwrite(&p, sizeof p, 1, stdout); }\n";
      const std::size_t count = hand_set_values(role.traits).size();
      const auto bytes = personality_from<std::array<char, 4096>>(role.traits, values.first(count));
      expected.append(bytes.data(), 4 * count);
      values = values.subspan(count);
    }
  }
  scratch.write("use.c", includes + "int main(void) {\n" + body + "return 0; }\n");
  for (const std::string compiler : {"cc -std=c99", "c++ -x c++"}) {
    const Ended ended =
        shell(scratch, compiler + " -Wall -Wextra -pedantic -Werror use.c -o use && ./use");
    CHECK(ended.errors.empty());
    CHECK((ended.out == expected));
  }
}

TEST_CASE("An exported header gives each trait in its unit") {
  const Scratch scratch;
  scratch.write(
      "p.json",
      R"({"format": 1, "arena": "dungeon", "traits": {"speed": 1.55, "fight_pattern": "ux"}})");
  CHECK_THAT(shell(scratch, "brood export p.json --format c --name orc").out,
             has("#define ORC_SPEED 1.55\n") && has("#define ORC_ROAM_SPEED 1.0\n") &&
                 has("101581, /* speed */") && has("#define ORC_STATE_ODDS_RETREAT 20\n") &&
                 has("#define ORC_FIGHT_PATTERN \"ux.\"\n"));
  CHECK(shell(scratch, "brood export p.json --format c --name brood").status == 2);
  CHECK(shell(scratch, "brood export p.json --format c --name 'a */'").status == 2);
}

}  // namespace brood::test
