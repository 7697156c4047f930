#pragma once

#include "tests/support/commands.hpp"

namespace brood::test {

/// A folder with the jobs of tests/inputs/jobs, whose game notes each request in a file.
class Jobs : public Scratch {
 public:
  Jobs() { std::filesystem::copy(source_folder / "tests/inputs/jobs", path()); }

  [[nodiscard]] Ended brood(const std::string& arguments) const {
    std::filesystem::remove(*this / "requests");
    return shell(*this, "brood " + arguments);
  }
  /// Those of the last command.
  [[nodiscard]] std::int64_t requests() const { return lines_in(text_of(*this / "requests")); }
};

inline double figure(const Node& estimate, std::string_view key = "mean") {
  return estimate.at(key).number();
}

}  // namespace brood::test
