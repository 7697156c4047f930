// The quantities that are modelled, each of which an episode gives one value or none.
#pragma once

#include "evolve/tuner/goal/problem.hpp"

namespace brood {

struct Response {
  std::optional<Objective> sum;  // of metrics; with none, it is whether the episode failed
  std::size_t scope = 0;         // its index among the scopes of all responses

  /// Of a metric that is no mean, this is the episode's own value.
  [[nodiscard]] double value(std::span<const double> metrics, bool is_mirrored) const;

  friend bool operator==(const Response&, const Response&) = default;
};

/// All that some rungs' goals are about, and a few other metrics. Those help to tell which genes
/// have any effect, since a fight's length says more than its outcome.
class Responses {
 public:
  static constexpr std::size_t failure = 0;
  static constexpr std::size_t whole = 0;  // among the scopes

  explicit Responses(const Problem& problem);

  [[nodiscard]] const std::vector<Response>& all() const { return all_; }
  [[nodiscard]] std::size_t of(const Constraint& constraint) const;
  [[nodiscard]] std::size_t of(const Objective& objective) const;

  [[nodiscard]] const std::vector<Scope>& scopes() const { return scopes_; }
  [[nodiscard]] std::size_t index_of(const Scope& scope) const;
  [[nodiscard]] const std::vector<std::size_t>& over(std::size_t scope) const {
    return by_scope_[scope];
  }
  /// Those over which any rung's goal has something, in order.
  [[nodiscard]] const std::vector<std::size_t>& goal_scopes() const { return goal_scopes_; }

  [[nodiscard]] const std::vector<Setup>& setups(std::size_t rung) const { return setups_[rung]; }
  [[nodiscard]] const ScopeIndex& strata(std::size_t rung) const { return strata_[rung]; }
  /// How many times as many episodes the narrowest aim needs as one over all setups would.
  [[nodiscard]] std::int64_t width() const { return width_; }
  /// The same for a quantile that lies far out in a tail, beside one that does not.
  [[nodiscard]] std::int64_t rarity() const { return rarity_; }

  [[nodiscard]] const std::vector<Derived>& derived() const { return derived_; }
  [[nodiscard]] bool is_mean(const Response& response) const;

 private:
  void add(const Objective& sum, const Scope& scope);
  [[nodiscard]] std::size_t find(const Objective& sum, std::size_t scope) const;

  std::vector<Response> all_;
  std::vector<Scope> scopes_;
  std::vector<std::vector<std::size_t>> by_scope_;
  std::vector<std::size_t> goal_scopes_;
  std::vector<std::vector<Setup>> setups_;
  std::vector<ScopeIndex> strata_;
  std::vector<Derived> derived_;
  std::int64_t width_ = 1;
  std::int64_t rarity_ = 1;
};

}  // namespace brood
