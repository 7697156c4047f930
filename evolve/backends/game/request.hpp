#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Writes the one line of JSON that asks a game for an episode. All but the values is made once.
class RequestWriter {
 public:
  /// `genes` must outlive this.
  RequestWriter(const GeneSet& genes, const Backend& backend);

  [[nodiscard]] std::string line(std::int64_t id, const EpisodeRequest& episode) const;

 private:
  /// One value of a genome.
  struct Source {
    const Gene* gene = nullptr;
    std::size_t offset = 0;
    Names choices = {};  // as JSON
  };
  struct Slot {
    std::string before;
    std::vector<Source> sources;  // one, or one for each level
  };

  void add_slots(const Node& table, std::string& pending);
  [[nodiscard]] Source source_at(std::size_t offset) const;

  std::vector<const Gene*> genes_;
  Names levels_;  // each with its key, as is each player
  Names players_;
  Names sides_;  // as JSON
  std::vector<Slot> slots_;
  std::string end_;
};

}  // namespace brood
