#pragma once

#include <algorithm>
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

/// The least of runs, whose replays last a few ticks and so are quick to film.
inline void evolve_tiny_run(const Scratch& scratch, const std::string& more = "--out run") {
  scratch.write("short.txt", "PE.......B\n");
  evolve_briefly(
      scratch,
      "--budget 200 --set holdout=8 --set explain=0 --set 'world.levels=[\"short.txt\"]' " + more);
}

/// `command` is an evolve or a resume.
inline std::string digest_of(const Scratch& scratch, const std::string& command) {
  return shell(scratch, command + " --json").json().at("digest").text();
}

inline std::int64_t lines_in(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

inline bool found_gain(const Node& result) {
  return result.at("gain").at("mean").number() > result.at("gain").at("ci95").number();
}

}  // namespace brood::test
