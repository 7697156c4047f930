#include "evolve/data/decimal_marks.hpp"

namespace brood {

void DecimalMarks::note(std::string_view key, std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  if (mark != std::string_view::npos && !may_part_thousands(text) &&
      read_number_text(text, DecimalMark::unknown)) {
    Seen& seen = seen_[reach_ == Reach::file ? "" : key];
    (text[mark] == '.' ? seen.point : seen.comma) = true;
  }
}

DecimalMark DecimalMarks::mark_for(std::string_view key) const {
  const auto seen = seen_.find(reach_ == Reach::file ? "" : key);
  if (seen == seen_.end()) {
    return reach_ == Reach::file ? DecimalMark::unknown : DecimalMark::point;
  }
  if (seen->second.point && seen->second.comma) {
    return DecimalMark::unknown;
  }
  return seen->second.point ? DecimalMark::point : DecimalMark::comma;
}

}  // namespace brood
