// The gallery: the toolkit's techniques, one at a time.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "sim/gallery/exhibit.hpp"

namespace brood::gallery {

struct Entry {
  std::string_view name;  // of its GIF too
  std::string_view caption;
  std::string_view keys;
  std::string_view script;  // the keys that its GIF types, at even intervals
  std::unique_ptr<Exhibit> (*make)();
};

std::span<const Entry> entries();

/// An exhibit that is running. Its marker roams by itself until an arrow key is first held.
class Showing {
 public:
  explicit Showing(const Entry& entry);

  /// `arrows` is -1, 0 or 1 on each axis, and `typed` is 0 or a key.
  void step(Cell arrows, char typed);

  /// The exhibit above its caption.
  [[nodiscard]] Picture picture() const;
  [[nodiscard]] const Entry& entry() const { return *entry_; }
  [[nodiscard]] const ExhibitInput& input() const { return input_; }

 private:
  const Entry* entry_;
  std::unique_ptr<Exhibit> exhibit_;
  ExhibitInput input_{-1, {}, 0};
  bool steered_ = false;
};

/// A quarter of a minute of an exhibit, each pixel `scale` across.
std::string gif_of(const Entry& entry, int scale);

}  // namespace brood::gallery
