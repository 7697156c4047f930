// The command line of `brood`.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <functional>

#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/cli/commands.hpp"
#include "evolve/cli/ranks.hpp"
#include "evolve/output/export/exports.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/project/job/engines.hpp"
#include "support/names.hpp"

namespace brood::cli {
namespace {

class CommandLine {
 public:
  explicit CommandLine(const std::string& program) {
    arguments_.program = program;
    app_.set_version_flag("--version", "brood " BROOD_VERSION);
    app_.footer("Start with: brood init dungeon");
    add_searching_commands();
    add_data_commands();
    add_result_commands();
    add_inspecting_commands();
  }

  int run(int argc, char** argv) {
    if (argc < 2) {
      std::fputs(app_.help().c_str(), stderr);
      return exit_wrong_input;
    }
    if (argv[1][0] != '-') {
      index_of_name(names_, argv[1], "command");
    }
    try {
      app_.require_subcommand(1)->parse(argc, argv);
    } catch (const CLI::Success& done) {
      return app_.exit(done);
    } catch (const CLI::ParseError& error) {
      const auto chosen = app_.get_subcommands();
      throw InputError(error.what() +
                       ("; see brood " + (chosen.empty() ? "" : chosen[0]->get_name() + " ")) +
                       "--help");
    }
    if (chosen_ == evolve || chosen_ == resume || chosen_ == score || chosen_ == check ||
        chosen_ == sweep) {
      if (const std::unique_ptr<Transport> transport = join_ranks()) {
        return run_on_ranks(*transport, chosen_, arguments_);
      }
    }
    arguments_.threads = arguments_.threads > 0 ? arguments_.threads : available_threads();
    return chosen_(arguments_);
  }

 private:
  using Command = int (*)(const Arguments&);

  CLI::App& add(const std::string& name, Command command, const std::string& summary) {
    names_.push_back(name);
    return *app_.add_subcommand(name, summary)->ignore_case()->callback([this, command] {
      chosen_ = command;
    });
  }
  void subject(CLI::App& command, const std::string& name, const std::string& meaning,
               bool required = true) {
    command.add_option(name, arguments_.subject, meaning)->required(required)->type_name("");
  }
  template <class Value>
  static CLI::Option* option(CLI::App& command, const std::string& flag, Value& value,
                             const std::string& type, const std::string& meaning) {
    return command.add_option(flag, value, meaning)
        ->type_name(type)
        ->check([](const std::string& text) { return text.empty() ? "it is empty" : ""; });
  }
  void json(CLI::App& command) {
    command.add_flag("--json", arguments_.json, "Print one JSON object");
  }
  void force(CLI::App& command) {
    command.add_flag("--force", arguments_.force,
                     "Replace a file that Brood did not write, or that was edited");
  }
  void threads(CLI::App& command) {
    option(command, "--threads", arguments_.threads, "N", "How many threads; by default one a core")
        ->check(CLI::Range(1, 1024).description(""));
  }
  void time(CLI::App& command) {
    option(command, "--time", arguments_.time, "TIME", "End within this, such as 90s, 20m or 8h");
  }
  void member(CLI::App& command, const std::string& usual) {
    option(command, "--member", arguments_.member, "NAME",
           "One of a ladder, a roster or a front; by default " + usual);
  }
  CLI::Option* walls(CLI::App& command) {
    return option(command, "--walls", arguments_.walls, "RULE",
                  "For Tiled and LDtk, such as layer:NAME; may be repeated")
        ->allow_extra_args(false);
  }
  void seed(CLI::App& command) {
    option(command, "--seed", arguments_.seed, "N", "In place of the config's seed");
  }
  void config(CLI::App& command) {
    subject(command, "CONFIG", "A job, in TOML");

    option(command, "--set", arguments_.settings, "KEY=VALUE",
           "In place of any value of the config")
        ->allow_extra_args(false);
  }

  void add_searching_commands() {
    CLI::App& to_init = add("init", init, "Write a job to start from");
    subject(to_init, "ARENA",
            "An arena that brood genes lists, \"game\" for your own, or another of: " +
                listed(other_ready_jobs()));
    option(to_init, "DIR", arguments_.out, "", "Where to write it; by default here");
    option(to_init, "--from", arguments_.from, "FILE",
           "For \"game\": a data file of your game, whose numbers become the genes");
    option(to_init, "--engine", arguments_.engine, "NAME",
           "For \"game\": write an adapter for one of: " + listed(names_of(engines())));
    force(to_init);

    CLI::App& to_evolve = add("evolve", evolve, "Breed a personality");
    config(to_evolve);
    seed(to_evolve);
    option(to_evolve, "--out", arguments_.out, "RUN", "A new folder; by default one under runs/");
    option(to_evolve, "--budget", arguments_.budget, "N|auto", "In place of the config's budget");
    time(to_evolve);
    threads(to_evolve);
    json(to_evolve);

    CLI::App& to_resume = add("resume", resume, "Continue a run, or extend it");
    subject(to_resume, "RUN", "A run's folder");
    option(to_resume, "--budget", arguments_.budget, "N|auto",
           "A new budget, counted from the start");
    option(to_resume, "--holdout", arguments_.holdout, "N",
           "Measure each champion and the baseline on so many held-out episodes");
    option(to_resume, "--explain", arguments_.explain, "N",
           "Study the genes with so many episodes");
    to_resume.add_flag("--trust", arguments_.trust,
                       "Start the game of a run that was made elsewhere, without asking");
    option(to_resume, "--game-folder", arguments_.game_folder, "DIR",
           "Where the run's game is now");
    time(to_resume);
    threads(to_resume);
    json(to_resume);

    CLI::App& to_score = add("score", score, "Score one personality on held-out seeds");
    config(to_score);
    seed(to_score);
    option(to_score, "--personality", arguments_.personality, "FILE",
           "A personality or a run; by default the baseline");
    option(to_score, "--episodes", arguments_.episodes, "N", "By default the config's holdout");
    member(to_score, "the rung that the personality was bred for");
    threads(to_score);
    json(to_score);

    CLI::App& to_sweep = add("sweep", sweep, "Measure every metric along one or two genes");
    config(to_sweep);
    option(to_sweep, "GENE", arguments_.genes, "",
           "A number, a choice, or an entry such as moods.attack")
        ->required()
        ->expected(1, 2);
    seed(to_sweep);
    option(to_sweep, "--personality", arguments_.personality, "FILE",
           "For the other genes; by default the baseline");
    option(to_sweep, "--episodes", arguments_.episodes, "N", "At each value; by default 100");
    member(to_sweep, "the rung that the personality was bred for");
    threads(to_sweep);
    json(to_sweep);

    CLI::App& to_teach =
        add("teach", teach, "Teach a neural brain to decide as a personality does");
    config(to_teach);
    seed(to_teach);
    option(to_teach, "--personality", arguments_.personality, "FILE",
           "The teacher; by default the baseline");
    option(to_teach, "--episodes", arguments_.episodes, "N", "How many to record; by default 100");
    option(to_teach, "--out", arguments_.out, "FILE", "Where to write the taught personality")
        ->required();
    member(to_teach, "the only one");
    force(to_teach);
    json(to_teach);

    config(add("worker", worker, "Serve an arena over the lines protocol, as a game would"));
  }

  void add_data_commands() {
    CLI::App& to_apply =
        add("apply", apply, "Write a champion's numbers into the game's data files");
    config(to_apply);
    option(to_apply, "--personality", arguments_.personality, "FILE", "A personality or a run")
        ->required();
    member(to_apply, "each rung, into its own place");
    to_apply.add_flag("--dry-run", arguments_.dry_run, "Print the diff, and write nothing");
    to_apply.add_flag("--force", arguments_.force,
                      "Write over values that have changed since the run");

    CLI::App& to_check =
        add("check", check, "Test the goal on the game as it is; exit with 3 if it is missed");
    config(to_check);
    seed(to_check);
    option(to_check, "--personality", arguments_.personality, "FILE",
           "A personality or a run, in place of the present values");
    member(to_check, "every rung");
    option(to_check, "--against", arguments_.against, "FILE",
           "An earlier check's JSON; tell what has moved since");
    option(to_check, "--episodes", arguments_.episodes, "N",
           "The most to play in all; by default 4000 for each aim");
    to_check.add_flag("--strict", arguments_.strict, "Exit with 4 if it is unsure");
    option(to_check, "--markdown", arguments_.markdown, "OUT",
           "Write the result for a pull request");
    force(to_check);
    threads(to_check);
    json(to_check);
  }

  void add_result_commands() {
    CLI::App& to_view =
        add("view", view, "Watch, compare, tune and fight a run's enemies in a window");
    subject(to_view, "RUN|FILE", "A run's folder, a replay or a personality", false);
    member(to_view, "the first");
    to_view.add_flag("--gallery", arguments_.gallery,
                     "See the toolkit's techniques, one at a time");

    CLI::App& to_play = add("play", play, "Be the player, against any personality");
    subject(to_play, "ARENA", "One that brood genes lists");
    option(to_play, "--personality", arguments_.personality, "FILE",
           "A personality or a run; by default the baseline");
    member(to_play, "the first");
    CLI::Option* level =
        option(to_play, "--level", arguments_.level, "FILE", "By default the ready job's first");
    walls(to_play)->needs(level);
    option(to_play, "--seed", arguments_.seed, "N", "The episode's seed");

    CLI::App& to_replay = add("replay", replay, "Check a replay, or make pictures of it");
    subject(to_replay, "RUN|FILE", "A run's folder, or a replay", false);
    member(to_replay, "the first");
    to_replay.add_flag("--verify", arguments_.verify, "Play it again and match every checksum");
    option(to_replay, "--gif", arguments_.gif, "OUT", "Write the episode as a GIF");
    CLI::Option* png = option(to_replay, "--png", arguments_.png, "OUT", "Write one tick as a PNG");
    option(to_replay, "--tick", arguments_.tick, "N",
           "The tick for --png; by default the liveliest")
        ->needs(png);
    option(to_replay, "--overlays", arguments_.overlays, "LIST", "Any of sight,footprints,states")
        ->delimiter(',')
        ->allow_extra_args(false);
    option(to_replay, "--scale", arguments_.scale, "N", "Enlarge pictures 1 to 8 times")
        ->check(CLI::Range(1, 8).description(""));
    to_replay
        .add_flag("--gallery", arguments_.gallery,
                  "Write the gallery's GIFs, into the folder that --gif names")
        ->needs("--gif")
        ->excludes("--png", "--verify", "--overlays");
    force(to_replay);

    CLI::App& to_export = add("export", export_personality, "Write a champion for your game");
    subject(to_export, "RUN|FILE", "A run's folder, or a personality");
    option(to_export, "--format", arguments_.format, "FORMAT",
           "One of: " + listed(names_of(export_formats())))
        ->required();
    member(to_export, "all of them");
    option(to_export, "--out", arguments_.out, "FILE", "By default standard output");
    option(to_export, "--name", arguments_.name, "NAME",
           "What identifiers begin with; by default the arena");
    force(to_export);

    CLI::App& to_report =
        add("report", report, "Write a run's result, or compare two, as a page that can be mailed");
    subject(to_report, "RUN", "A run's folder");
    option(to_report, "OTHER", arguments_.second_run, "", "A second run, to set beside it");
    option(to_report, "--out", arguments_.out, "FILE",
           "By default RUN/report.html, or comparison.html for two runs");
    force(to_report);

    CLI::App& to_list =
        add("episodes", list_episodes, "Write every episode that a run has stored, as CSV");
    subject(to_list, "RUN", "A run's folder");
    option(to_list, "--out", arguments_.out, "FILE", "By default standard output");
    force(to_list);
  }

  void add_inspecting_commands() {
    CLI::App& to_list = add("genes", genes, "List the arenas, or one's traits and metrics");
    subject(to_list, "ARENA", "The arena to describe", false);
    json(to_list);

    CLI::App& to_map = add("map", map, "Show how a level is read");
    subject(to_map, "FILE",
            "A level: .txt, .lay, .map, .tmx, .tmj, FILE.ldtk#LEVEL or FILE.wad#MAP");
    walls(to_map);
    option(to_map, "--png", arguments_.png, "OUT", "Write a picture of it");
    force(to_map);
    json(to_map);

    CLI::App& to_bench = add("bench", bench, "Measure this machine");
    subject(to_bench, "ARENA", "By default every arena", false);
    option(to_bench, "--episodes", arguments_.episodes, "N", "For each arena; by default 10000");
    threads(to_bench);
    json(to_bench);
  }

  CLI::App app_{"Brood breeds the numbers of game enemies.", "brood"};
  Arguments arguments_;
  Names names_;
  Command chosen_ = nullptr;
};

}  // namespace
}  // namespace brood::cli

int main(int argc, char** argv) {
  return brood::exit_status_of(
      [&] { return brood::cli::CommandLine(brood::own_name(argv[0])).run(argc, argv); });
}
