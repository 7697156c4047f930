// Files as people save them, and files past the limits.
#include "evolve/project/personality/personality_file.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "support/codecs.hpp"
#include "support/document/json.hpp"
#include "support/files.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/fuzz_targets.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

struct UsersFile {
  std::string extension;
  std::string text;
  std::string command;  // that reads "$file"
  bool any_case = true;
};

std::string with_newlines(const std::string& text, const std::string& newline) {
  std::string changed;
  for (const char letter : text) {
    changed += letter == '\n' ? newline : std::string(1, letter);
  }
  return changed;
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) {
    all += text;
  }
  return all;
}

}  // namespace

TEST_CASE("Every kind of file gives the same result however and wherever it is saved") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8").status == 0);
  const std::string turkish = "export LOCPATH=$PWD LC_ALL=tr_TR.UTF-8; ";
  REQUIRE(shell(scratch, turkish + "locale decimal_point").out == ",\n");
  const std::string map = R"(brood map "$file" --json)";
  const std::vector<UsersFile> files{
      {".toml", "arena = \"dungeon\"\n[goal]\nmaximize = \"damage_dealt\"\n[genes]\nspeed = 1.5\n",
       R"(brood score "$file" --episodes 4 --json)"},
      {".json", "{\"format\": 1,\n\"arena\": \"dungeon\",\n\"traits\": {\"speed\": 1.25}}\n",
       R"(brood export "$file" --format csv)"},
      {".txt", "#####\n#p.g#\n#..e#\n#####\n", map},
      {".lay", "%%%%%\n%p o%\n%. g%\n%%%%%\n", map},
      {".map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n..t\n", map},
      {".tmx",
       "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n<layer "
       "name='walls' width='2' height='2'><data "
       "encoding='csv'>\n1,0,\n0,0\n</data></layer></map>\n",
       map + " --walls layer:Walls", false},
      {".tmj",
       R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
           "layers": [{"type": "tilelayer", "name": "walls", "width": 2, "height": 2, "data": [1, 0, 0, 0]}]})",
       map + " --walls layer:Walls", false},
      {".wad", fuzz_targets()[0].samples()[0], R"(brood map "$file#e1m1" --json)"}};
  for (const UsersFile& file : files) {
    CAPTURE(file.extension);
    const auto read = [&](const std::string& name, const std::string& text,
                          const std::string& setting = "") {
      scratch.write(name, text);
      const Ended ended =
          shell(scratch, setting + "file=" + shell_word(name) + "; " + file.command);
      INFO(ended.errors);
      CHECK(ended.status == 0);
      return ended.out;
    };
    const std::string name = "a" + file.extension;
    const std::string clean = read(name, file.text);
    CHECK(read("my lévels/İç  #1" + upper_case(file.extension), file.text, turkish) == clean);
    if (file.extension != ".wad") {
      CHECK(read(name, "\xEF\xBB\xBF" + with_newlines(file.text, "\r\n")) == clean);
      CHECK(read(name, "\n" + with_newlines(file.text, "\n\n") + " \n") == clean);
      CHECK(read(name, file.any_case ? upper_case(file.text) : trimmed(file.text), turkish) ==
            clean);
    }
  }
}

TEST_CASE("An export of many members of many genes reads back") {
  Personality personality{.genome = Genome(1000), .name = {}};
  Node genes = Node::table();
  for (int gene = 0; gene < 1000; ++gene) {
    genes.add("gene" + std::to_string(gene), Node::table({{"min", 0}, {"max", 9}}));
  }
  personality.declared = read_declarations(genes);
  std::vector<Personality> members(12, personality);
  for (std::size_t member = 0; member < members.size(); ++member) {
    members[member].name = "enemy-" + std::to_string(member);
  }
  const Scratch scratch;
  const std::string text = json_text(personalities_node(members));
  REQUIRE(text.size() > 2 * mebibyte);
  CHECK(load_personalities(scratch.write("roster.json", text)).size() == 12);
}

TEST_CASE("Input past a limit is refused within 400 MB of memory") {
  const Scratch scratch;
  const std::string cap = std::string(BROOD_C_FLAGS).empty() ? "ulimit -d 400000; " : "";
  scratch.write("deep.toml", repeated("a.", 400'000) + "a = 1\n");
  scratch.write("nested.toml", "a = " + repeated("[", 400'000));
  scratch.write("deep.json", repeated("[", 1'000'000));
  scratch.write("deep.tmj", repeated("[", 30'000'000));
  scratch.write("long.tmj", "[" + repeated("0,", 30'000'000) + "0]");
  scratch.write("many.tmj", "[" + repeated("{},", 3'000'000) + "0]");
  scratch.write("long.json", "[" + repeated("0,", 3'000'000) + "0]");
  std::string keys;
  for (int key = 0; key < 50'000; ++key) {
    keys += "k" + std::to_string(key) + " = 1\n";
  }
  scratch.write("keys.toml", keys);
  scratch.write("wide.txt", repeated(".", 4'000'000));
  scratch.write("tall.txt", repeated(".\n", 2'000'000));
  scratch.write("wide.map", "type octile\nheight 99999999\nwidth 99999999\nmap\n");
  scratch.write("wide.tmx",
                "<map orientation='orthogonal' width='999999' height='999999' tilewidth='8' "
                "tileheight='8'/>");
  scratch.write("bomb.replay", compress(std::string(257 * mebibyte, ' ')));
  scratch.write("deep.replay", compress(std::string(60 * mebibyte, '[')));
  shell(scratch,
        "truncate -s 20G huge.toml huge.json huge.txt huge.map huge.tmx huge.tmj huge.wad "
        "huge.replay");
  for (const char* command : {"score deep.toml",
                              "score nested.toml",
                              "score huge.toml",
                              "score /dev/zero",
                              "export --format c deep.json",
                              "export --format c huge.json",
                              "map wide.txt",
                              "map tall.txt",
                              "map huge.txt",
                              "map wide.map",
                              "map huge.map",
                              "map wide.tmx --walls layer:a",
                              "map huge.tmx",
                              "map deep.tmj",
                              "map huge.tmj",
                              "map long.tmj",
                              "map many.tmj",
                              "export --format c long.json",
                              "score keys.toml",
                              "map 'huge.wad#E1M1'",
                              "replay bomb.replay",
                              "replay deep.replay",
                              "replay huge.replay"}) {
    CAPTURE(command);
    const Ended ended = shell(scratch, cap + "brood " + command);
    CHECK(ended.status == 2);
    CHECK_THAT(ended.errors, has("limit") || has("at most") || has("maximum nested"));
  }
}

}  // namespace brood::test
