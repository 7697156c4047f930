// The adapters, each in its real engine.
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

struct EngineCase {
  std::string name;
  std::string source;  // of the user's own game
  /// It prints a banner with no end of line, throws on the level "bad", and otherwise reports
  /// `echo` (the gene "a b".x), `named`, `tiny`, `nan`, `inf` and `word`.
  std::string awkward;
  std::string build = "true";
};

const std::vector<EngineCase> engine_cases{
    {"python", "game.py", R"(import brood
def play(episode):
    print("Loading →", end="")
    if episode.level == "bad":
        raise ValueError("no such level")
    return {"echo": episode.genes["a b"]["x"], "named": episode.level == 'é"\\', "tiny": 1e-9,
            "nan": float("nan"), "inf": float("inf"), "word": object()}
brood.serve(play))"},
    {"love", "main.lua", R"(require("brood").serve(function(episode)
  io.write("Loading...")
  assert(episode.level ~= "bad", "no such level")
  return { echo = episode.genes["a b"].x, named = episode.level == 'é"\\', tiny = 1e-9,
           nan = 0 / 0, inf = -math.huge, word = {} }
end))"},
    {"godot", "duel.gd", R"(extends Node
func _ready():
	printraw("Loading...")
	if Brood.level == "bad":
		get_node("no such level").queue_free()
	Brood.report({"echo": Brood.genes["a b"].x, "named": Brood.level == 'é"\\', "tiny": 1e-9,
			"nan": NAN, "inf": INF, "word": Vector2()}))"},
    {"dotnet", "Game.cs", R"(Brood.Serve(episode => {
    Console.Write("Loading...");
    if (episode.Level == "bad") throw new InvalidOperationException("no such level");
    return new Dictionary<string, object> { ["echo"] = episode.Number("a b", "x"),
        ["named"] = episode.Level == "é\"\\", ["tiny"] = 1e-9, ["nan"] = float.NaN,
        ["inf"] = double.NegativeInfinity, ["word"] = new object() };
});)",
     "dotnet build -warnaserror --disable-build-servers"}};

/// Engines keep files in their user's home. Python gets the encoding that Windows would give it.
Ended at_home(const Scratch& scratch, const std::string& command) {
  return shell(scratch, "export HOME=$PWD PYTHONIOENCODING=cp1252 DOTNET_CLI_TELEMETRY_OPTOUT=1; " +
                            command);
}

bool can_run(const Scratch& scratch, const EngineCase& engine) {
  if (engine.name == "dotnet" && shell(scratch, "command -v dotnet").status != 0) {
    WARN("SKIPPED: dotnet is not on the PATH");
    return false;
  }
  return true;
}

std::ptrdiff_t lines_of_code(const std::string& text) {
  const Names lines = split(text, '\n');
  return std::count_if(lines.begin(), lines.end(),
                       [](const std::string& line) { return !trimmed(line).empty(); });
}

}  // namespace

TEST_CASE("Each engine's job is under 15 lines of game, and is tuned toward its target", "[slow]") {
  for (const EngineCase& engine : engine_cases) {
    CAPTURE(engine.name);
    const Scratch scratch;
    if (!can_run(scratch, engine)) {
      continue;
    }
    REQUIRE(at_home(scratch, "brood init game --engine " + engine.name + " && " + engine.build)
                .status == 0);
    CHECK(lines_of_code(text_of(scratch / engine.source)) < 15);
    const Ended ended = at_home(
        scratch, "brood evolve game.toml --budget 500 --set holdout=150 --set explain=0 --json");
    CHECK_THAT(ended.errors, !has("not deterministic"));
    const Node result = ended.json();
    CHECK(result.at("failed").whole() == 0);
    // The baseline wins about half.
    CHECK(result.at("aims").items().at(0).at("holdout").at("mean").number() ==
          Approx(0.75).margin(0.12));
  }
}

TEST_CASE("Each adapter survives a banner, an exception and metrics that are no numbers",
          "[slow]") {
  for (const EngineCase& engine : engine_cases) {
    const Scratch scratch;
    if (!can_run(scratch, engine)) {
      continue;
    }
    REQUIRE(shell(scratch, "brood init game --engine " + engine.name).status == 0);
    scratch.write(engine.source, engine.awkward + "\n");
    REQUIRE(at_home(scratch, engine.build).status == 0);
    const std::string job = text_of(scratch / "game.toml");
    scratch.write("game.toml", job.substr(0, job.find("[goal]")) + R"([goal]
        maximize = "echo"
        [world]
        levels = ['é"\', "bad"]
        [genes]
        "a b".x = { min = -1.0, max = 1.0, default = -0.25 })");
    for (const std::string protocol : {"once", "lines"}) {
      if (engine.name == "godot" && protocol == "lines") {
        continue;
      }
      CAPTURE(engine.name, protocol);
      const std::string score =
          "brood score game.toml --episodes 6 --set game.protocol=" + protocol;
      const Ended ended = at_home(scratch, score + " --json");
      const Node result = ended.json();
      CHECK(result.at("failed").whole() == 3);
      CHECK_THAT(ended.errors, has(" an error: ") && has("no such level"));
      const Node& metrics = result.at("metrics");
      CHECK(metrics.at("echo").at("mean").number() == -0.25);
      CHECK(metrics.at("named").at("mean").number() == 1);
      CHECK(metrics.at("tiny").at("mean").number() == Approx(1e-9));
      CHECK(metrics.at("nan").at("mean").kind() == Node::Kind::null);
      CHECK(metrics.at("inf").at("mean").kind() == Node::Kind::null);
      CHECK_THAT(
          at_home(scratch, score + " --set goal.maximize=word --set world.levels=['\"a\"']").errors,
          has("expected a number"));
    }
  }
}

// This shows only that the code is sound C# for Mono, and that it makes the calls that it means to.
TEST_CASE("Unity's files play an episode against a stand-in for the engine") {
  const Scratch scratch;
  scratch.write("Engine.cs", R"(using System; using System.Collections; using System.Reflection;
    namespace UnityEngine {
      public class MonoBehaviour {}
      public enum LogType { Log, Exception }
      public enum RuntimeInitializeLoadType { BeforeSceneLoad }
      public class RuntimeInitializeOnLoadMethod : Attribute {
        public RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType when) {} }
      public static class Time { public static int captureFramerate; }
      public static class QualitySettings { public static int vSyncCount; }
      public static class Mathf { public static int Max(int a, int b) => Math.Max(a, b); }
      public static class Random {
        static System.Random own = new System.Random();
        public static void InitState(int seed) => own = new System.Random(seed);
        public static int Range(int least, int end) => own.Next(least, end);
        public static float value => (float)own.NextDouble(); }
      public static class Application {
        public static int targetFrameRate;
        public static event Action<string, string, LogType> logMessageReceived;
        public static void Quit() => Environment.Exit(0);
        const BindingFlags Any = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
        static void Main() {
          foreach (var method in typeof(Brood).GetMethods(Any))
            if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethod))) method.Invoke(null, null);
          var frames = (IEnumerator)typeof(Duel).GetMethod("Start", Any).Invoke(new Duel(), null);
          try { while (frames.MoveNext()) {} }
          catch (Exception error) { logMessageReceived(error.Message, "", LogType.Exception); }
        } } })");
  // Mono's compiler is older than Unity's, and lacks #nullable.
  REQUIRE(shell(scratch,
                "brood init game --engine unity && sed -i /^#nullable/d Assets/Brood.cs && "
                "mcs -warnaserror -d:UNITY_5_3_OR_NEWER -r:System.Runtime.Serialization "
                "-r:System.Xml.Linq Engine.cs Assets/*.cs -out:Game.exe")
              .status == 0);
  const std::string command = R"( --episodes 4 --set 'game.command=["mono","Game.exe"]')";
  const Ended ended =
      shell(scratch, "brood score game.toml --json --set genes.health.default=10" + command);
  CHECK(ended.json().at("metrics").at("won").at("mean").number() == 1);
  CHECK_THAT(ended.errors, !has("not deterministic"));
  CHECK_THAT(
      shell(scratch, "sed /^aim/d game.toml >less.toml; brood score less.toml" + command).errors,
      has("it reported an error: the job has no gene aim"));
}

TEST_CASE(
    "A Godot episode fails if a script has erred, even though it reports, or if it never ends") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "brood init game --engine godot").status == 0);
  const auto errors_of = [&](const std::string& script) {
    scratch.write("duel.gd", "extends Node\n" + script + "\n");
    const Ended ended = at_home(scratch, "brood score game.toml --episodes 2");
    CHECK(ended.status == 2);
    return ended.errors;
  };
  CHECK_THAT(errors_of("func hit():\n\tprint(Brood.genes.armor)\n"
                       "func _ready():\n\thit()\n\tBrood.report({\"won\": false})"),
             has("it printed an error: SCRIPT ERROR") && has("'armor'"));
  CHECK_THAT(errors_of("func _ready():\n\tBrood.longest_episode = 1"),
             has("it did not call Brood.report"));
}

TEST_CASE("In a project of the user's, only the adapter and a job are written, even by force") {
  for (const auto& [engine, own] : {std::pair{"godot", "project.godot"},
                                    {"dotnet", "Arena.csproj"},
                                    {"python", "game.py"},
                                    {"love", "main.lua"}}) {
    const Scratch scratch;
    scratch.write(own, "mine");
    CHECK_THAT(shell(scratch, std::string("brood init game --force --engine ") + engine).out,
               has("Your game is there"));
    CHECK(text_of(scratch / own) == "mine");
    CHECK(lines_in(shell(scratch, "ls").out) == 3);
  }
}

TEST_CASE("With a data file, an engine's job comes with only the adapter, which finds the copies") {
  const Scratch scratch;
  scratch.write("data/guard.json", R"({"Santé": 40})");
  const std::string game = R"(import brood, json
brood.serve(lambda e: {"won": json.loads((e.data / "data/guard.json").read_text())["Santé"] < 35}))";
  scratch.write("game.py", game);
  CHECK_THAT(shell(scratch, "brood init game --engine Python --from data/guard.json").out,
             has("Wrote the adapter brood.py"));
  CHECK(text_of(scratch / "game.py") == game);
  CHECK_THAT(text_of(scratch / "game.toml"), has("\n\"santé\" = "));
  CHECK(shell(scratch, "brood evolve game.toml --set goal.target.won=1 --json")
            .json()
            .at("met")
            .boolean());
  CHECK_THAT(shell(scratch, "brood init game other --engine unreal").errors, has("python"));
  CHECK_THAT(shell(scratch, "brood init maze other --engine love").errors, has("your own game"));
  CHECK_FALSE(std::filesystem::exists(scratch / "other"));
}

TEST_CASE(
    "The command that brood replay prints reaches a game that serves only when Brood starts it") {
  const Scratch scratch;
  REQUIRE(shell(scratch,
                "brood init game --engine python && brood evolve game.toml --budget 200 --out run")
              .status == 0);
  scratch.write("game.py",
                "import brood\nif brood.active:\n    brood.serve(lambda episode: {'served': 1})\n");
  CHECK_THAT(
      shell(scratch,
            "brood replay run | grep '^{' >request.json && brood replay run | grep '^  ' | sh")
          .out,
      has("\"served\""));
}

}  // namespace brood::test
