// Whether a file parts its decimals by a point or a comma.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "evolve/data/number_text.hpp"

namespace brood {

/// Gathers what the values of a CSV or INI file show. Other formats always have points.
class DecimalMarks {
 public:
  /// How far one value's mark tells of others. Where commas also part lists, as in 1920,1080, it
  /// tells only of its own column or key.
  enum class Reach : std::uint8_t { key, file };

  explicit DecimalMarks(Reach reach = Reach::key) : reach_(reach) {}

  /// `key` must outlive it.
  void note(std::string_view key, std::string_view text);
  [[nodiscard]] DecimalMark mark_for(std::string_view key) const;

 private:
  struct Seen {
    bool point = false;
    bool comma = false;
  };

  Reach reach_;
  std::map<std::string_view, Seen> seen_;
};

}  // namespace brood
