#pragma once

#include <optional>
#include <vector>

#include "evolve/search/pace.hpp"

namespace brood {

/// The yardstick. It races as the other searches do and keeps the best few, but never breeds.
class RandomSearch final : public Search {
 public:
  /// `problem` must outlive it.
  explicit RandomSearch(const Problem& problem);
  RandomSearch(const RandomSearch&) = delete;
  RandomSearch& operator=(const RandomSearch&) = delete;

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  [[nodiscard]] bool done() const override { return race_->done(); }
  [[nodiscard]] Batch ask() const override { return race_->ask(); }
  void tell(const Results& results) override { race_->tell(results); }
  std::vector<Standing> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;
  [[nodiscard]] SearchState save() const override { return parts_.saved(); }
  void restore(const SearchState& state) override { parts_.restore(state); }

 private:
  [[nodiscard]] std::vector<Genome> elites() const;

  const Problem* problem_;
  Pace pace_;
  std::vector<KeptGenome> elites_;
  StateParts parts_;
  std::optional<Race> race_;
};

}  // namespace brood
