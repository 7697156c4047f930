#include "evolve/project/store/run_store.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <random>
#include <thread>

#include "evolve/project/job/config.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/project/store/migration.hpp"
#include "evolve/project/store/stored_lists.hpp"
#include "evolve/project/store/stored_values.hpp"
#include "support/codecs.hpp"
#include "support/document/json.hpp"
#include "support/names.hpp"
#include "support/system/posix.hpp"

namespace brood {
namespace {

constexpr int format = 1;
constexpr int application_id = 0x62726F64;  // "brod"

constexpr std::array schema{
    "CREATE TABLE job (identity TEXT NOT NULL, config TEXT NOT NULL, job_crc INTEGER NOT NULL,"
    " rules_version INTEGER NOT NULL, search_state TEXT, state_crc INTEGER, verdict TEXT,"
    " verdict_crc INTEGER, finished INTEGER NOT NULL DEFAULT 0)",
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
  std::string text = fmt::format(FMT_COMPILE("[{}]"), fmt::join(items, ","));
  for (std::size_t at = 0; (at = text.find("nan", at)) != std::string::npos;) {
    text.replace(at, 3, "null");  // JSON's word for a metric that was never reported
  }
  return text;
}

/// The one row that a query must give.
Database::Row row_of(const Database& database, std::string_view sql, const std::string& name) {
  const std::vector<Database::Row> rows = database.run(sql);
  if (rows.size() != 1) {
    throw InputError({name}, "this run's store is damaged: a row is missing");
  }
  return rows[0];
}

Names levels_in(const Database& database) {
  Names levels;
  for (Database::Row& row : database.run("SELECT cells FROM levels ORDER BY position")) {
    levels.push_back(std::move(row[0]));
  }
  return levels;
}

// SQLite notices damage to its own structure, but not a changed digit in a row.
std::int64_t crc_of_record(const JobRecord& record) {
  std::uint32_t crc = crc_of(record.config);
  for (const std::string& level : record.levels) {
    crc = crc_of(level, crc);
  }
  return crc;
}

std::int64_t crc_of_checkpoint(const Checkpoint& checkpoint, std::string_view state) {
  const Counters& at = checkpoint.counters;
  return crc_of(fmt::format("{} {} {} {} {} {}", at.generations, at.episodes, at.scenarios,
                            at.failures, checkpoint.least_budget, hex_text(checkpoint.digest)),
                crc_of(state));
}

void expect_crc(std::int64_t found, const std::string& stored, const std::string& what,
                const std::string& name) {
  if (std::to_string(found) != stored) {
    throw InputError({name}, "this run's store is damaged: its " + what + " fails its checksum");
  }
}

std::int64_t whole_in(const std::string& text) { return std::strtoll(text.c_str(), nullptr, 10); }

std::string new_identity() {
  std::random_device device;
  std::string identity;
  for (int part = 0; part < 4; ++part) {
    identity += fmt::format("{:08x}", device());
  }
  return identity;
}

}  // namespace

Genome GenerationBest::genome() const {
  return genome_from(parse_json(stored, "generation " + std::to_string(generation)));
}

void RunStore::create(const std::filesystem::path& path, const Job& job) {
  const std::filesystem::path draft = path.string() + ".part";
  try {
    Database database(draft, Access::write);
    database.run("PRAGMA journal_mode = MEMORY");  // a draft that fails is thrown away
    database.transaction([&] {
      database.run(fmt::format("PRAGMA application_id = {}", application_id));
      database.run(fmt::format("PRAGMA user_version = {}", format));
      for (const char* table : schema) {
        database.run(table);
      }
      const JobRecord record = record_of(job);
      database.run("INSERT INTO job (identity, config, job_crc, rules_version) VALUES (?, ?, ?, ?)",
                   {new_identity(), record.config, crc_of_record(record),
                    job.arena != nullptr ? job.arena->rules_version : 0});
      for (const std::string& level : record.levels) {
        database.run("INSERT INTO levels (cells) VALUES (?)", {level});
      }
    });
  } catch (const WriteFailure& error) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::runtime_error("cannot begin the run: " + error.cause);
  }
  std::filesystem::rename(draft, path);
}

RunStore::RunStore(const std::filesystem::path& path, Access access)
    : name_(path.string()), database_(path, access) {
  if (row_of(database_, "PRAGMA application_id", name_)[0] != std::to_string(application_id)) {
    throw InputError({name_}, "this is not a run's store, or it is damaged");
  }
  const long long stored = whole_in(row_of(database_, "PRAGMA user_version", name_)[0]);
  if (stored > format) {
    throw newer_format({name_}, "run", stored, format);
  }
  if (access == Access::write && row_of(database_, "PRAGMA quick_check(1)", name_)[0] != "ok") {
    throw InputError({name_}, "this run's store is damaged: its pages do not fit together");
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
  const Database::Row row = row_of(database_, "SELECT config, job_crc FROM job", name_);
  const JobRecord record{row[0], levels_in(database_)};
  expect_crc(crc_of_record(record), row[1], "job", name_);
  return job_in_record(record, name_);
}

std::string RunStore::identity() const {
  return row_of(database_, "SELECT identity FROM job", name_)[0];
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
    bests.push_back({whole_in(row[0]), static_cast<std::size_t>(whole_in(row[1])),
                     parse_json(row[2], name_).number(), std::move(row[3])});
  }
  return bests;
}

std::vector<Milestone> RunStore::history() const {
  std::vector<Milestone> history;
  for (const Database::Row& row :
       database_.run("SELECT episodes, rung, progress FROM generations ORDER BY generation")) {
    history.push_back({whole_in(row[0]), static_cast<std::size_t>(whole_in(row[1])),
                       numbers_from(parse_json(row[2], name_))});
  }
  return history;
}

std::optional<Checkpoint> RunStore::checkpoint() const {
  const Database::Row row =
      row_of(database_,
             "SELECT generation, episodes, trials, failures, digest, search_state, least_budget,"
             " state_crc FROM job LEFT JOIN generations ORDER BY generation DESC LIMIT 1",
             name_);
  if (row[0].empty() && row[7].empty()) {
    return std::nullopt;
  }
  Checkpoint checkpoint{{whole_in(row[0]), whole_in(row[1]), whole_in(row[2]), whole_in(row[3])},
                        std::strtoull(row[4].c_str(), nullptr, 16),
                        {},
                        whole_in(row[6])};
  expect_crc(crc_of_checkpoint(checkpoint, row[5]), row[7], "last generation", name_);
  checkpoint.state = numbers_from(parse_json(row[5], name_));
  return checkpoint;
}

std::optional<RunResult> RunStore::result() const {
  const Database::Row row = row_of(database_, "SELECT verdict, verdict_crc FROM job", name_);
  if (row[0].empty() && row[1].empty()) {
    return std::nullopt;
  }
  expect_crc(crc_of(row[0]), row[1], "result", name_);
  const Node stored = parse_json(row[0], name_);
  return result_from(needs_migration(stored) ? migrated(stored, job()) : stored);
}

bool RunStore::finished() const {
  return row_of(database_, "SELECT finished FROM job", name_)[0] == "1";
}

void RunStore::begin_writing(const Job& job) {
  writing_ = true;
  if (!is_on_a_network(name_)) {  // where WAL's shared memory is not shared
    database_.run("PRAGMA journal_mode = WAL");
    database_.run("PRAGMA synchronous = NORMAL");
  }
  // A result is migrated by the job that made it, so that must be done before the job changes.
  if (const std::optional<RunResult> earlier = result()) {
    save(*earlier, finished());
  }
  save_job(job);
}

void RunStore::replace_result(const Job& job, const RunResult& result) {
  writing_ = true;
  database_.transaction([&] {
    save_job(job);
    save(result, true);
  });
}

void RunStore::save_job(const Job& job) {
  const JobRecord record{json_text(describe_job(job)), levels_in(database_)};
  database_.run("UPDATE job SET config = ?, job_crc = ?, finished = 0",
                {record.config, crc_of_record(record)});
}

void RunStore::save(const Checkpoint& checkpoint, const Generation& generation) {
  const Counters& counters = checkpoint.counters;
  database_.transaction([&] {
    database_.run("INSERT INTO generations VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  {counters.generations, counters.episodes, counters.scenarios,
                   hex_text(checkpoint.digest), counters.failures, checkpoint.least_budget,
                   static_cast<std::int64_t>(generation.rung), list_text(generation.progress)});
    Database::Statement insert = database_.prepare("INSERT INTO candidates VALUES (?, ?, ?, ?, ?)");
    for (std::int64_t place = 0; place < std::ssize(generation.candidates); ++place) {
      const CandidateStats& candidate = generation.candidates[place];
      insert.run({counters.generations, place + 1, candidate.episodes, generation.scores[place],
                  list_text(candidate.genome)});
    }
    const std::string state = list_text(checkpoint.state);
    database_.run("UPDATE job SET search_state = ?, state_crc = ?",
                  {state, crc_of_checkpoint(checkpoint, state)});
  });
}

void RunStore::save(const RunResult& result, bool finished) {
  const std::string text = json_text(stored_result(result));
  database_.run("UPDATE job SET verdict = ?, verdict_crc = ?, finished = ?",
                {text, std::int64_t{crc_of(text)}, finished ? 1 : 0});
}

}  // namespace brood
