// Rows that the terminal and the report both show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

struct TableCell {
  TableCell() = default;
  TableCell(std::string main, std::string small = {}, std::optional<Status> shown = {})
      : text(std::move(main)), aside(std::move(small)), status(shown) {}
  TableCell(const char* main) : text(main) {}

  /// With any aside in brackets.
  [[nodiscard]] std::string plain() const {
    return aside.empty() ? text : text + " (" + aside + ")";
  }

  std::string text;
  std::string aside;             // such as a unit, or an interval
  std::optional<Status> status;  // for its colour
};

using TableRow = std::vector<TableCell>;
/// It begins with its row of headings, unless it is empty.
using Table = std::vector<TableRow>;

}  // namespace brood
