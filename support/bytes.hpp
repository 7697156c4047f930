// Numbers as they lie in memory, and rows of them, each after its length in four bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace brood {

static_assert(std::endian::native == std::endian::little, "Stored bytes are little-endian.");

class ByteWriter {
 public:
  template <class Value>
  requires std::is_arithmetic_v<Value> || std::is_enum_v<Value> ByteWriter& put(Value value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }

  /// A string, or a vector of numbers.
  template <class Row>
  ByteWriter& put_row(const Row& row) {
    put(static_cast<std::uint32_t>(row.size()));
    bytes.append(reinterpret_cast<const char*>(row.data()),
                 row.size() * sizeof(typename Row::value_type));
    return *this;
  }

  std::string bytes;
};

/// It throws std::length_error if the bytes run out.
class ByteReader {
 public:
  /// `bytes` must outlive it.
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  template <class Value>
  Value take() {
    Value value{};
    std::memcpy(&value, take_bytes(sizeof value).data(), sizeof value);
    return value;
  }

  template <class Row = std::string>
  Row take_row() {
    const std::size_t count = take<std::uint32_t>();
    const std::string_view bytes = take_bytes(count * sizeof(typename Row::value_type));
    Row row(count, {});
    bytes.copy(reinterpret_cast<char*>(row.data()), bytes.size());
    return row;
  }

 private:
  std::string_view take_bytes(std::size_t count) {
    if (count > rest_.size()) {
      throw std::length_error("a record is cut short");
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest_;
};

}  // namespace brood
