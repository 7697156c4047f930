#include "evolve/project/store/run_writer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <random>

#include "evolve/project/job/config.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/project/store/database.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/stored_lists.hpp"
#include "evolve/project/store/stored_values.hpp"
#include "support/codecs.hpp"
#include "support/document/json.hpp"
#include "support/files.hpp"
#include "support/system/platform.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

namespace fs = std::filesystem;

constexpr const char* episodes_table =
    "CREATE TABLE episodes (last_block INTEGER PRIMARY KEY, blocks BLOB NOT NULL)";

constexpr std::array schema{
    "CREATE TABLE job (identity TEXT NOT NULL, config TEXT NOT NULL, job_crc INTEGER NOT NULL,"
    " rules_version INTEGER NOT NULL, search_state TEXT, state_crc INTEGER, verdict TEXT,"
    " verdict_crc INTEGER, finished INTEGER NOT NULL DEFAULT 0, chosen TEXT, chosen_crc INTEGER,"
    " part INTEGER NOT NULL DEFAULT 0, first_valid_part INTEGER NOT NULL DEFAULT 0,"
    " repeatable INTEGER NOT NULL DEFAULT 1, invocation TEXT NOT NULL DEFAULT '')",
    "CREATE TABLE levels (position INTEGER PRIMARY KEY, cells TEXT NOT NULL)",
    "CREATE TABLE generations (generation INTEGER PRIMARY KEY, episodes INTEGER NOT NULL,"
    " digest TEXT NOT NULL, failures INTEGER NOT NULL, rung INTEGER NOT NULL, progress TEXT NOT "
    "NULL)",
    "CREATE TABLE candidates (generation INTEGER, rank INTEGER, episodes INTEGER NOT NULL,"
    " score REAL NOT NULL, genome TEXT NOT NULL, PRIMARY KEY (generation, rank)) WITHOUT ROWID",
    episodes_table,
};

constexpr std::array from_format_1{
    "ALTER TABLE job ADD COLUMN chosen TEXT",
    "ALTER TABLE job ADD COLUMN chosen_crc INTEGER",
    "ALTER TABLE job ADD COLUMN part INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE job ADD COLUMN first_valid_part INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE job ADD COLUMN repeatable INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE job ADD COLUMN invocation TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE generations DROP COLUMN trials",
    "ALTER TABLE generations DROP COLUMN least_budget",
    episodes_table,
};

const Names give_up_names{"older search", "other rules", "changed game", "unrepeatable game"};

/// A double is written with the fewest digits that read back to the same bits.
template <class Item>
std::string list_text(const std::vector<Item>& items) {
  std::string text = fmt::format(FMT_COMPILE("[{}]"), fmt::join(items, ","));
  for (std::size_t at = 0; (at = text.find("nan", at)) != std::string::npos;) {
    text.replace(at, 3, "null");  // JSON's word for a metric that was never reported
  }
  return text;
}

/// The config's path is from the run's folder, so that the two can be moved together. The link to a
/// config is kept, since the paths in it start from there.
std::string invocation_text(const Invocation& invocation, const fs::path& folder) {
  const fs::path config = fs::absolute(invocation.config);
  const std::string path =
      (fs::proximate(config.parent_path(), fs::absolute(folder)) / config.filename())
          .generic_string();
  return is_utf8(path + joined(invocation.settings, ' '))
             ? compact_json_text(
                   Node::table({{"config", path}, {"settings", Node::list(invocation.settings)}}))
             : "";
}

std::string new_identity() {
  std::random_device device;
  std::string identity;
  for (int part = 0; part < 4; ++part) {
    identity += fmt::format("{:08x}", device());
  }
  return identity;
}

void set_format(Database& database) {
  database.run(fmt::format("PRAGMA user_version = {}", run_format));
}

}  // namespace

void RunWriter::create(const fs::path& path, const Job& job, bool repeatable,
                       const std::optional<Invocation>& invocation) {
  const fs::path draft = path.string().append(draft_suffix);
  try {
    Database database(draft, Database::Access::write);
    database.run("PRAGMA journal_mode = MEMORY");  // a draft that fails is thrown away
    database.transaction([&] {
      database.run(fmt::format("PRAGMA application_id = {}", run_application_id));
      set_format(database);
      for (const char* table : schema) {
        database.run(table);
      }
      const JobRecord record = record_of(job);
      database.run(
          "INSERT INTO job (identity, config, job_crc, rules_version, repeatable, invocation) "
          "VALUES (?, ?, ?, ?, ?, ?)",
          {new_identity(), record.config, record.crc(), job.backend->rules_version,
           repeatable ? 1 : 0, invocation ? invocation_text(*invocation, path.parent_path()) : ""});
      for (const std::string& level : record.levels) {
        database.run("INSERT INTO levels (cells) VALUES (?)", {level});
      }
    });
  } catch (const WriteFailure& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw std::runtime_error("cannot begin the run: " + error.cause);
  }
  rename_file(draft, path);
}

RunWriter::RunWriter(const fs::path& path)
    : RunStore(std::make_unique<Database>(path, Database::Access::write)), path_(path) {
  if (database_->text("PRAGMA quick_check(1)") != "ok") {
    throw InputError({database_->name()},
                     "this run's store is damaged: its pages do not fit together");
  }
  static_cast<void>(champions());  // so that damage to them is found before anything is written
}

SavedSearch RunWriter::saved_search(const Job& job) const {
  if (format() < run_format) {
    return {.given_up = GiveUpCause::older_search};
  }
  const Node stored = checked_json("search_state", "state_crc", "checkpoint");
  SavedSearch saved;
  if (stored.kind() == Node::Kind::null) {
    return saved;
  }
  if (const Node* const cause = stored.find("given_up")) {
    saved.given_up = static_cast<GiveUpCause>(cause->choice(give_up_names, "given_up"));
  } else if (stored.at("search_version").whole() != search_version) {
    saved.given_up = GiveUpCause::older_search;
  } else if (stored.at("rules_version").whole() != job.backend->rules_version) {
    saved.given_up = GiveUpCause::other_rules;
  } else {
    Serializer::load(stored.at("checkpoint"), saved.checkpoint);
    for (const EpisodeRequest& request : saved.checkpoint.in_play) {
      Serializer::expect(job.can_play(request));
    }
  }
  return saved;
}

std::optional<fs::path> RunWriter::upgrade(const Job& job) {
  database_->run("PRAGMA journal_mode = DELETE");
  if (format() == run_format) {
    const std::optional<GiveUpCause> cause = saved_search(job).given_up;
    if (cause &&
        checked_json("search_state", "state_crc", "checkpoint").find("given_up") == nullptr) {
      give_up_search(*cause);
    }
    return std::nullopt;
  }
  const fs::path copy = path_.parent_path() / format_1_copy_file;
  write_file(copy, read_file(path_, fs::file_size(path_)));
  const std::optional<RunResult> earlier = result();
  database_->transaction([&] {
    for (const char* change : from_format_1) {
      database_->run(change);
    }
    set_format(*database_);
    write_given_up(GiveUpCause::older_search);
    if (earlier) {
      save_json("verdict", "verdict_crc", stored_result(*earlier));
    }
  });
  return copy;
}

void RunWriter::save_json(const std::string& column, const std::string& checksum,
                          const Node& value) {
  const std::string text = compact_json_text(value);
  database_->run("UPDATE job SET " + column + " = ?, " + checksum + " = ?",
                 {text, std::int64_t{crc_of(text)}});
}

void RunWriter::save_job(const Job& job) {
  const JobRecord record{json_text(describe_job(job)), levels()};
  database_->run("UPDATE job SET config = ?, job_crc = ?", {record.config, record.crc()});
}

void RunWriter::begin_search(const Job& job, const Checkpoint& from) {
  database_->transaction([&] {
    save_job(job);
    database_->run("UPDATE job SET finished = 0");
    database_->run("DELETE FROM generations WHERE generation > ?", {from.totals.generations});
    database_->run("DELETE FROM candidates WHERE generation > ?", {from.totals.generations});
  });
}

void RunWriter::save(std::span<const GenerationRecord> generations, const Checkpoint* checkpoint,
                     const Job& job) {
  database_->transaction([&] {
    for (const auto& [totals, generation, scores] : generations) {
      database_->run("INSERT INTO generations VALUES (?, ?, ?, ?, ?, ?)",
                     {totals.generations, totals.episodes, hex_text(totals.digest), totals.failures,
                      static_cast<std::int64_t>(generation.rung), list_text(generation.progress)});
      for (std::int64_t index = 0; index < std::ssize(scores); ++index) {
        const CandidateStats& candidate = generation.candidates[index];
        database_->run("INSERT INTO candidates VALUES (?, ?, ?, ?, ?)",
                       {totals.generations, index + 1, candidate.episodes, scores[index],
                        list_text(candidate.genome)});
      }
    }
    if (checkpoint != nullptr) {
      Checkpoint saved = *checkpoint;
      Node state = Node::table(
          {{"search_version", search_version}, {"rules_version", job.backend->rules_version}});
      state.add("checkpoint", Serializer::save(saved));
      save_json("search_state", "state_crc", state);
    }
  });
}

void RunWriter::write_given_up(GiveUpCause cause) {
  save_json("search_state", "state_crc",
            Node::table({{"given_up", give_up_names[static_cast<std::size_t>(cause)]}}));
  database_->run("UPDATE job SET part = part + 1, first_valid_part = part + 1");
}

void RunWriter::give_up_search(GiveUpCause cause) {
  database_->transaction([&] { write_given_up(cause); });
}

Totals RunWriter::totals() const {
  Totals totals;
  database_->each_row(
      "SELECT generation, episodes, failures, digest FROM generations ORDER BY generation DESC "
      "LIMIT 1",
      {}, [&](Database::Row& row) {
        totals = {row.getColumn(0).getInt64(), row.getColumn(1).getInt64(),
                  row.getColumn(2).getInt64(),
                  std::strtoull(row.getColumn(3).getText(), nullptr, 16)};
      });
  const std::optional<RunResult> last = result();
  return last && last->generations == totals.generations
             ? Totals{last->generations, last->episodes, last->search_failures(), last->digest}
             : totals;
}

void RunWriter::save_chosen(const std::vector<Member>& members) {
  save_json("chosen", "chosen_crc", list_of(members, stored_unmeasured_member));
}

void RunWriter::save_result(const Job& job, const RunResult& result) {
  save_json("verdict", "verdict_crc", stored_result(result));
  database_->run("UPDATE job SET chosen = NULL, chosen_crc = NULL, rules_version = ?",
                 {job.backend->rules_version});
}

void RunWriter::save_measured(const Job& job, const RunResult& result) {
  database_->transaction([&] { save_result(job, result); });
}

void RunWriter::withdraw_result() {
  database_->transaction([&] {
    save_chosen(champions());
    database_->run("UPDATE job SET verdict = NULL, verdict_crc = NULL");
  });
}

void RunWriter::save_final(const Job& job, const RunResult& result, bool finished) {
  database_->transaction([&] {
    save_job(job);
    save_result(job, result);
    database_->run("UPDATE job SET finished = ?, part = part + 1", {finished ? 1 : 0});
    if (job.backend->exact) {
      database_->run("DELETE FROM episodes");
    }
  });
}

LogState RunWriter::log_state() const {
  LogState state;
  database_->one_row(
      "SELECT part, first_valid_part, repeatable, (SELECT max(last_block) FROM episodes) FROM job",
      [&](Database::Row& row) {
        state = {row.getColumn(0).getInt64(), row.getColumn(1).getInt64(),
                 row.getColumn(2).getInt() != 0, row.getColumn(3).getInt64()};
      });
  return state;
}

void RunWriter::note_not_repeatable() { database_->run("UPDATE job SET repeatable = 0"); }

void RunWriter::save_chunk(std::int64_t last_block, std::string_view blocks) {
  const std::string packed = compress(blocks);
  database_->run("INSERT INTO episodes VALUES (?, ?)", {last_block, Database::Blob{packed}});
}

}  // namespace brood
