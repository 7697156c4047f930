// A job as plain text that needs no file: what a store keeps, and what other ranks are sent.
#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

struct JobRecord {
  std::string config;  // JSON
  Names levels;
};

JobRecord record_of(const Job& job);
/// `source` is what messages call it.
Job job_in_record(const JobRecord& record, const std::string& source);

}  // namespace brood
