// Numbers as data files have them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace brood {

enum class DecimalMark : std::uint8_t {
  point,
  comma,
  unknown,  // so 1.200 and 1,200 could each be either
};

struct WrittenNumber {
  double value = 0;
  int decimals = 0;  // as it is written, so 1.50 has two and 1e-3 has three
};

/// Nothing unless it is one finite number, in a file that has this mark.
std::optional<WrittenNumber> read_number_text(std::string_view text, DecimalMark mark);

/// Whether its one point or comma could part thousands as well as decimals, as in 1,200.
bool may_part_thousands(std::string_view text);

/// The nearest number with so many decimals. A half goes away from zero.
double rounded_to(double value, int decimals);

/// In plain digits, with at least so many decimals, and more if the value needs them.
std::string number_with_decimals(double value, int decimals);

}  // namespace brood
