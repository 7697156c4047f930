// Reports, opened in Chromium.
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Node browse(const Scratch& scratch, const std::string& page_width_and_scheme) {
  return shell(scratch, "timeout 120 python3 " +
                            shell_word(source_folder / "tests/support/browse.py") + " " +
                            page_width_and_scheme)
      .json();
}

/// On a phone.
Node sound_report(const Scratch& scratch, const std::string& scheme = "light") {
  REQUIRE(shell(scratch, "brood report run").status == 0);
  Node seen = browse(scratch, "run/report.html 360 " + scheme);
  CHECK(seen.at("errors").items().empty());
  CHECK(seen.at("requests").items().empty());
  CHECK(seen.at("scripts").whole() == 0);
  CHECK(seen.at("overflow").whole() == 0);
  CHECK_THAT(seen.at("text").text(), !has(" nan") && !has(" inf"));
  return seen;
}

}  // namespace

TEST_CASE("The browser's check sees a request, an error, a script and a page too wide") {
  const Scratch scratch;
  scratch.write(
      "bad.html",
      "<meta name=viewport content='width=device-width,minimum-scale=1'><img src=gone.png>"
      "<script>fail()</script><p style='width:900px'>wide");
  const Node seen = browse(scratch, "bad.html 360 light");
  CHECK(seen.at("requests").items().size() == 1);
  CHECK(seen.at("errors").items().size() == 2);
  CHECK(seen.at("scripts").whole() == 1);
  CHECK(seen.at("overflow").whole() > 500);
}

TEST_CASE("A report opens with the verdict and two films, in light and in dark", "[slow]") {
  const Scratch scratch;
  const Node run = evolve_briefly(scratch, "--out run --budget 2000 --set explain=4000");
  const Node light = sound_report(scratch);
  const std::string& text = light.at("text").text();
  CHECK(text.find(run.at("verdict").text()) < 40);
  CHECK_THAT(text, has("Progress") && has("sight_radius") && has("the study could not tell") &&
                       has("on sewer.txt") && has("against expert"));
  CHECK(light.at("films").whole() == 2);
  CHECK(light.at("background").text() != sound_report(scratch, "dark").at("background").text());
}

TEST_CASE("The report of each kind of run shows all of its members", "[slow]") {
  const auto [name, heading] =
      GENERATE(table<std::string, std::string>({{"ladder", "The ladder"},
                                                {"roster", "The roster's map"},
                                                {"tradeoff", "The front"},
                                                {"arms-race", "The hall of fame"}}));
  const Scratch scratch;
  const Node run = evolve_briefly(scratch, "--out run --budget 3000 --set explain=2000", name);
  const Node seen = sound_report(scratch);
  CHECK_THAT(seen.at("text").text(), has(heading));
  CHECK(seen.at("films").whole() ==
        (name == "arms-race" ? 3 : 1 + std::ssize(run.at("members").items())));
  CHECK(std::filesystem::file_size(scratch / "run/report.html") < 8'000'000);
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
  const Node seen = sound_report(scratch);
  for (const char letter : std::string(goal.starts_with("[[") ? "gmlpoucr" : "gmlpouc")) {
    CHECK_THAT(seen.at("text").text(), has(std::string("<script>") + letter));
  }
  CHECK(shell(scratch, "brood export run --format lua --out run/a.lua && lua5.4 run/a.lua && ls")
            .out == "game.toml\nrun\n");
}

}  // namespace brood::test
