#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace brood {

/// Some bytes of a file, and those that take their place.
struct Edit {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string bytes;
  std::string name = {};  // of what it changes
};

/// The edits must be in the order of the file, and must not overlap.
std::string edited(std::string_view text, const std::vector<Edit>& edits);

/// A unified diff with no lines of context. Of a very long line, it shows each edit by itself.
std::string diff_text(const std::string& file, std::string_view text,
                      const std::vector<Edit>& edits);

}  // namespace brood
