#pragma once

#include <optional>

#include "evolve/search/race.hpp"
#include "evolve/search/state_parts.hpp"

namespace brood {

/// A search whose every generation is one race, and whose state is its `parts_`.
class RacingSearch : public Search {
 public:
  RacingSearch() = default;
  RacingSearch(const RacingSearch&) = delete;
  RacingSearch& operator=(const RacingSearch&) = delete;

  [[nodiscard]] bool done() const final { return race_->done(); }
  [[nodiscard]] Batch ask() const final { return race_->ask(); }
  void tell(const Results& results) final { race_->tell(results); }
  [[nodiscard]] SearchState save() const final { return parts_.saved(); }
  void restore(const SearchState& state) final { parts_.restore(state); }

 protected:
  std::optional<Race> race_;  // `begin` sets it
  StateParts parts_;
};

}  // namespace brood
