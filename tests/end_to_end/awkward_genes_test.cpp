// Genes with unusual ranges and names, from the config to the export.
#include <cmath>

#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// Its score is best where the first gene, however deep, is the program's argument.
constexpr std::string_view peak_game = R"py(import json, math, random, sys
for line in sys.stdin:
    request = json.loads(line)
    x = request["genes"]
    while isinstance(x, dict):
        x = next(iter(x.values()))
    peak = float(sys.argv[1])
    score = random.Random(f"{request['seed']} {x}").random() - 4000 * abs(math.log(x / peak))
    print(json.dumps({"id": request["id"], "metrics": {"score": score, "t": 1, "T": 2}}), flush=True)
)py";

Ended evolve_to_peak(const Scratch& scratch, const std::string& peak, const std::string& genes,
                     const std::string& flags) {
  scratch.write("game.py", peak_game);
  scratch.write("job.toml",
                "holdout = 20\ngoal.maximize = 'score'\ngame.command = ['python3', 'game.py', '" +
                    peak + "']\n" + genes);
  return shell(scratch, "brood evolve job.toml --out run --threads 1 " + flags);
}

std::string nested_gene(int depth) {
  std::string key = "genes";
  for (int level = 0; level < depth; ++level) {
    key += ".abcdefgh";
  }
  return key + " = {min = 1, max = 9}\n";
}

}  // namespace

TEST_CASE("A search on a wide log scale finds a value to within its steps") {
  for (const int peak : {12, 17, 40, 4321}) {
    const Scratch scratch;
    const Node result = evolve_to_peak(scratch, std::to_string(peak),
                                       "genes.x = {min = 10, max = 100000, log = true, step = 1}",
                                       "--budget 1000 --set explain=0 --json")
                            .json();
    CHECK(std::abs(result.at("traits").at("x").whole() - peak) <= peak / 2000);
  }
}

TEST_CASE("A tiny gene is searched, and resumes") {
  const Scratch scratch;
  const Node result =
      evolve_to_peak(scratch, "3e-9", "genes.x = {min = 5e-10, max = 1e-6, log = true}",
                     "--budget 600 --json")
          .json();
  CHECK(result.at("traits").at("x").number() / 3e-9 == Approx(1).epsilon(0.02));
  CHECK(
      shell(scratch, "brood resume run --budget 1000 --json").json().at("traits").at("x").number() /
          3e-9 ==
      Approx(1).epsilon(0.02));
}

TEST_CASE("A gene is exported however deep it nests, or else refused before the run") {
  const Scratch scratch;
  CHECK_THAT(evolve_to_peak(scratch, "5", nested_gene(65), "").errors,
             has("past the limit of 64 deep"));
  REQUIRE(evolve_to_peak(scratch, "5", nested_gene(64), "--budget 200").status == 0);
  CHECK(shell(scratch,
              "brood export run --format lua --out e.lua && lua5.4 e.lua && "
              "brood export run --format csharp --out e.cs && mcs -t:library e.cs")
            .status == 0);
}

TEST_CASE("Control characters in a config's names reach neither the terminal nor the report") {
  const Scratch scratch;
  const Ended ended = evolve_to_peak(
      scratch, "5",
      R"(genes."a\u001b[2J\u009bb" = {min = 1, max = 9, default = 1, unit = "\u0007"})",
      "--budget 200");
  REQUIRE(shell(scratch, "brood report run").status == 0);
  const Ended refused = evolve_to_peak(scratch, "5", R"(genes."\u001b".min = 1)", "");
  CHECK(refused.status == 2);
  for (const std::string& text :
       {ended.out + ended.errors, text_of(scratch / "run/report.html"), refused.errors}) {
    CHECK_THAT(text, has("\\x1b") && !has("\x1B") && !has("\xC2\x9B") && !has("\a"));
  }
}

}  // namespace brood::test
