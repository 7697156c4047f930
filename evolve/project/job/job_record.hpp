// A job as plain text that needs no file: what a store keeps, and what other ranks are sent.
#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

struct JobRecord {
  std::string config;  // JSON
  Names levels;

  /// SQLite notices damage to its own structure, but not a changed digit in a row.
  [[nodiscard]] std::int64_t crc() const;
  /// The config, and then the levels.
  [[nodiscard]] Names texts() const {
    Names all{config};
    all.insert(all.end(), levels.begin(), levels.end());
    return all;
  }
};

JobRecord record_of(const Job& job);
/// `source` is what messages call it.
Job job_in_record(const JobRecord& record, const std::string& source);

/// The `PoolFactory` of a worker rank, for a record's `texts`.
std::shared_ptr<WorkerPool> pool_for_job(const Names& texts, WorkerCount workers, GameLog& log);

}  // namespace brood
