#pragma once

#include <cstdint>

#include "brood/random.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// A running hash of numbers, field by field, so that padding and byte order play no part.
class Checksum {
 public:
  Checksum() = default;
  explicit Checksum(std::uint64_t so_far) : value_(so_far) {}

  template <class... Fields>
  void add(Fields... fields) {
    (add_one(fields), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  template <class Number>
  void add_one(Number number) {
    value_ = detail::scramble(value_ + 1) ^ static_cast<std::uint64_t>(number);
  }
  void add_one(Angle angle) { add_one(angle.raw()); }
  void add_one(Vec2 v) { add(v.x.raw(), v.y.raw()); }

  std::uint64_t value_ = 0;
};

}  // namespace brood
