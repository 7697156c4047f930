#include "evolve/project/store/episode_index.hpp"

#include "ai/checksum.hpp"
#include "evolve/backends/common/episode_bytes.hpp"
#include "evolve/project/store/database.hpp"

namespace brood {
namespace {

std::int64_t key_of(const EpisodeRecord& episode) {
  Checksum checksum;
  const auto& [level, seed, player, player_traits, sides] = episode.scenario;
  checksum.add(episode.phase, level, seed, player, sides[0], sides[1]);
  for (const Genome* values : {episode.genome.get(), &player_traits}) {
    for (const std::int32_t value : *values) {
      checksum.add(value);
    }
  }
  return static_cast<std::int64_t>(checksum.value());
}

EpisodeRecord episode_in(const SQLite::Column& bytes) {
  return episodes_in(bytes.getString()).at(0);
}

}  // namespace

EpisodeIndex::EpisodeIndex() = default;
EpisodeIndex::~EpisodeIndex() = default;

void EpisodeIndex::add(std::int64_t part, const EpisodeRecord& episode) {
  if (!database_) {
    database_ = std::make_unique<Database>(Database::temporary());
    for (const char* step :
         {"PRAGMA journal_mode = OFF", "CREATE TABLE episodes (key, part, phase, id, bytes)",
          "CREATE INDEX by_key ON episodes (key, part DESC, id)", "BEGIN"}) {
      database_->run(step);
    }
  }
  EpisodeWriter writer;
  writer.add(episode);
  const std::string bytes = writer.take();
  database_->run("INSERT INTO episodes VALUES (?, ?, ?, ?, ?)",
                 {key_of(episode), part, static_cast<std::int64_t>(episode.phase), episode.id,
                  Database::Blob{bytes}});
  ++counts_.at(static_cast<std::size_t>(episode.phase));
}

std::optional<EpisodeRecord> EpisodeIndex::take_like(const EpisodeRecord& episode) {
  std::int64_t& count = counts_.at(static_cast<std::size_t>(episode.phase));
  std::optional<EpisodeRecord> found;
  if (count > 0) {
    database_->each_row(
        "DELETE FROM episodes WHERE rowid = (SELECT rowid FROM episodes WHERE key = ? ORDER BY "
        "part DESC, id LIMIT 1) RETURNING bytes",
        {key_of(episode)}, [&](Database::Row& row) { found = episode_in(row.getColumn(0)); });
  }
  count -= found ? 1 : 0;
  return found && *found->genome == *episode.genome && found->scenario == episode.scenario
             ? found
             : std::nullopt;
}

void EpisodeIndex::each_in_order(
    const std::function<void(std::int64_t, const EpisodeRecord&)>& visit) const {
  if (database_) {
    database_->each_row("SELECT part, bytes FROM episodes ORDER BY part, phase, id", {},
                        [&](Database::Row& row) {
                          visit(row.getColumn(0).getInt64(), episode_in(row.getColumn(1)));
                        });
  }
}

}  // namespace brood
