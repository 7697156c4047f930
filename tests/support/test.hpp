// Catch2, and checks on errors.
#pragma once

#include <catch2/catch.hpp>
#include <string>
#include <string_view>

#include "support/input_error.hpp"

namespace brood::test {

/// The message of the InputError that `work` throws.
template <class Work>
std::string refusal_of(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

inline auto has(const std::string& part) {
  return Catch::Matchers::Predicate<std::string>(
      [part](const std::string& text) { return text.find(part) != std::string::npos; },
      "holds \"" + part + "\"");
}

}  // namespace brood::test
