// The commands that begin and continue a run: evolve and resume.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/cli/job_arguments.hpp"
#include "evolve/output/json/summary.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/progress_bar.hpp"
#include "evolve/output/terminal/result_text.hpp"
#include "evolve/output/words/forecast.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/run/run.hpp"
#include "evolve/project/run/trust.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "support/document/toml.hpp"
#include "support/files.hpp"
#include "support/system/interrupt.hpp"

namespace brood::cli {
namespace fs = std::filesystem;
namespace {

/// Begins the time that --time allows. Past it, the run stops as it does for Ctrl-C.
std::optional<Deadline> deadline_of(const Arguments& arguments) {
  if (arguments.time.empty()) {
    return std::nullopt;
  }
  double amount = 0;
  const char* const end = arguments.time.data() + arguments.time.size();
  const std::string unit =
      trimmed(lower_case({std::from_chars(arguments.time.data(), end, amount).ptr, end}));
  const std::map<std::string, double> units{
      {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
  if (!units.contains(unit) || !(amount > 0 && amount < 1e5)) {
    throw InputError("--time is " + quoted_text(arguments.time) +
                     "; expected a number and s, m, h or d, such as 90s or 8h");
  }
  const auto deadline =
      std::chrono::steady_clock::now() +
      std::chrono::milliseconds(static_cast<std::int64_t>(1000 * amount * units.at(unit)));
  interrupt_at(deadline);
  return deadline;
}

std::string machines_text(const Arguments& arguments) {
  return arguments.cluster != nullptr
             ? fmt::format("{} ranks", arguments.cluster->ranks())
             : fmt::format("{} thread{}", arguments.threads, arguments.threads == 1 ? "" : "s");
}

/// A run can be mailed, and its command could be anything.
void confirm_game_command(const Arguments& arguments, const Run& run, const Command& game) {
  tell("This run's game is " + shell_line(game.words) + ", in " + shell_word(game.folder) + "\n");
  if (!fs::is_directory(game.folder)) {
    throw InputError({run.folder().string()},
                     "its game's folder does not exist; say where it is with --game-folder");
  }
  if (is_trusted(run.identity(), game)) {
    return;
  }
  tell("The run was made elsewhere, or its game has moved.\n");
  if (!arguments.trust && !user_agrees("Start that command?")) {
    throw InputError({run.folder().string()},
                     "its command was not started; --trust starts it without asking");
  }
  trust(run.identity(), game);
}

/// A run goes on with its own copies, whatever has become of the files.
void warn_of_changed_data(const Bindings* bindings, const fs::path& folder) {
  for (std::size_t index = 0; bindings != nullptr && index < bindings->files.size(); ++index) {
    const BoundFile& file = bindings->files[index];
    if (const fs::path path = folder / file.name;
        fs::is_regular_file(path) && !file_holds(path, file.bytes)) {
      return print_note("warning: " + path.string() +
                        " has changed since the run began. The run goes on with the files as they "
                        "were, so its result is for those");
    }
  }
}

void print_result(const Arguments& arguments, const Run& run, const RunResult& result) {
  if (arguments.json) {
    Node node = result_node(run.job(), result, run.folder());
    node.add("played", run.played());
    print_json(node);
    return;
  }
  // A run that had already ended may have been made under other rules, so it gets no portrait.
  const Job& job = run.job();
  const Names portrait =
      run.finished() || result.members.size() > 1
          ? Names()
          : job.backend->portrait(result.champion().genome, job.plan.holdout_scenarios());
  print(result_text(job, result, portrait) +
        steps_text({job, result, arguments.program, run.folder(), run.invocation()}));
}

void announce(const Arguments& arguments, const Run& run) {
  const Job& job = run.job();
  if (run.finished()) {
    tell(fmt::format("This run has {} {}; a larger --budget, --holdout or --explain extends it.\n",
                     job.plan.stops_early ? "settled after a search of" : "spent its budget of",
                     grouped(job.plan.budget)));
  } else if (run.searched()) {
    tell(fmt::format("Measuring again, with no more search: about {} episodes on {}.\n",
                     grouped(run.cost()), machines_text(arguments)));
  } else {
    const std::vector<Rung>& ladder = job.plan.problem.ladder;
    tell(fmt::format("Breeding {} in {}: {}{} episodes{} on {}, saved in {}\n{}\n",
                     ladder.empty() ? "for " + goal_text(job, job.plan.problem.goal)
                                    : joined_by_and(names_of(ladder)),
                     job.backend->title, job.plan.stops_early ? "up to " : "",
                     grouped(job.plan.budget), ladder.empty() ? "" : " each",
                     machines_text(arguments), run.folder().string(), cost_text(job)));
    print_notes(holdout_warnings(job));
  }
}

void tell_of_stop(const Arguments& arguments, const Run& run, bool out_of_time) {
  print_notes(run.notes());
  if (out_of_time) {
    print_note("--time ran out before the run could end; allow more, or resume it until it does");
  }
  if (run.searched()) {
    tell("Stopped. The run keeps its earlier result, and the same command goes on from here.\n");
  } else {
    tell(fmt::format("Stopped. Its progress is saved{}. To go on:\n  {} resume {}\n",
                     run.has_champion() ? ", with its champion so far" : "",
                     program_word(arguments.program), shell_word(run.folder())));
  }
  if (arguments.json) {
    print_json(Node::table({{"run", run.folder().string()},
                            {"interrupted", true},
                            {"episodes", run.episodes_searched()},
                            {"played", run.played()}}));
  }
}

int finish(const Arguments& arguments, Run& run, std::optional<Deadline> deadline) {
  const Job& job = run.job();
  announce(arguments, run);
  RunResult result;
  try {
    ProgressBar bar(run.cost());
    result = run.finish({{arguments.threads, arguments.cluster},
                         [&](const Progress& progress) { bar.show(progress); },
                         print_note,
                         deadline});
  } catch (const Interrupted&) {
    tell_of_stop(arguments, run, deadline && std::chrono::steady_clock::now() > *deadline);
    return exit_interrupted;
  }
  print_notes(run.notes());
  if (!result.is_finished(job.plan.budget)) {
    print_note(fmt::format(
        "time allowed a budget of {}; brood resume goes on {}", grouped(result.budget),
        job.plan.stops_early ? "until it is settled" : "to " + grouped(job.plan.budget)));
  }
  print_result(arguments, run, result);
  return exit_done;
}

}  // namespace

int evolve(const Arguments& arguments) {
  const auto deadline = deadline_of(arguments);
  Job job = job_of(arguments);
  catch_interrupts();
  const SmokeTest smoke_test = try_backend(arguments, job);
  Run run(std::move(job),
          arguments.out.empty() ? unused_path("runs" / fs::path(arguments.subject).stem())
                                : fs::path(arguments.out),
          smoke_test, Invocation{arguments.subject, arguments.settings});
  if (const Command* const command = run.job().backend->command()) {
    trust(run.identity(), *command);
  }
  return finish(arguments, run, deadline);
}

int resume(const Arguments& arguments) {
  const auto deadline = deadline_of(arguments);
  const auto episodes_in = [](const std::optional<std::string>& text, const std::string& option,
                              std::int64_t least) {
    return text ? std::optional(parse_toml_value(*text, option).whole(least, most_episodes))
                : std::nullopt;
  };
  Run run(arguments.subject,
          {arguments.budget
               ? std::optional(read_budget(parse_toml_value(*arguments.budget, "--budget")))
               : std::nullopt,
           episodes_in(arguments.holdout, "--holdout", 2),
           episodes_in(arguments.explain, "--explain", 0)});
  Command* const command = run.job().backend->command();
  const bool has_command = command != nullptr;
  if (!arguments.game_folder.empty()) {
    if (!has_command || !fs::is_directory(arguments.game_folder)) {
      throw InputError(has_command ? "--game-folder: there is no folder " + arguments.game_folder
                                   : "--game-folder is for a run that starts your own game");
    }
    if (run.finished()) {
      print_note("--game-folder has no effect until a larger --budget extends this run");
    }
    command->folder = fs::canonical(arguments.game_folder);
  }
  if (has_command && !run.finished()) {
    confirm_game_command(arguments, run, *command);
    warn_of_changed_data(run.job().backend->bindings(), command->folder);
  }
  catch_interrupts();
  return finish(arguments, run, deadline);
}

}  // namespace brood::cli
