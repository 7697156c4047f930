#include "evolve/project/store/run_store.hpp"

#include <fmt/core.h>

#include "evolve/project/job/job_record.hpp"
#include "evolve/project/store/database.hpp"
#include "evolve/project/store/migration.hpp"
#include "evolve/project/store/stored_lists.hpp"
#include "evolve/project/store/stored_values.hpp"
#include "support/codecs.hpp"
#include "support/document/json.hpp"
#include "support/files.hpp"

namespace brood {
namespace {

/// A chunk is at most 1 MiB plus one block, and a block is some hundreds of episodes.
constexpr std::size_t largest_chunk = 256 * mebibyte;

InputError damage(const Database& database, const std::string& what) {
  return {{database.name()}, "this run's store is damaged: its " + what + " fails its checksum"};
}

}  // namespace

Genome GenerationBest::genome() const {
  return genome_from(parse_json(stored, "generation " + std::to_string(generation)));
}

RunStore::RunStore(const std::filesystem::path& path)
    : RunStore(std::make_unique<Database>(path, Database::Access::read)) {}

RunStore::RunStore(std::unique_ptr<Database> database) : database_(std::move(database)) {
  if (database_->whole("PRAGMA application_id") != run_application_id) {
    throw InputError({database_->name()}, "this is not a run's store, or it is damaged");
  }
  if (format() > run_format) {
    throw newer_format({database_->name()}, "run", format(), run_format);
  }
}

RunStore::~RunStore() = default;

std::int64_t RunStore::format() const { return database_->whole("PRAGMA user_version"); }

Names RunStore::levels() const {
  Names levels;
  database_->each_row("SELECT cells FROM levels ORDER BY position", {},
                      [&](Database::Row& row) { levels.push_back(row.getColumn(0).getString()); });
  return levels;
}

Node RunStore::checked_json(const std::string& column, const std::string& checksum,
                            const std::string& what) const {
  Node stored;
  database_->one_row("SELECT " + column + ", " + checksum + " FROM job", [&](Database::Row& row) {
    if (!row.isColumnNull(0) || !row.isColumnNull(1)) {
      const std::string text = row.getColumn(0).getString();
      stored = crc_of(text) == row.getColumn(1).getInt64() ? parse_json(text, database_->name())
                                                           : throw damage(*database_, what);
    }
  });
  return stored;
}

Job RunStore::job() const {
  JobRecord record{"", levels()};
  database_->one_row("SELECT config, job_crc FROM job", [&](Database::Row& row) {
    record.config = row.getColumn(0).getString();
    if (record.crc() != row.getColumn(1).getInt64()) {
      throw damage(*database_, "job");
    }
  });
  return job_in_record(record, database_->name());
}

const Algorithm& RunStore::searched_by() const {
  const Node config = parse_json(database_->text("SELECT config FROM job"), database_->name());
  return find_algorithm(config.at("search").at("algorithm").text());
}

std::string RunStore::identity() const { return database_->text("SELECT identity FROM job"); }

std::optional<Invocation> RunStore::invocation() const {
  const std::string text =
      format() < run_format ? "" : database_->text("SELECT invocation FROM job");
  if (text.empty()) {
    return std::nullopt;
  }
  const Node stored = parse_json(text, database_->name());
  std::error_code if_missing;
  const std::filesystem::path folder = std::filesystem::path(database_->name()).parent_path();
  const std::filesystem::path config = folder / stored.at("config").text();
  Invocation invocation{
      (std::filesystem::proximate(config.parent_path(), if_missing) / config.filename())
          .lexically_normal()};
  for (const Node& setting : stored.at("settings").items()) {
    invocation.settings.push_back(setting.text());
  }
  return std::filesystem::is_regular_file(invocation.config, if_missing) ? std::optional(invocation)
                                                                         : std::nullopt;
}

std::int64_t RunStore::rules_version() const {
  return database_->whole("SELECT rules_version FROM job");
}

std::optional<std::string> RunStore::other_rules_notice(const Job& job) const {
  const std::int64_t version = rules_version();
  if (version == job.backend->rules_version) {
    return std::nullopt;
  }
  return fmt::format(
      "this run was made under version {} of the {} rules, and this Brood has version {}", version,
      job.subject(), job.backend->rules_version);
}

std::vector<GenerationBest> RunStore::bests_after(std::int64_t known) const {
  std::vector<GenerationBest> bests;
  database_->each_row(
      "SELECT generation, rung, score, genome FROM generations CROSS JOIN candidates USING "
      "(generation) WHERE generation > ? AND rank = 1 ORDER BY generation",
      {known}, [&](Database::Row& row) {
        bests.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getUInt(),
                         row.getColumn(2).getDouble(), row.getColumn(3).getString()});
      });
  return bests;
}

std::vector<Milestone> RunStore::history() const {
  std::vector<Milestone> history;
  database_->each_row("SELECT episodes, rung, progress FROM generations ORDER BY generation", {},
                      [&](Database::Row& row) {
                        history.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getUInt(),
                                           numbers_from(parse_json(row.getColumn(2).getString(),
                                                                   database_->name()))});
                      });
  return history;
}

std::optional<RunResult> RunStore::result() const {
  const Node stored = checked_json("verdict", "verdict_crc", "result");
  if (stored.kind() == Node::Kind::null) {
    return std::nullopt;
  }
  return result_from(needs_migration(stored) ? migrated(stored, job()) : stored);
}

std::vector<Member> RunStore::champions() const {
  if (std::optional<RunResult> measured = result()) {
    return std::move(measured->members);
  }
  const Node chosen = format() > 1 ? checked_json("chosen", "chosen_crc", "champion") : Node();
  return chosen.kind() == Node::Kind::null ? std::vector<Member>()
                                           : each_of(chosen, unmeasured_member_from);
}

bool RunStore::finished() const { return database_->whole("SELECT finished FROM job") == 1; }

// Each chunk is read by itself, so that a slow visitor does not keep a writer waiting.
void RunStore::each_chunk(const std::function<void(std::string_view)>& visit) const {
  for (std::int64_t last = 0, before = -1; format() > 1 && last != before;) {
    before = last;
    std::string packed;
    database_->each_row(
        "SELECT last_block, blocks FROM episodes WHERE last_block > ? ORDER BY last_block LIMIT 1",
        {before}, [&](Database::Row& row) {
          last = row.getColumn(0).getInt64();
          packed = row.getColumn(1).getString();
        });
    if (last != before) {
      std::string blocks;
      try {
        blocks = decompress(packed, largest_chunk);
      } catch (const std::runtime_error&) {
        throw damage(*database_, "episode log");
      }
      visit(blocks);
    }
  }
}

}  // namespace brood
