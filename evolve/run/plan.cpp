#include "evolve/run/plan.hpp"

namespace brood {

std::int64_t Plan::all_episodes() const {
  const auto champions =
      static_cast<std::int64_t>(algorithm->yield == Yield::champion ? 1 : problem.members);
  const std::int64_t held_out = holdout * (champions + 1) * (holdout_levels > 0 ? 2 : 1);
  const auto eras = static_cast<std::int64_t>(rivalry ? rivalry->hall_of_fame + 1 : 0);
  return std::max<std::int64_t>(std::ssize(ladder), 1) * (budget + held_out + explain_episodes()) +
         3 * eras * era_episodes();
}

}  // namespace brood
