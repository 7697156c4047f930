// The commands that play a job without searching: score, teach and worker.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "evolve/backends/arena/serve.hpp"
#include "evolve/backends/arena/teach.hpp"
#include "evolve/backends/workers.hpp"
#include "evolve/cli/job_arguments.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/score_text.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/project/run/score_nodes.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "support/document/json.hpp"
#include "support/document/toml.hpp"

namespace brood::cli {
namespace {

Genome genome_to_play(const Arguments& arguments, const Job& job,
                      const std::optional<Personality>& given) {
  if (!given) {
    return job.genes().baseline();
  }
  const Personality& personality = *given;
  if (personality.arena != job.backend->arena()) {
    throw InputError({arguments.personality},
                     fmt::format("this is a personality for {}, but the job is for {}",
                                 personality.subject(), job.subject()));
  }
  print_notes(personality.notes);
  if (personality.arena == nullptr) {
    Genome genome = job.genes().baseline();
    const Node traits = parse_json(json_text(genome_node(personality.genes(), personality.genome)),
                                   arguments.personality + ", among its traits");
    if (const Names missing = read_genome(job.genes(), traits, "gene", genome); !missing.empty()) {
      print_note("these genes are not in the personality, and keep their defaults: " +
                 listed(missing));
    }
    return genome;
  }
  if (job.genes().baseline() != personality.arena->hand_set()) {
    print_note("the personality plays as it is; the job's [genes] do not apply to it");
  }
  for (const GeneGroup& group : job.genes().groups) {
    if (const int points = group.points(personality.genome); points > group.allowance) {
      print_note(fmt::format("this {} spends {} points, over the job's allowance of {}", group.role,
                             points, group.allowance));
    }
  }
  return personality.genome;
}

/// `--member` picks a rung of a ladder, a member of the personality, or both.
std::optional<Personality> personality_of(const Arguments& arguments, const Job& job) {
  const bool has_rungs = !job.plan.ladder.empty();
  if (arguments.personality.empty()) {
    return arguments.member.empty() || has_rungs
               ? std::nullopt
               : throw InputError(
                     "--member needs a job with a ladder, or a --personality that has members");
  }
  const bool only_rung = has_rungs && personalities_in(arguments.personality)[0].name.empty();
  return champion_personality(arguments.personality, only_rung ? "" : arguments.member);
}

/// The one that `--member` names, or else that the personality was bred for, or else the first.
Rung rung_to_score(const Arguments& arguments, const Job& job,
                   const std::optional<Personality>& personality) {
  const std::vector<Rung> rungs = job.plan.rungs();
  if (!arguments.member.empty() && !job.plan.ladder.empty()) {
    return rungs[index_of_name(names_of(rungs), arguments.member, "rung")];
  }
  const auto own = std::find_if(rungs.begin(), rungs.end(), [&](const Rung& rung) {
    return personality && rung.name == personality->bred_as;
  });
  return own != rungs.end() ? *own : rungs[0];
}

}  // namespace

int score(const Arguments& arguments) {
  Job job = job_of(arguments);
  const std::optional<Personality> personality = personality_of(arguments, job);
  const Rung rung = rung_to_score(arguments, job, personality);
  const std::int64_t episodes =
      arguments.episodes
          ? parse_toml_value(*arguments.episodes, "--episodes").whole(2, most_episodes)
          : job.plan.holdout.value_or(
                std::min(job.plan.allotment(rung.goal).holdout.champion, usual_holdout));
  const Genome genome = genome_to_play(arguments, job, personality);
  const SmokeTest smoke_test = try_backend(arguments, job, episodes);
  GameLog log = GameLog::in_file({}, print_note);
  if (episodes < job.plan.problem.levels) {
    print_note(fmt::format("{} episodes play only the first of the {} levels", episodes,
                           job.plan.problem.levels));
  }
  Workers workers(
      *job.backend, job.plan, {arguments.threads, arguments.cluster},
      [&] { return record_of(job).texts(); }, log);
  Scheduler scheduler(workers.pool(), job.plan.parallel);
  const Scorecard card = measure(job.plan.problem_of(rung), scheduler, genome,
                                 job.plan.holdout_scenarios().against(rung.player), episodes);
  print_notes(workers.doubts());
  if (arguments.json) {
    Node result = score_node(job, rung, card);
    result.add("played", smoke_test.played + workers.played());
    print_json(result);
    return exit_done;
  }
  print(fmt::format("{}{}, in {} episodes, with 95% intervals:\n{}",
                    arguments.personality.empty() ? "The baseline" : arguments.personality,
                    job.backend->player_models().size() < 2
                        ? ""
                        : fmt::format(" against the {} player model", job.players()[rung.player]),
                    grouped(episodes), score_text(job, rung, card)));
  return exit_done;
}

int teach(const Arguments& arguments) {
  constexpr std::int64_t most_recorded = 2000;
  Outputs outputs(arguments);
  const Job job = job_of(arguments);
  const std::int64_t episodes =
      parse_toml_value(arguments.episodes.value_or("100"), "--episodes").whole(1, most_recorded);
  const Teaching teaching =
      brood::teach(*job.backend, job.plan,
                   genome_to_play(arguments, job, personality_of(arguments, job)), episodes);
  Node result = Node::table({{"lessons", teaching.lessons},
                             {"tested", teaching.tested},
                             {"agreement", teaching.agreement}});
  outputs.add(arguments.out, OutputKind::document,
              personality_text(personality_node({job.backend->arena(), teaching.pupil, result})));
  outputs.write();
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
  std::ios::sync_with_stdio(false);
  serve(*job.backend, job.plan, std::cin, std::cout);
  return exit_done;
}

}  // namespace brood::cli
