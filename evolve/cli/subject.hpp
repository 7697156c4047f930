// What the commands that play a job without searching share.
#pragma once

#include "evolve/backends/workers.hpp"
#include "evolve/cli/job_arguments.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood::cli {

/// Throws InputError if it is for another arena than the job is.
void expect_same_subject(const Arguments& arguments, const Job& job,
                         const Personality& personality);

/// `--member` picks a rung of a ladder, a member of the personality, or both.
std::optional<Personality> personality_of(const Arguments& arguments, const Job& job);
/// With no personality, it is the baseline.
Genome genome_to_play(const Arguments& arguments, const Job& job,
                      const std::optional<Personality>& given);

/// What is to be measured.
struct Subject {
  explicit Subject(const Arguments& arguments) : Subject(arguments, quiet_job_of(arguments)) {}
  /// `loaded` is what `quiet_job_of` has given.
  Subject(const Arguments& arguments, Job loaded);

  Job job;
  Rung rung;
  Genome genome;
};

/// The job's workers, once its backend has been tried.
class EpisodeRunner {
 public:
  /// It says how long the `work` will take.
  EpisodeRunner(const Arguments& arguments, Job& job, Workload work);

  Scheduler& scheduler() { return scheduler_; }
  /// Tells of any doubts about the game, and gives all the episodes that have been played.
  [[nodiscard]] std::int64_t finish() const;

 private:
  SmokeTest smoke_test_;
  GameLog log_;
  Workers workers_;
  Scheduler scheduler_;
};

}  // namespace brood::cli
