// The commands that play a job: init, evolve, resume, score and teach.
#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/cli/progress_bar.hpp"
#include "evolve/cli/verdict_text.hpp"
#include "evolve/document/json.hpp"
#include "evolve/document/toml.hpp"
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
#include "sim/arenas/arenas.hpp"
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
    print_notes(job.notes);
  }
  return job;
}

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
  fmt::print("\nWatch it:   {0} view {1}\nExport it:  {0} export {1} --format c --out {2}.h\n",
             shell_word(arguments.program), shell_word(run.folder()), run.job().arena->name);
}

int finish(const Arguments& arguments, Run& run) {
  const Job& job = run.job();
  if (run.finished()) {
    tell(fmt::format("This run has spent its budget of {}; a larger --budget extends it.\n",
                     grouped(job.plan.budget)));
  } else {
    tell(fmt::format("Breeding for {} {} in {}: {} episodes on {} thread{}, saved in {}\n",
                     job.plan.problem.goal.minimize ? "less" : "more", job.goal_metric().name,
                     job.arena->name, grouped(job.plan.budget), arguments.threads,
                     arguments.threads == 1 ? "" : "s", run.folder().string()));
  }
  Verdict verdict;
  try {
    ProgressBar bar(job.plan.all_episodes());
    verdict = run.finish(arguments.threads, [&](const Progress& progress) { bar.show(progress); });
  } catch (const Interrupted&) {
    tell(fmt::format("Stopped. Every finished generation is saved. To go on:\n  {} resume {}\n",
                     shell_word(arguments.program), shell_word(run.folder())));
    if (arguments.json) {
      print_json(Node::table({{"run", run.folder().string()}, {"interrupted", true}}));
    }
    return exit_interrupted;
  }
  print_notes(run.notes());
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
                     fmt::format("this is a personality for {}, but the job's arena is {}",
                                 personality.arena->name, job.arena->name));
  }
  print_notes(personality.notes);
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
  const fs::path config = copy_ready_job(find_arena(arguments.subject), arguments.out);
  fmt::print("Wrote {} and its levels. To run it:\n  {} evolve {}\n", config.string(),
             shell_word(arguments.program), shell_word(config));
  return exit_done;
}

int evolve(const Arguments& arguments) {
  Job job = job_of(arguments);
  catch_interrupts();
  Run run(std::move(job), arguments.out.empty()
                              ? unused_path("runs" / fs::path(arguments.subject).stem())
                              : fs::path(arguments.out));
  return finish(arguments, run);
}

int resume(const Arguments& arguments) {
  std::optional<std::int64_t> budget;
  if (arguments.budget) {
    budget = parse_toml_value(*arguments.budget, "--budget").whole(smallest_budget, most_episodes);
  }
  catch_interrupts();
  Run run(arguments.subject, budget);
  return finish(arguments, run);
}

int score(const Arguments& arguments) {
  const Job job = job_of(arguments);
  const std::int64_t episodes =
      arguments.episodes
          ? parse_toml_value(*arguments.episodes, "--episodes").whole(2, most_episodes)
          : job.plan.holdout;
  const Genome genome = genome_to_play(arguments, job);
  if (episodes < job.plan.levels) {
    print_notes({fmt::format("{} episodes play only the first of the {} levels", episodes,
                             job.plan.levels)});
  }
  const std::vector<Estimate> estimates =
      measure(job.plan.problem, *Stages(job).evaluator(arguments.threads), genome,
              job.plan.holdout_trials(), episodes);
  const std::size_t goal = job.plan.problem.goal.metric;
  if (arguments.json) {
    print_json(Node::table({{"episodes", episodes},
                            {"score", estimate_node(estimates[goal])},
                            {"metrics", metrics_node(job, estimates)}}));
    return exit_done;
  }
  std::vector<Names> rows;
  for (const Metric& metric : job.arena->metrics) {
    rows.push_back({std::string(metric.name), estimate_text(estimates[rows.size()]),
                    std::string(metric.unit), rows.size() == goal ? "(the goal)" : ""});
  }
  fmt::print("{}{}, in {} episodes, with 95% intervals:\n{}",
             arguments.personality.empty() ? "The baseline" : arguments.personality,
             job.player->values.empty()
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

}  // namespace brood::cli
