// Writing a run's database.
#pragma once

#include <span>

#include "evolve/project/store/run_store.hpp"
#include "evolve/tuner/loop/evolution.hpp"

namespace brood {

/// Why a run's search cannot go on from where it was.
enum class GiveUpCause : std::uint8_t {
  older_search,
  other_rules,
  changed_game,
  unrepeatable_game
};

struct SavedSearch {
  Checkpoint checkpoint = {};
  std::optional<GiveUpCause> given_up = {};
};

/// What must be known of the episode log to go on with it. A run has a new part after each result,
/// and when its search is given up.
struct LogState {
  std::int64_t part = 0;
  /// Earlier parts were played by another game, or under other rules.
  std::int64_t first_valid_part = 0;
  bool repeatable = true;       // false once the game has given two results for one request
  std::int64_t last_block = 0;  // that has been folded in
};

/// Whoever has one must hold the run's lock. It uses SQLite's rollback journal, which is safe on
/// every file system, and leaves the store one whole file after each change.
class RunWriter : public RunStore {
 public:
  /// Writes a new store, which appears whole or not at all.
  static void create(const std::filesystem::path& path, const Job& job, bool repeatable,
                     const std::optional<Invocation>& invocation);

  /// Throws InputError if the file is damaged or of a newer format.
  explicit RunWriter(const std::filesystem::path& path);

  /// As it would be after `upgrade`.
  [[nodiscard]] SavedSearch saved_search(const Job& job) const;
  /// Brings the store to today's format, and gives up a search that another version has made. Call
  /// it before any of the methods below. It gives the path of the copy that it has kept of an older
  /// store, if it was one.
  std::optional<std::filesystem::path> upgrade(const Job& job);

  /// The run is no longer finished. Generations after the checkpoint are dropped, as they are
  /// played again.
  void begin_search(const Job& job, const Checkpoint& from);
  /// The checkpoint may be null.
  void save(std::span<const GenerationRecord> generations, const Checkpoint* checkpoint,
            const Job& job);
  /// The history and the result stay, but no earlier episode is used again.
  void give_up_search(GiveUpCause cause);
  /// Those of the last generation, or of the result if that came after it.
  [[nodiscard]] Totals totals() const;

  void save_chosen(const std::vector<Member>& members);
  /// A result whose study is still to come.
  void save_measured(const Job& job, const RunResult& result);
  /// For scores that turn out not to hold. The champions stay, as unmeasured ones.
  void withdraw_result();
  /// It also ends this part of the log.
  void save_final(const Job& job, const RunResult& result, bool finished);

  [[nodiscard]] LogState log_state() const;
  void note_not_repeatable();
  /// Adds blocks of the log, of which the last has that number.
  void save_chunk(std::int64_t last_block, std::string_view blocks);

 private:
  void save_job(const Job& job);
  void save_json(const std::string& column, const std::string& checksum, const Node& value);
  void save_result(const Job& job, const RunResult& result);
  void write_given_up(GiveUpCause cause);

  std::filesystem::path path_;
};

}  // namespace brood
