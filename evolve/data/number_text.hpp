// Numbers as data files have them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "evolve/data/data_tree.hpp"

namespace brood {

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

/// Finds a file's mark from its values.
class DecimalMarks {
 public:
  void note(std::string_view text);
  /// It gives the `usual` one if no value tells.
  [[nodiscard]] DecimalMark mark(DecimalMark usual) const;

 private:
  std::size_t points_ = 0;
  std::size_t commas_ = 0;
};

}  // namespace brood
