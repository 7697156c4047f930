// The commands that play a job without searching: score, sweep, teach and worker.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "evolve/backends/arena/serve.hpp"
#include "evolve/backends/arena/teach.hpp"
#include "evolve/backends/workers.hpp"
#include "evolve/cli/job_arguments.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/output/json/summary.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/score_text.hpp"
#include "evolve/output/terminal/sweep_text.hpp"
#include "evolve/project/job/constraints_config.hpp"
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
  const bool has_rungs = !job.plan.problem.ladder.empty();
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
  if (!arguments.member.empty() && !job.plan.problem.ladder.empty()) {
    return rungs[index_of_name(names_of(rungs), arguments.member, "rung")];
  }
  const auto own = std::find_if(rungs.begin(), rungs.end(), [&](const Rung& rung) {
    return personality && rung.name == personality->bred_as;
  });
  return own != rungs.end() ? *own : rungs[0];
}

/// What `score` and `sweep` measure.
struct Subject {
  explicit Subject(const Arguments& arguments) : job(job_of(arguments)) {
    const std::optional<Personality> personality = personality_of(arguments, job);
    rung = rung_to_score(arguments, job, personality);
    genome = job.genes().as_sent(genome_to_play(arguments, job, personality));
    if (const GeneConstraint* const broken = job.genes().broken_by(genome)) {
      throw InputError({arguments.personality}, "this personality breaks the job's constraint " +
                                                    breach_text(job.genes(), *broken, genome));
    }
  }

  Job job;
  Rung rung;
  Genome genome;
};

/// The job's workers, once its backend has been tried.
class Player {
 public:
  /// It says how long so many `episodes` will take.
  Player(const Arguments& arguments, Job& job, std::int64_t episodes)
      : smoke_test_(try_backend(arguments, job, episodes)),
        workers_(
            *job.backend, job.plan, {arguments.threads, arguments.cluster},
            [&job] { return record_of(job).texts(); }, log_),
        scheduler_(workers_.pool(), job.plan.problem.parallel) {}

  Scheduler& scheduler() { return scheduler_; }
  /// Tells of any doubts about the game, and gives all the episodes that have been played.
  [[nodiscard]] std::int64_t conclude() const {
    print_notes(workers_.doubts());
    return smoke_test_.played + workers_.played();
  }

 private:
  SmokeTest smoke_test_;
  GameLog log_ = GameLog::in_file({}, print_note);
  Workers workers_;
  Scheduler scheduler_;
};

std::int64_t episodes_to_play(const Arguments& arguments, const Scenarios& scenarios,
                              std::int64_t usual) {
  const std::int64_t episodes =
      arguments.episodes
          ? parse_toml_value(*arguments.episodes, "--episodes").whole(2, most_episodes)
          : usual;
  if (episodes < scenarios.strata()) {
    print_note(fmt::format(
        "{} episodes play only the first of the {} {}", episodes, scenarios.strata(),
        scenarios.strata() > scenarios.levels() ? "mixes of level, player model and sides"
                                                : "levels"));
  }
  return episodes;
}

/// Such as "The baseline against the regular player model".
std::string pairing_text(const Arguments& arguments, const Job& job, const Rung& rung) {
  return (arguments.personality.empty() ? "The baseline" : arguments.personality) +
         (job.backend->player_models().size() < 2 || !rung.goal.named_players().empty()
              ? ""
              : fmt::format(" against the {} player model", job.players()[rung.player]));
}

std::vector<SweepAxis> axes_of(const Arguments& arguments, const Job& job, const Genome& genome) {
  std::vector<SweepAxis> axes;
  for (const std::string& name : arguments.genes) {
    const Component component = component_named(job.genes(), name);
    if (!axes.empty() && axes[0].component.gene == component.gene) {
      throw InputError(
          "a sweep along two genes needs two different ones, and both of these belong to " +
          component.gene->name);
    }
    if (!component.gene->active(genome)) {
      print_note(component.gene->name + " is not in use in this personality");
    }
    if (component.gene->pinned) {
      print_note(component.gene->name + " is pinned, so it has only one value");
    }
    axes.emplace_back(component, genome, arguments.genes.size() == 1 ? 11 : 5);
  }
  return axes;
}

}  // namespace

int score(const Arguments& arguments) {
  auto [job, rung, genome] = Subject(arguments);
  const Scenarios scenarios = job.plan.holdout_scenarios(rung);
  const std::int64_t most =
      rung.goal.is_itemised()
          ? whole_turns(usual_holdout * std::ssize(rung.goal.scopes()), scenarios.strata())
          : usual_holdout;
  const std::int64_t episodes = episodes_to_play(
      arguments, scenarios,
      job.plan.holdout.value_or(std::min(job.plan.allotment(rung).holdout.champion, most)));

  Player player(arguments, job, episodes);
  const Scorecard card =
      measure(job.plan.problem_of(rung), player.scheduler(), genome, scenarios, episodes);
  const std::int64_t played = player.conclude();
  if (arguments.json) {
    Node result = score_node(job, rung, card);
    result.add("played", played);
    print_json(result);
    return exit_done;
  }
  print(fmt::format("{}, in {} episodes, with 95% intervals:\n{}",
                    pairing_text(arguments, job, rung), grouped(episodes),
                    score_text(job, rung, card)));
  return exit_done;
}

int sweep(const Arguments& arguments) {
  constexpr std::int64_t usual_episodes = 100;
  auto [job, rung, genome] = Subject(arguments);

  const Scenarios scenarios = job.plan.holdout_scenarios(rung);
  const std::int64_t scopes = rung.goal.is_itemised() ? std::ssize(rung.goal.scopes()) : 1;
  const std::int64_t episodes = episodes_to_play(
      arguments, scenarios, full_turns(usual_episodes * scopes, scenarios.strata()));

  const std::vector<SweepAxis> axes = axes_of(arguments, job, genome);
  std::vector<SweepPoint> points = sweep_points(job.genes(), genome, axes);
  Player player(arguments, job, episodes * std::ssize(points));
  play_sweep(job.plan.problem_of(rung), player.scheduler(), scenarios, episodes, points);
  const std::int64_t played = player.conclude();
  if (arguments.json) {
    Node result = sweep_node(job, rung, axes, points);
    result.add("played", played);
    print_json(result);
    return exit_done;
  }
  print(fmt::format("{}, in the same {} episodes at each value, with 95% intervals:\n{}",
                    pairing_text(arguments, job, rung), grouped(episodes),
                    sweep_text(job, rung.goal, axes, points, genome)));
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
