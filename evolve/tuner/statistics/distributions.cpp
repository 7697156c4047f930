#include "evolve/tuner/statistics/distributions.hpp"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

namespace brood {
namespace {

/// Boost would work in long double, which is slower and differs from one CPU to another.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace

double t_quantile(double degrees_of_freedom) {
  return -quantile(boost::math::students_t_distribution<double, InDoubles>(degrees_of_freedom),
                   one_tail);
}

double normal_quantile(double tail) {
  return -quantile(boost::math::normal_distribution<double, InDoubles>(), tail);
}

double least_rate(double successes, double trials) {
  return successes > 0
             ? boost::math::ibeta_inv(successes, trials - successes + 1, one_tail, InDoubles())
             : 0;
}

std::int64_t fewest_successes(std::int64_t trials, double chance, double tail) {
  std::int64_t least = 0;
  for (std::int64_t most = trials; least < most;) {
    const std::int64_t middle = most - (most - least) / 2;
    if (boost::math::ibetac(static_cast<double>(middle), static_cast<double>(trials - middle + 1),
                            chance, InDoubles()) <= tail) {
      least = middle;
    } else {
      most = middle - 1;
    }
  }
  return least;
}

}  // namespace brood
