// Reading JSON that anyone may have written, in bounded time and memory. `Json` is nlohmann's,
// whose own hook for such checks takes time by the square of a list's length.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace brood {

/// Throws std::length_error if `text` has over so many `millions` of the `marks`. Each stands for
/// one of `what`, which costs far more in memory than in the file.
inline void expect_few(std::string_view text, std::string_view marks, std::ptrdiff_t millions,
                       const std::string& what) {
  std::ptrdiff_t count = 0;
  for (const char mark : marks) {
    count += std::count(text.begin(), text.end(), mark);
  }
  if (count > millions * 1'000'000) {
    throw std::length_error("it is over the limit of " + std::to_string(millions) + " million " +
                            what);
  }
}

/// Calls `visit` on each real, since turning a huge one into a whole number is undefined. Throws
/// std::length_error if values nest too deep.
template <class Json, class Visit>
void each_real(Json& json, const Visit& visit, int depth = 0) {
  if (depth == 128) {
    throw std::length_error("its values nest past the limit of 128 deep");
  }
  if (json.is_number_float()) {
    visit(json);
  } else if (json.is_structured()) {
    for (Json& value : json) {
      each_real(value, visit, depth + 1);
    }
  }
}

}  // namespace brood
