#include "evolve/project/run/rung_check.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace brood {
namespace {

std::int64_t aims_in(const Rung& rung) {
  return std::max<std::int64_t>(std::ssize(rung.goal.constraints), 1);
}

}  // namespace

void share_episodes(std::span<RungCheck> rungs, std::optional<std::int64_t> episodes) {
  std::int64_t aims = 0;
  for (const RungCheck& checked : rungs) {
    aims += aims_in(checked.rung);
  }
  const std::int64_t all = episodes.value_or(std::min(check_episodes_an_aim * aims, most_checked));
  for (RungCheck& checked : rungs) {
    const std::int64_t own = aims_in(checked.rung);
    const std::int64_t setups = checked.job.plan.holdout_scenarios(checked.rung).strata();
    checked.most = std::max(all * own / aims, episodes ? 0 : setups);
    if (checked.most < setups) {
      throw InputError(
          fmt::format("--episodes is {}; expected at least {}, so that each level, player model "
                      "and seating is played",
                      all, (setups * aims + own - 1) / own));
    }
  }
}

std::optional<Status> status_of(std::span<const RungCheck> rungs) {
  std::optional<Status> worst;
  for (const RungCheck& checked : rungs) {
    if (!checked.check.aims.empty()) {
      worst = std::min(worst.value_or(Status::met), checked.check.status());
    }
  }
  return worst;
}

CheckTotals totals_of(std::span<const RungCheck> rungs) {
  CheckTotals totals;
  for (const RungCheck& checked : rungs) {
    totals.episodes += checked.check.episodes;
    totals.failed += checked.check.failed;
  }
  return totals;
}

}  // namespace brood
