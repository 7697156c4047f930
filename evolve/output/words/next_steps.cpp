#include "evolve/output/words/next_steps.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/reasons.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/loop/judging.hpp"
#include "support/system/shell_words.hpp"

namespace brood {
namespace {

Steps followed_by(Steps first, const Steps& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Names member_words(const Member* member) {
  return member == nullptr || member->name.empty() ? Names() : Names{"--member", member->name};
}

/// The first that has not missed its goal, if any has not.
const Member& first_to_use(const Job& job, const RunResult& result) {
  const auto found =
      std::find_if(result.members.begin(), result.members.end(), [&](const Member& member) {
        return member.holdout.champion.status(job.goal_of(member)) != Status::missed;
      });
  return found != result.members.end() ? *found : result.champion();
}

bool any_mean_misses(const Job& job, const RunResult& result) {
  return std::any_of(result.members.begin(), result.members.end(), [&](const Member& member) {
    const std::vector<Constraint>& aims = job.goal_of(member).constraints;
    return std::any_of(aims.begin(), aims.end(), [&](const Constraint& aim) {
      return aim.band().distance_to(member.holdout.champion[aim].mean) > 0;
    });
  });
}

}  // namespace

NextSteps::NextSteps(const Job& job, const RunResult& result, std::string program,
                     const std::filesystem::path& folder, std::optional<Invocation> invocation)
    : job_(&job),
      result_(&result),
      program_(std::move(program)),
      folder_(path_argument(folder)),
      invocation_(std::move(invocation)) {}

std::string NextSteps::command(std::initializer_list<Names> parts) const {
  Names words{program_};
  for (const Names& part : parts) {
    words.insert(words.end(), part.begin(), part.end());
  }
  return shell_line(words);
}

// A run may have been mailed, so no suggestion takes the game's command from it.
Names NextSteps::config_words(const std::string& change) const {
  if (!invocation_) {
    return {};
  }
  Names words{path_argument(invocation_->config)};
  for (const std::string& setting : invocation_->settings) {
    const Names keys = Override::parse(setting).keys;
    if (lower_case(keys[0]) == "game") {
      return {};
    }
    if (change.empty() || keys != Override::parse(change).keys) {
      words.insert(words.end(), {"--set", setting});
    }
  }
  if (!change.empty()) {
    words.insert(words.end(), {"--set", change});
  }
  return words;
}

Step NextSteps::search_on(std::int64_t times) const {
  const std::int64_t budget =
      std::min(roughly(static_cast<double>(times * result_->budget)), most_episodes);
  return {"Search on", command({{"resume", folder_, "--budget", std::to_string(budget)}}),
          fmt::format("to {} episodes in all{}", grouped(budget),
                      job_->plan.problem.ladder.empty() ? "" : ", for each rung")};
}

Steps NextSteps::settling() const {
  const Plan& plan = job_->plan;
  const std::optional<std::int64_t> holdout = holdout_to_settle(plan, *result_);
  if (!holdout) {
    return {};
  }
  Plan settled = plan;
  settled.holdout = holdout;
  const Step settle{
      "Settle it",
      command({{"resume", folder_, "--holdout", std::to_string(*holdout)},
               result_->is_finished(plan.budget)
                   ? Names()
                   : Names{"--budget", std::to_string(result_->budget)}}),
      fmt::format("plays {} episodes, with the baseline's", grouped(settled.cost().holdout))};
  // A mean so near the edge of its tolerance is sooner moved than measured, and one beyond the edge
  // would most likely be shown to miss.
  const bool is_dear = settled.cost().holdout > 16 * result_->episodes;
  Step nearer = search_on(4);
  nearer.note = is_dear ? "costs less, and may bring it nearer" : "may bring it nearer";
  return plan.algorithm->fits_model && (is_dear || any_mean_misses(*job_, *result_))
             ? Steps{nearer, settle}
             : Steps{settle};
}

Steps NextSteps::breeding_again(const std::string& change, const std::string& note) const {
  const Names config = config_words(change);
  const Names budget{"--budget",
                     job_->plan.stops_early ? "auto" : std::to_string(job_->plan.budget)};
  return config.empty() ? Steps()
                        : Steps{{"Breed again", command({{"evolve"}, config, budget}), note}};
}

Steps NextSteps::remedies() const {
  using Cause = Shortfall::Cause;
  const std::vector<Reason> reasons = reasons_for(*job_, *result_);
  if (reasons.empty()) {
    return {};
  }
  const std::optional<Cause> cause = reasons[0].cause;
  const bool has_spent = std::any_of(reasons.begin(), reasons.end(), [&](const Reason& reason) {
    return reason.cause && spent_group(*job_, *reason.member) != nullptr;
  });
  const auto with_more_points = [&] {
    std::int32_t most = 0;
    for (const GeneGroup& group : job_->genes().groups) {
      most = std::max(most, group.allowance);
    }
    return breeding_again(fmt::format("allowance={}", roughly(1.25 * most)),
                          "with a quarter more points");
  };
  Steps to_settle = status_of(job_->plan, *result_) == Status::unsure ? settling() : Steps();
  const std::optional<std::size_t> most_changes = job_->plan.problem.goal.max_changes;
  if (!cause) {
    return to_settle;
  }
  if (cause == Cause::episodes) {
    return followed_by({search_on(4)}, has_spent ? with_more_points() : Steps());
  }
  if (cause == Cause::allowance) {
    return followed_by(with_more_points(), to_settle);
  }
  if (cause == Cause::max_changes && most_changes && job_->plan.problem.ladder.empty()) {
    return followed_by(breeding_again(fmt::format("goal.max_changes={}", *most_changes + 1),
                                      "with one more change"),
                       to_settle);
  }
  return followed_by(breeding_again("", "once you have changed that"), to_settle);
}

// A ladder whose rungs all have places of their own is applied whole.
bool NextSteps::applies_whole() const {
  const std::vector<const Gene*> genes = job_->genes().all();
  const Member& first = result_->champion();
  return std::none_of(genes.begin(), genes.end(), [&](const Gene* gene) {
    const auto differs = [&](const Member& member) {
      return gene->differs(member.genome, first.genome);
    };
    return !gene->held.empty() && gene->held_for(first.name) == nullptr &&
           std::any_of(result_->members.begin(), result_->members.end(), differs);
  });
}

Steps NextSteps::uses(const Member* member) const {
  const Member* const one = member != nullptr ? member : &first_to_use(*job_, *result_);
  const std::span<const Member> meant = member != nullptr ? std::span(member, 1) : result_->members;
  const auto is_changed = [&](const Member& own) {
    return own.genome != job_->problem_of(own).baseline();
  };
  const auto has_aims = [&](const Member& own) { return !job_->goal_of(own).constraints.empty(); };
  const Names run{"--personality", folder_};
  const bool is_arena = job_->backend->arena() != nullptr;
  Steps steps;
  // Whatever edits the user's files takes their paths from the config alone.
  if (invocation_ && job_->genes().has_bound() &&
      std::any_of(meant.begin(), meant.end(), is_changed)) {
    steps.push_back({"Apply it",
                     command({{"apply", path_argument(invocation_->config)},
                              run,
                              member_words(applies_whole() ? member : one)}),
                     "writes the numbers into your data files"});
  }
  const std::string stem =
      member_words(member).empty() ? job_->subject() : member_folder(*member).filename().string();
  steps.push_back({"Export it",
                   command({{"export", folder_},
                            member_words(member),
                            {"--format", is_arena ? "c" : "json", "--out",
                             stem + (is_arena ? ".h" : "-numbers.json")}}),
                   is_arena ? "also as json, csharp, gdscript, lua or csv"
                            : "also as c, csharp, gdscript, lua or csv"});
  const Names config = config_words();
  if (!config.empty() && std::any_of(meant.begin(), meant.end(), has_aims)) {
    steps.push_back({"Check it",
                     command({{"check"},
                              config,
                              run,
                              member_words(job_->plan.problem.ladder.empty() ? one : member)}),
                     "plays it again, against the goal"});
  }
  steps.push_back({is_arena ? "Watch it" : "Replay it",
                   command({{is_arena ? "view" : "replay", folder_}, member_words(one)})});
  return steps;
}

// After a miss, the remedies offer a longer search wherever it could help.
Steps NextSteps::extensions() const {
  const Steps earlier = remedies();
  const bool searches = std::any_of(earlier.begin(), earlier.end(), [&](const Step& step) {
    return step.label == search_on(1).label;
  });
  return followed_by(
      searches || status_of(job_->plan, *result_) == Status::missed ? Steps() : Steps{search_on(2)},
      study());
}

Steps NextSteps::study() const {
  std::int64_t episodes = 0;
  for (const Member& member : result_->members) {
    const bool is_studied = &member == &result_->champion() || !job_->plan.problem.ladder.empty();
    episodes = std::max(episodes, is_studied ? study_to_settle(*job_, member).value_or(0) : 0);
  }
  return episodes == 0
             ? Steps()
             : Steps{{"Study more",
                      command({{"resume", folder_, "--explain", std::to_string(episodes)}}),
                      "tells more of which genes matter"}};
}

}  // namespace brood
