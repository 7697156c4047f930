#pragma once

#include "evolve/project/run/config_file.hpp"
#include "tests/support/folders.hpp"

namespace brood::test {

/// A job whose second line is the first of those `genes`, and whose game is never started.
inline Job bound_job(const Scratch& scratch, const std::string& genes,
                     const DataAccess& access = {}) {
  return load_job(
      scratch.write("job.toml",
                    "[genes]\n" + genes + "\n[game]\ncommand = ['none']\n[goal]\nmaximize = 'x'\n"),
      {}, access);
}

}  // namespace brood::test
