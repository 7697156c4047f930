#include "evolve/project/job/engines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/system/platform.hpp"
#include "support/system/this_process.hpp"

namespace brood {
namespace {

std::string python_keys() {
  return fmt::format("command     = [\"{}\", \"game.py\"]\n", python_command);
}

std::string dotnet_keys() {
  return R"(command     = ["dotnet", "bin/Game.dll"]  # dotnet build makes it
)";
}

std::string love_keys() { return "command     = [\"love\", \".\"]\n"; }

// Godot has no one name. Each version passes over the other's option for having no window.
std::string godot_keys() {
  const Names usual{"godot", "godot4", "godot3-server", "godot3"};
  const auto found = std::find_if(usual.begin(), usual.end(), is_on_path);
  return fmt::format(
      R"(# The first word is Godot's program, or its whole path. --fixed-fps frees it from real time.
command     = ["{}", "--headless", "--no-window", "--path", ".", "--fixed-fps", "60"]
protocol    = "once"  # each episode starts the engine
timeout     = 20      # seconds for an episode
error_text  = "SCRIPT ERROR"  # Godot plays on after one, but that episode has failed
)",
      found != usual.end() ? *found : usual[0]);
}

std::string unity_keys() {
  return fmt::format(
      R"(# The first word is your built game. The adapter has never been run in Unity.
command     = ["Build/Game{}", "-batchmode", "-nographics", "-logFile", "-"]
protocol    = "once"  # each episode starts the game
timeout     = 60      # seconds for an episode
)",
      program_suffix.empty() ? ".x86_64" : program_suffix);
}

ReadyFile file_of(const Engine& engine, std::string_view path) {
  return {std::string(engine.folder).append(path.substr(path.find('/') + 1)),
          std::string(ready_file("engines/" + std::string(path)))};
}

}  // namespace

ReadyFile Engine::adapter_file() const { return file_of(*this, adapter); }

std::string Engine::keys_for_own_game() const {
  return own_game_keys.empty() ? game_keys() : std::string(own_game_keys);
}

bool Engine::has_project_in(const std::filesystem::path& place) const {
  const auto would_be_replaced = [&](std::string_view path) {
    const ReadyFile file = file_of(*this, path);
    return std::filesystem::is_regular_file(place / file.name) &&
           !file_holds(place / file.name, file.text);
  };
  const auto is_other_project = [&](const std::filesystem::path& file) {
    return file.extension() == sole_project.extension() && file.filename() != sole_project;
  };
  std::error_code if_missing;
  const std::filesystem::directory_iterator entries("." / place, if_missing);
  return std::any_of(tiny_game.begin(), tiny_game.end(), would_be_replaced) ||
         (!sole_project.empty() && std::any_of(begin(entries), end(entries), is_other_project));
}

std::vector<ReadyFile> Engine::files(bool is_own) const {
  std::vector<ReadyFile> all{
      {"game.toml",
       fmt::format("# Tunes {} game through {}, which is Brood's adapter.\n[game]\n{}\n{}",
                   is_own ? "your" : "a tiny", adapter_file().name,
                   is_own ? keys_for_own_game() : game_keys(), ready_file("engines/job.toml"))},
      adapter_file()};
  for (const std::string_view path : is_own ? std::vector<std::string_view>() : tiny_game) {
    all.push_back(file_of(*this, path));
  }
  return all;
}

const std::vector<Engine>& engines() {
  static const std::vector<Engine> all{
      {.name = "python",
       .adapter = "python/brood.py",
       .tiny_game = {"python/game.py"},
       .game_keys = python_keys,
       .wiring = "Call brood.serve(play), where play gives an episode's metrics."},
      {.name = "dotnet",
       .adapter = "dotnet/Brood.cs",
       .tiny_game = {"dotnet/Game.cs", "dotnet/Game.csproj"},
       .sole_project = "Game.csproj",
       .game_keys = dotnet_keys,
       .own_game_keys = "command     = [\"dotnet\", \"run\", \"--no-build\"]  # the built .dll in "
                        "place of the last two starts sooner\n",
       .before = "Run dotnet build in the job's folder, and again after each change to the game.",
       .wiring =
           "Call Brood.Serve(play), where play gives an episode's metrics, and run dotnet build."},
      {.name = "love",
       .adapter = "love/brood.lua",
       .tiny_game = {"love/main.lua", "love/conf.lua"},
       .game_keys = love_keys,
       .wiring =
           "If brood.active, call brood.headless in love.conf, and brood.serve(play) in main.lua."},
      {.name = "godot",
       .adapter = "godot/brood.gd",
       .tiny_game = {"godot/duel.gd", "godot/duel.tscn", "godot/project.godot"},
       .game_keys = godot_keys,
       .wiring = "Add it as an autoload named Brood, and end each episode with Brood.report."},
      {.name = "unity",
       .folder = "Assets/",
       .adapter = "dotnet/Brood.cs",
       .tiny_game = {"unity/Duel.cs"},
       .game_keys = unity_keys,
       .before =
           "In a Unity project in the job's folder, put the game's script on an object in the "
           "first scene, and build it as Build/Game.",
       .wiring = "Read Brood.Current, and end each episode with Brood.Report."},
  };
  return all;
}

const Engine& find_engine(std::string_view name) {
  return engines()[index_of_name(names_of(engines()), name, "engine")];
}

}  // namespace brood
