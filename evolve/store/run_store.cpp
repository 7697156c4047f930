#include "evolve/store/run_store.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <thread>

#include "evolve/document/json.hpp"
#include "evolve/job/config.hpp"
#include "evolve/store/stored_values.hpp"
#include "sim/level/level_record.hpp"
#include "sim/support/checksum.hpp"

namespace brood {
namespace {

constexpr int format = 1;
constexpr int application_id = 0x62726F64;  // "brod"

constexpr std::array schema{
    "CREATE TABLE job (config TEXT NOT NULL, rules_version INTEGER NOT NULL,"
    " search_state TEXT, verdict TEXT, finished INTEGER NOT NULL DEFAULT 0)",
    "CREATE TABLE levels (position INTEGER PRIMARY KEY, cells TEXT NOT NULL)",
    "CREATE TABLE generations (generation INTEGER PRIMARY KEY, episodes INTEGER NOT NULL,"
    " trials INTEGER NOT NULL, digest TEXT NOT NULL, failures INTEGER NOT NULL,"
    " least_budget INTEGER NOT NULL, rung INTEGER NOT NULL, progress TEXT NOT NULL)",
    "CREATE TABLE candidates (generation INTEGER, rank INTEGER, episodes INTEGER NOT NULL,"
    " score REAL NOT NULL, genome TEXT NOT NULL, PRIMARY KEY (generation, rank)) WITHOUT ROWID",
};

/// A double is written with the fewest digits that read back to the same bits.
template <class Item>
std::string list_text(const std::vector<Item>& items) {
  return fmt::format(FMT_COMPILE("[{}]"), fmt::join(items, ","));
}

/// The one row that a query must give.
Database::Row row_of(const Database& database, std::string_view sql, const std::string& name) {
  const std::vector<Database::Row> rows = database.run(sql);
  if (rows.size() != 1) {
    throw InputError({name}, "this run's store is damaged: a row is missing");
  }
  return rows[0];
}

}  // namespace

Genome GenerationBest::genome() const {
  return genome_from(parse_json(stored, "generation " + std::to_string(generation)));
}

void RunStore::create(const std::filesystem::path& path, const Job& job) {
  const std::filesystem::path draft = path.string() + ".part";
  {
    Database database(draft, Access::write);
    database.transaction([&] {
      database.run(fmt::format("PRAGMA application_id = {}", application_id));
      database.run(fmt::format("PRAGMA user_version = {}", format));
      for (const char* table : schema) {
        database.run(table);
      }
      database.run(
          "INSERT INTO job (config, rules_version) VALUES (?, ?)",
          {json_text(describe_job(job)), job.arena != nullptr ? job.arena->rules_version : 0});
      for (const Level& level : job.levels) {
        database.run("INSERT INTO levels (cells) VALUES (?)", {level_record(level)});
      }
    });
  }
  std::filesystem::rename(draft, path);
}

RunStore::RunStore(const std::filesystem::path& path, Access access)
    : name_(path.string()), database_(path, access) {
  if (row_of(database_, "PRAGMA application_id", name_)[0] != std::to_string(application_id)) {
    throw InputError({name_}, "this is not a run's store, or it is damaged");
  }
  const long long stored = std::stoll(row_of(database_, "PRAGMA user_version", name_)[0]);
  if (stored > format) {
    throw newer_format({name_}, "run", stored, format);
  }
}

// A store at rest has the plain journal, because one in WAL mode does not open in a read-only
// folder. That change fails while anyone else has it open, as a viewer has for a moment at a time.
RunStore::~RunStore() {
  constexpr int tries = 50;
  for (int tried = 0;
       writing_ && tried < tries && !database_.try_to("PRAGMA journal_mode = DELETE"); ++tried) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

Job RunStore::job() const {
  const Node config = parse_json(row_of(database_, "SELECT config FROM job", name_)[0], name_);
  const std::vector<Database::Row> levels =
      database_.run("SELECT cells FROM levels ORDER BY position");
  std::size_t next = 0;
  return read_job(config, [&](const Node& name, const std::string& /*walls*/) {
    return parse_level_record(next < levels.size() ? levels[next++][0] : "", name.text());
  });
}

std::optional<std::string> RunStore::other_rules_notice(const Job& job) const {
  const std::string version = row_of(database_, "SELECT rules_version FROM job", name_)[0];
  if (job.arena == nullptr || version == std::to_string(job.arena->rules_version)) {
    return std::nullopt;
  }
  return fmt::format(
      "this run was made under version {} of the {} rules, and this Brood has version {}", version,
      job.arena->name, job.arena->rules_version);
}

void RunStore::expect_todays_rules(const Job& job) const {
  if (const std::optional<std::string> notice = other_rules_notice(job)) {
    throw InputError({name_}, *notice + ", so it can be watched and exported but not continued");
  }
}

std::vector<GenerationBest> RunStore::bests_after(std::int64_t known) const {
  std::vector<GenerationBest> bests;
  for (Database::Row& row :
       database_.run("SELECT generation, rung, score, genome FROM generations CROSS JOIN candidates"
                     " USING (generation) WHERE generation > ? AND rank = 1 ORDER BY generation",
                     {known})) {
    bests.push_back({std::stoll(row[0]), std::stoull(row[1]), parse_json(row[2], name_).number(),
                     std::move(row[3])});
  }
  return bests;
}

std::vector<Milestone> RunStore::history() const {
  std::vector<Milestone> history;
  for (const Database::Row& row :
       database_.run("SELECT episodes, rung, progress FROM generations ORDER BY generation")) {
    history.push_back(
        {std::stoll(row[0]), std::stoull(row[1]), numbers_from(parse_json(row[2], name_))});
  }
  return history;
}

std::optional<Checkpoint> RunStore::checkpoint() const {
  const std::vector<Database::Row> rows = database_.run(
      "SELECT generation, episodes, trials, digest, search_state, failures, least_budget"
      " FROM generations, job ORDER BY generation DESC LIMIT 1");
  if (rows.empty()) {
    return std::nullopt;
  }
  const Database::Row& row = rows[0];
  return Checkpoint{
      {std::stoll(row[0]), std::stoll(row[1]), std::stoll(row[2]), std::stoll(row[5])},
      std::stoull(row[3], nullptr, 16),
      numbers_from(parse_json(row[4], name_)),
      std::stoll(row[6])};
}

std::optional<Verdict> RunStore::verdict() const {
  const std::string text = row_of(database_, "SELECT verdict FROM job", name_)[0];
  return text.empty() ? std::nullopt : std::optional(verdict_from(parse_json(text, name_)));
}

bool RunStore::finished() const {
  return row_of(database_, "SELECT finished FROM job", name_)[0] == "1";
}

void RunStore::begin_writing(const Job& job) {
  writing_ = true;
  database_.run("PRAGMA journal_mode = WAL");
  database_.run("PRAGMA synchronous = NORMAL");
  database_.run("UPDATE job SET config = ?, finished = 0", {json_text(describe_job(job))});
}

void RunStore::save(const Checkpoint& checkpoint, const Generation& generation) {
  const Position& position = checkpoint.position;
  database_.transaction([&] {
    database_.run("INSERT INTO generations VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  {position.generations, position.episodes, position.trials,
                   hex_text(checkpoint.digest), position.failures, checkpoint.least_budget,
                   static_cast<std::int64_t>(generation.rung), list_text(generation.progress)});
    Database::Statement insert = database_.prepare("INSERT INTO candidates VALUES (?, ?, ?, ?, ?)");
    for (std::int64_t place = 0; place < std::ssize(generation.standings); ++place) {
      const Standing& standing = generation.standings[place];
      insert.run({position.generations, place + 1, standing.episodes, generation.scores[place],
                  list_text(standing.genome)});
    }
    database_.run("UPDATE job SET search_state = ?", {list_text(checkpoint.state)});
  });
}

void RunStore::save(const Verdict& verdict, bool finished) {
  database_.run("UPDATE job SET verdict = ?, finished = ?",
                {json_text(verdict_node(verdict)), finished ? 1 : 0});
}

}  // namespace brood
