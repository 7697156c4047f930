#include "evolve/job/job_record.hpp"

#include "evolve/document/json.hpp"
#include "evolve/job/config.hpp"
#include "sim/level/level_record.hpp"

namespace brood {

JobRecord record_of(const Job& job) {
  JobRecord record{json_text(describe_job(job)), {}};
  for (const Level& level : job.levels) {
    record.levels.push_back(level_record(level));
  }
  return record;
}

Job job_in_record(const JobRecord& record, const std::string& source) {
  std::size_t next = 0;
  return read_job(parse_json(record.config, source), [&](const Node& name, const Names& /*walls*/) {
    return parse_level_record(next < record.levels.size() ? record.levels[next++] : "",
                              name.text());
  });
}

}  // namespace brood
