// The commands that play a job without searching: score, sweep, teach and worker.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "evolve/backends/arena/serve.hpp"
#include "evolve/backends/arena/teach.hpp"
#include "evolve/cli/job_arguments.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/cli/subject.hpp"
#include "evolve/output/json/summary.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/score_text.hpp"
#include "evolve/output/terminal/sweep_text.hpp"
#include "evolve/project/run/score_nodes.hpp"
#include "support/document/toml.hpp"

namespace brood::cli {
namespace {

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

  EpisodeRunner runner(arguments, job, {episodes});
  const Scorecard card =
      measure(job.plan.problem_of(rung), runner.scheduler(), genome, scenarios, episodes);
  const std::int64_t played = runner.finish();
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
  EpisodeRunner runner(arguments, job, {episodes * std::ssize(points)});
  play_sweep(job.plan.problem_of(rung), runner.scheduler(), scenarios, episodes, points);
  const std::int64_t played = runner.finish();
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
