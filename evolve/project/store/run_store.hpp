// Reading a run's database. docs/formats.md describes its tables.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "evolve/project/job/job.hpp"

namespace brood {

class Database;

inline constexpr int run_format = 2;
inline constexpr int run_application_id = 0x62726F64;  // "brod"

struct Milestone {
  std::int64_t episodes = 0;  // of all rungs
  std::size_t rung = 0;
  std::vector<double> progress;
};

/// The candidate that ranked first in a generation.
struct GenerationBest {
  std::int64_t generation = 0;
  std::size_t rung = 0;
  double score = 0;    // on the search's own episodes
  std::string stored;  // its genome, unread, as most are never asked for

  /// Throws InputError if it is damaged.
  [[nodiscard]] Genome genome() const;
};

/// How a run's job was read. Brood only prints it, in the commands that it suggests.
struct Invocation {
  std::filesystem::path config;
  Names settings = {};  // each KEY=VALUE that followed a --set
};

/// Reads a store of any format. It changes nothing, but to undo a save that was killed halfway. It
/// holds no lock between two calls.
class RunStore {
 public:
  /// Throws InputError if the file is damaged or of a newer format.
  explicit RunStore(const std::filesystem::path& path);
  RunStore(const RunStore&) = delete;
  RunStore& operator=(const RunStore&) = delete;
  ~RunStore();

  [[nodiscard]] Job job() const;
  /// The search that has made the run. Another may serve its job today.
  [[nodiscard]] const Algorithm& searched_by() const;
  /// Drawn by chance when the run was made. It decides nothing in the search.
  [[nodiscard]] std::string identity() const;
  /// Its config's path is from the current folder. Nothing if no file is there now, or if the run
  /// has kept none.
  [[nodiscard]] std::optional<Invocation> invocation() const;
  /// That of the rules that made the run.
  [[nodiscard]] std::int64_t rules_version() const;
  /// A sentence on the rules that made the run, if they are not today's.
  [[nodiscard]] std::optional<std::string> other_rules_notice(const Job& job) const;
  /// For each generation so far.
  [[nodiscard]] std::vector<Milestone> history() const;
  /// For each generation after the first `known`.
  [[nodiscard]] std::vector<GenerationBest> bests_after(std::int64_t known) const;
  /// The last that has been measured, if there is one. Its study may be still to come.
  [[nodiscard]] std::optional<RunResult> result() const;
  /// The members of that result. Before there is one, those that the playoff has chosen, if it has.
  [[nodiscard]] std::vector<Member> champions() const;
  /// Whether it has ended under its present budget.
  [[nodiscard]] bool finished() const;

  /// Visits the part of the episode log that has been folded into the store, a run of blocks at a
  /// time.
  void each_chunk(const std::function<void(std::string_view blocks)>& visit) const;

 protected:
  explicit RunStore(std::unique_ptr<Database> database);

  [[nodiscard]] std::int64_t format() const;
  [[nodiscard]] Names levels() const;
  /// The JSON in a column of the job's row, checked against the checksum in another. It is null if
  /// both are.
  [[nodiscard]] Node checked_json(const std::string& column, const std::string& checksum,
                                  const std::string& what) const;

  std::unique_ptr<Database> database_;
};

}  // namespace brood
