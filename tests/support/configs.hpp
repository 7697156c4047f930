// Jobs from the text of a config.
#pragma once

#include <algorithm>

#include "evolve/project/run/config_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

inline Job job_from(const std::string& text, const Names& settings = {}) {
  const Scratch scratch;
  scratch.write("room.txt", "P..G..E\n");
  std::vector<Override> overrides;
  std::transform(settings.begin(), settings.end(), std::back_inserter(overrides), Override::parse);
  return load_job(scratch.write("job.toml", text), overrides);
}

inline std::string config_refusal(const std::string& text, const Names& settings = {}) {
  return refusal_of([&] { job_from(text, settings); });
}

}  // namespace brood::test
