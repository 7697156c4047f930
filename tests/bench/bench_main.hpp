#pragma once

#include <exception>
#include <iostream>

#include "support/names.hpp"

namespace brood {

/// The whole of a benchmark's `main`: it runs with the arguments, and an error ends it with 1.
inline int bench_main(void (*run)(const Names&), int count, char** words) {
  try {
    run({words + 1, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << words[0] << ": " << error.what() << '\n';
    return 1;
  }
}

}  // namespace brood
