// The commands that play a job: init, evolve, resume, score, teach and worker.
#include <fmt/core.h>

#include <charconv>
#include <iostream>
#include <map>
#include <utility>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/cli/progress_bar.hpp"
#include "evolve/cli/verdict_text.hpp"
#include "evolve/document/json.hpp"
#include "evolve/document/toml.hpp"
#include "evolve/evaluator/thread_evaluator.hpp"
#include "evolve/game/game_evaluator.hpp"
#include "evolve/game/worker.hpp"
#include "evolve/genes/gene_values.hpp"
#include "evolve/job/config_file.hpp"
#include "evolve/job/ready.hpp"
#include "evolve/personality/personality_file.hpp"
#include "evolve/run/run.hpp"
#include "evolve/run/summary.hpp"
#include "evolve/store/run_folder.hpp"
#include "evolve/store/stored_values.hpp"
#include "evolve/system/interrupt.hpp"
#include "evolve/teach/teach.hpp"
#include "sim/support/files.hpp"

namespace brood::cli {
namespace fs = std::filesystem;
namespace {

Job job_of(const Arguments& arguments) {
  std::vector<Override> overrides;
  overrides.reserve(arguments.settings.size());
  for (const std::string& setting : arguments.settings) {
    overrides.push_back(Override::parse(setting));
  }
  if (arguments.seed) {
    overrides.push_back({"seed", *arguments.seed, "--seed"});
  }
  if (arguments.budget) {
    overrides.push_back({"budget", *arguments.budget, "--budget"});
  }
  if (fs::exists(fs::path(arguments.subject) / store_file)) {
    throw InputError({arguments.subject},
                     "expected a config, but this is a run; brood resume continues it, and "
                     "--personality scores it");
  }
  Job job = load_job(arguments.subject, overrides);
  if (arguments.personality.empty()) {
    print_notes(std::exchange(job.notes, {}));
  }
  return job;
}

/// Tries the user's game, and says how long so many episodes will take.
void rehearse(const Arguments& arguments, Job& job, std::int64_t episodes) {
  if (job.game) {
    const double seconds = try_game(job);
    print_notes(job.notes);
    tell(fmt::format("An episode takes {:.3g} ms, so {} of them will take about {}.\n",
                     1000 * seconds, grouped(episodes),
                     duration_text(1 + static_cast<std::int64_t>(
                                           seconds * static_cast<double>(episodes) /
                                           std::min(arguments.threads, available_threads())))));
  }
}

/// Begins the time that --time allows. Past it, the run stops as it does for Ctrl-C.
std::optional<std::chrono::steady_clock::time_point> deadline_of(const Arguments& arguments) {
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

void warn(const std::string& text) { print_notes({text}); }

void print_result(const Arguments& arguments, const Run& run, const Verdict& verdict) {
  if (arguments.json) {
    Node result = scores_node(run.job(), verdict);
    result.add("run", run.folder().string());
    result.add("champion", (run.folder() / champion_file).string());
    result.add("traits", genome_node(run.job().genes(), verdict.champion));
    result.add("metrics", metrics_node(run.job(), verdict.holdout.champion));
    result.add("baseline_metrics", metrics_node(run.job(), verdict.holdout.baseline));
    print_json(result);
    return;
  }
  print("\n" + verdict_text(run.job(), verdict));
  fmt::print("\nWatch it:   {0} {3} {1}\nExport it:  {0} export {1} --format c --out {2}.h\n",
             shell_word(arguments.program), shell_word(run.folder()), run.job().subject(),
             run.job().game ? "replay" : "view");
}

int finish(const Arguments& arguments, Run& run,
           std::optional<std::chrono::steady_clock::time_point> deadline) {
  const Job& job = run.job();
  if (run.finished()) {
    tell(fmt::format("This run has spent its budget of {}; a larger --budget extends it.\n",
                     grouped(job.plan.budget)));
  } else {
    tell(fmt::format("Breeding for {} {} in {}: {} episodes on {} thread{}, saved in {}\n",
                     job.plan.problem.goal.minimize ? "less" : "more", job.goal_name(),
                     job.game ? "your game" : job.subject(), grouped(job.plan.budget),
                     arguments.threads, arguments.threads == 1 ? "" : "s", run.folder().string()));
  }
  Verdict verdict;
  try {
    ProgressBar bar(job.plan.all_episodes());
    verdict = run.finish(
        {arguments.threads, [&](const Progress& progress) { bar.show(progress); }, warn, deadline});
  } catch (const Interrupted&) {
    tell(fmt::format("Stopped. Every finished generation is saved. To go on:\n  {} resume {}\n",
                     shell_word(arguments.program), shell_word(run.folder())));
    if (arguments.json) {
      print_json(Node::table({{"run", run.folder().string()}, {"interrupted", true}}));
    }
    return exit_interrupted;
  }
  print_notes(run.notes());
  if (verdict.budget < job.plan.budget) {
    print_notes({fmt::format("time allowed a budget of {}; brood resume goes on to {}",
                             grouped(verdict.budget), grouped(job.plan.budget))});
  }
  print_result(arguments, run, verdict);
  return exit_done;
}

Genome genome_to_play(const Arguments& arguments, const Job& job) {
  if (arguments.personality.empty()) {
    return job.genes().baseline();
  }
  const Personality personality = champion_personality(arguments.personality);
  if (personality.arena != job.arena) {
    throw InputError({arguments.personality},
                     fmt::format("this is a personality for {}, but the job is for {}",
                                 personality.subject(), job.subject()));
  }
  print_notes(personality.notes);
  if (job.game) {
    Genome genome = job.genes().baseline();
    const Node traits = parse_json(json_text(genome_node(personality.genes(), personality.genome)),
                                   arguments.personality + ", among its traits");
    if (const Names missing = read_genome(job.genes(), traits, "gene", genome); !missing.empty()) {
      print_notes(
          {"these genes are not in the personality, and keep their defaults: " + listed(missing)});
    }
    return genome;
  }
  if (job.genes().baseline() != job.arena->hand_set()) {
    print_notes({"the personality plays as it is; the job's [genes] do not apply to it"});
  }
  for (const GeneGroup& group : job.genes().groups) {
    if (const int points = group.points(personality.genome); points > group.allowance) {
      print_notes({fmt::format("this {} spends {} points, over the job's allowance of {}",
                               group.role, points, group.allowance)});
    }
  }
  return personality.genome;
}

}  // namespace

int init(const Arguments& arguments) {
  const fs::path config = copy_ready_job(arguments.subject, arguments.out);
  fmt::print("Wrote {} and what it needs. To run it:\n  {} evolve {}\n", config.string(),
             shell_word(arguments.program), shell_word(config));
  return exit_done;
}

int evolve(const Arguments& arguments) {
  const auto deadline = deadline_of(arguments);
  Job job = job_of(arguments);
  rehearse(arguments, job, job.plan.all_episodes());
  catch_interrupts();
  Run run(std::move(job), arguments.out.empty()
                              ? unused_path("runs" / fs::path(arguments.subject).stem())
                              : fs::path(arguments.out));
  return finish(arguments, run, deadline);
}

int resume(const Arguments& arguments) {
  const auto deadline = deadline_of(arguments);
  std::optional<std::int64_t> budget;
  if (arguments.budget) {
    budget = parse_toml_value(*arguments.budget, "--budget").whole(smallest_budget, most_episodes);
  }
  catch_interrupts();
  Run run(arguments.subject, budget);
  if (const std::optional<Game>& game = run.job().game;
      game && !game->command.empty() && !run.finished()) {
    tell("This run's game is " + shell_line(game->command) + ", in " + shell_word(game->folder) +
         "\n");
  }
  return finish(arguments, run, deadline);
}

int score(const Arguments& arguments) {
  Job job = job_of(arguments);
  const std::int64_t episodes =
      arguments.episodes
          ? parse_toml_value(*arguments.episodes, "--episodes").whole(2, most_episodes)
          : job.plan.holdout;
  const Genome genome = genome_to_play(arguments, job);
  rehearse(arguments, job, episodes);
  GameLog log({}, warn);
  if (episodes < job.plan.levels) {
    print_notes({fmt::format("{} episodes play only the first of the {} levels", episodes,
                             job.plan.levels)});
  }
  const std::vector<Estimate> estimates =
      measure(job.plan.problem, *Stages(job).evaluator(arguments.threads, log), genome,
              job.plan.holdout_trials(), episodes);
  const std::size_t goal = job.plan.problem.goal.metric;
  if (arguments.json) {
    print_json(Node::table({{"episodes", episodes},
                            {"score", estimate_node(estimates[goal])},
                            {"metrics", metrics_node(job, estimates)}}));
    return exit_done;
  }
  std::vector<Names> rows;
  for (const std::string& name : job.metric_names()) {
    rows.push_back({name, estimate_text(estimates[rows.size()]), job.unit_of(rows.size()),
                    rows.size() == goal ? "(the goal)" : ""});
  }
  fmt::print("{}{}, in {} episodes, with 95% intervals:\n{}",
             arguments.personality.empty() ? "The baseline" : arguments.personality,
             job.game || job.player->values.empty()
                 ? ""
                 : fmt::format(" against the {} player model", job.player->name),
             grouped(episodes), table_text(rows, "lrll"));
  return exit_done;
}

int teach(const Arguments& arguments) {
  constexpr std::int64_t most_recorded = 2000;
  const Job job = job_of(arguments);
  const std::int64_t episodes =
      parse_toml_value(arguments.episodes.value_or("100"), "--episodes").whole(1, most_recorded);
  const Teaching teaching = brood::teach(job, genome_to_play(arguments, job), episodes);
  Node result = Node::table({{"lessons", teaching.lessons},
                             {"tested", teaching.tested},
                             {"agreement", teaching.agreement}});
  write_output(arguments.out, arguments.subject,
               json_text(personality_node({job.arena, teaching.pupil, result})));
  if (arguments.json) {
    result.add("personality", arguments.out);
    print_json(result);
  } else {
    fmt::print("Taught from {} decisions, the network agrees with {:.1f}% of {} held-out ones.\n",
               grouped(teaching.lessons), 100 * teaching.agreement, grouped(teaching.tested));
  }
  return exit_done;
}

int worker(const Arguments& arguments) {
  const Job job = job_of(arguments);
  if (job.game) {
    throw InputError({arguments.subject}, "a worker serves an arena, but this job has a [game]");
  }
  std::ios::sync_with_stdio(false);
  serve(job, std::cin, std::cout);
  return exit_done;
}

}  // namespace brood::cli
