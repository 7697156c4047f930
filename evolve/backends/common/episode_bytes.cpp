#include "evolve/backends/common/episode_bytes.hpp"

#include <utility>

namespace brood {

void EpisodeWriter::add(const EpisodeRecord& episode) {
  ++count_;
  out_.put(episode.id)
      .put(episode.candidate)
      .put(episode.phase)
      .put(episode.isolation)
      .put(episode.tries);
  const auto [known, is_new] =
      genomes_.try_emplace(episode.genome, static_cast<std::uint32_t>(genomes_.size()));
  out_.put(known->second);
  if (is_new) {
    out_.put_row(*episode.genome);
  }
  const Scenario& scenario = episode.scenario;
  out_.put(scenario.level).put(scenario.seed).put(scenario.player).put_row(scenario.player_traits);
  out_.put(scenario.sides[0]).put(scenario.sides[1]);
  out_.put_row(episode.metrics)
      .put_row(episode.failure)
      .put(static_cast<std::uint32_t>(episode.further.size()));
  for (const auto& [metric, value] : episode.further) {
    out_.put_row(metric).put(value);
  }
}

std::string EpisodeWriter::take() { return std::exchange(*this, {}).out_.bytes; }

std::vector<EpisodeRecord> episodes_in(std::string_view bytes) {
  std::vector<EpisodeRecord> episodes;
  std::vector<SharedGenome> genomes;
  for (ByteReader in(bytes); !in.empty();) {
    EpisodeRecord& episode = episodes.emplace_back();
    episode.id = in.take<std::int64_t>();
    episode.candidate = in.take<std::int64_t>();
    episode.phase = in.take<Phase>();
    episode.isolation = in.take<Isolation>();
    episode.tries = in.take<std::int32_t>();
    const auto genome = in.take<std::uint32_t>();
    if (genome == genomes.size()) {
      genomes.push_back(shared(in.take_row<Genome>()));
    }
    episode.genome = genomes.at(genome);
    episode.scenario = {in.take<std::int32_t>(),
                        in.take<std::int32_t>(),
                        in.take<std::int32_t>(),
                        in.take_row<Genome>(),
                        {in.take<std::int32_t>(), in.take<std::int32_t>()}};
    episode.metrics = in.take_row<std::vector<double>>();
    episode.failure = in.take_row();
    for (auto left = in.take<std::uint32_t>(); left > 0; --left) {
      episode.further.push_back({in.take_row(), in.take<double>()});
    }
  }
  return episodes;
}

}  // namespace brood
