#pragma once

#include <string>

#include "evolve/output/terminal/printing.hpp"
#include "tests/support/process.hpp"

namespace brood::test {

/// The path of a ready job, as a word of a command.
inline std::string ready(std::string_view arena) {
  return shell_word(source_folder / "configs" / (std::string(arena) + ".toml"));
}

/// A short run, whose JSON it returns.
inline Node evolve_briefly(const Scratch& scratch,
                           const std::string& more = "--out run --budget 1000",
                           std::string_view arena = "dungeon") {
  return shell(scratch, "brood evolve " + ready(arena) + " --json --set holdout=200 " + more)
      .json();
}

inline bool found_gain(const Node& result) {
  return result.at("gain").at("mean").number() > result.at("gain").at("ci95").number();
}

}  // namespace brood::test
