#pragma once

#include <rapidcheck.h>

#include <cstdlib>

#include "tests/support/test.hpp"

namespace brood::test {

/// Checks a RapidCheck property, on the same cases every time.
template <class Property>
void check_property(const Property& property) {
  setenv("RC_PARAMS", "seed=20 max_success=500", 1);
  CHECK(rc::check(property));
}

/// From `low` to `high`, both included, whatever size RapidCheck has reached.
inline int any_between(int low, int high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

}  // namespace brood::test
