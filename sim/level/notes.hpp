#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/level/level.hpp"

namespace brood {

/// A reader's notes. Only the first of each kind is spelt out, so that a large map gives few.
class Notes {
 public:
  /// `kind` is a literal, which the user never sees.
  void add(std::string_view kind, const std::string& text) {
    const auto same = std::find_if(entries_.begin(), entries_.end(),
                                   [&](const Entry& entry) { return entry.kind == kind; });
    if (same == entries_.end()) {
      entries_.push_back({kind, text});
    } else {
      ++same->more;
    }
  }

  void give_to(Level& level) const {
    for (const Entry& entry : entries_) {
      level.note(entry.text +
                 (entry.more == 0 ? "" : " (and " + std::to_string(entry.more) + " more like it)"));
    }
  }

 private:
  struct Entry {
    std::string_view kind;
    std::string text;
    std::int64_t more = 0;
  };

  std::vector<Entry> entries_;
};

}  // namespace brood
