// A run's database; docs/formats.md describes its tables.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "evolve/project/job/job.hpp"
#include "evolve/project/store/database.hpp"

namespace brood {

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

class RunStore {
 public:
  /// Writes a new store, which appears whole or not at all.
  static void create(const std::filesystem::path& path, const Job& job);

  /// Throws InputError if the file is damaged or of a newer format. A writer keeps other writers
  /// away itself. A reader changes nothing, and should not stay open for long.
  explicit RunStore(const std::filesystem::path& path, Access access = Access::read);
  RunStore(const RunStore&) = delete;
  RunStore& operator=(const RunStore&) = delete;
  ~RunStore();

  [[nodiscard]] Job job() const;
  /// Drawn by chance when the run was made. It decides nothing in the search.
  [[nodiscard]] std::string identity() const;
  /// A sentence on the rules that made the run, if they are not today's.
  [[nodiscard]] std::optional<std::string> other_rules_notice(const Job& job) const;
  /// Throws InputError if the arena's rules have changed since the run began.
  void expect_todays_rules(const Job& job) const;
  /// For each generation so far.
  [[nodiscard]] std::vector<Milestone> history() const;
  /// For each generation after the first `known`.
  [[nodiscard]] std::vector<GenerationBest> bests_after(std::int64_t known) const;
  /// Nothing before the first generation has ended.
  [[nodiscard]] std::optional<Checkpoint> checkpoint() const;
  /// How the run last ended, if it has.
  [[nodiscard]] std::optional<RunResult> result() const;
  /// Whether it has ended under its present budget.
  [[nodiscard]] bool finished() const;

  /// For a finished run whose writer was killed while it closed the store. It is one file again
  /// once this object goes.
  void settle() { writing_ = true; }
  /// Call before the first save.
  void begin_writing(const Job& job);
  void save(const Checkpoint& checkpoint, const Generation& generation);
  void save(const RunResult& result, bool finished);
  /// For a finished run that was measured again. It stays finished, with the old result or the new.
  void replace_result(const Job& job, const RunResult& result);

 private:
  void save_job(const Job& job);

  std::string name_;
  Database database_;
  bool writing_ = false;
};

}  // namespace brood
