#include "evolve/project/job/job_record.hpp"

#include "evolve/project/job/config.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "sim/level/level_record.hpp"
#include "support/codecs.hpp"
#include "support/document/json.hpp"

namespace brood {

std::int64_t JobRecord::crc() const {
  std::uint32_t so_far = crc_of(config);
  for (const std::string& level : levels) {
    so_far = crc_of(level, so_far);
  }
  return so_far;
}

JobRecord record_of(const Job& job) {
  JobRecord record{json_text(describe_job(job)), {}};
  for (const Level& level : job.backend->maps) {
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
  return read_job(config,
                  [&](const Node& name, const Names& /*walls*/) {
                    return parse_level_record(
                        next < record.levels.size() ? record.levels[next++] : "", name.text());
                  },
                  {}, {.as_it_is = true});
}

std::shared_ptr<WorkerPool> pool_for_job(const Names& texts, WorkerCount workers, GameLog& log) {
  struct JobAtWork {
    Job job;
    std::unique_ptr<WorkerPool> pool = {};
  };
  const auto owner = std::make_shared<JobAtWork>(JobAtWork{
      job_in_record({texts.at(0), {texts.begin() + 1, texts.end()}}, "the job from rank 0")});
  owner->pool = owner->job.backend->start(owner->job.plan, workers, log);
  return {owner, owner->pool.get()};
}

}  // namespace brood
