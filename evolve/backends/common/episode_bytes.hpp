// Episodes as bytes, for the episode log and for other ranks. docs/formats.md gives the layout.
#pragma once

#include <map>

#include "evolve/tuner/episodes/episode.hpp"
#include "support/bytes.hpp"

namespace brood {

/// Writes a series of episodes, in which each genome is spelt out only once.
class EpisodeWriter {
 public:
  void add(const EpisodeRecord& episode);

  [[nodiscard]] std::size_t count() const { return count_; }
  /// Gives the series, and begins a new one.
  std::string take();

 private:
  ByteWriter out_;
  std::map<SharedGenome, std::uint32_t> genomes_;  // each with its number in the series
  std::size_t count_ = 0;
};

/// Throws std::logic_error if the bytes are no such series.
std::vector<EpisodeRecord> episodes_in(std::string_view bytes);

}  // namespace brood
