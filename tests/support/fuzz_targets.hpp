// The parsers that Brood has of its own, each with what must hold of any input.
#pragma once

#include <string_view>
#include <vector>

#include "support/names.hpp"

namespace brood::test {

struct FuzzTarget {
  std::string_view name;
  /// Reads the bytes, and puts what it has read to use. It throws InputError to refuse them, and
  /// anything else on finding a fault.
  void (*feed)(std::string_view bytes);
  /// Sound inputs, to mutate.
  Names (*samples)();
};

const std::vector<FuzzTarget>& fuzz_targets();

}  // namespace brood::test
