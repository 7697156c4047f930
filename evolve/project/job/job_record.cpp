#include "evolve/project/job/job_record.hpp"

#include "evolve/project/job/config.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "sim/level/level_record.hpp"
#include "support/document/json.hpp"

namespace brood {

JobRecord record_of(const Job& job) {
  JobRecord record{json_text(describe_job(job)), {}};
  for (const Level& level : job.levels) {
    record.levels.push_back(level_record(level));
  }
  return record;
}

Job job_in_record(const JobRecord& record, const std::string& source) {
  Node config = parse_json(record.config, source);
  if (config.find("game") != nullptr) {
    config.set("genes", with_stored_paths(config.at("genes")));
  }
  std::size_t next = 0;
  return read_job(config, [&](const Node& name, const Names& /*walls*/) {
    return parse_level_record(next < record.levels.size() ? record.levels[next++] : "",
                              name.text());
  });
}

}  // namespace brood
