// The quantities that are modelled, each of which an episode gives one value or none.
#pragma once

#include "evolve/tuner/goal/goal.hpp"

namespace brood {

struct Response {
  std::optional<Objective> sum;  // of metrics; with none, it is whether the episode failed
  std::optional<std::int32_t> level = {};

  [[nodiscard]] double value(std::span<const double> metrics, std::int32_t played_on) const;
  friend bool operator==(const Response&, const Response&) = default;
};

/// All that some rungs' goals are about, and a few other metrics. Those help to tell which genes
/// have any effect, since a fight's length says more than its outcome.
class Responses {
 public:
  static constexpr std::size_t failure = 0;

  Responses(std::span<const Rung> rungs, std::size_t metrics);

  [[nodiscard]] const std::vector<Response>& all() const { return all_; }

  [[nodiscard]] std::size_t of(const Constraint& constraint) const;
  [[nodiscard]] std::size_t of(const Objective& objective) const;

 private:
  [[nodiscard]] std::size_t index_of(const Response& response) const;

  std::vector<Response> all_;
};

}  // namespace brood
