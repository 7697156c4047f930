#include "evolve/genes/table_entry.hpp"

#include <iterator>
#include <numeric>

namespace brood {

// Rounding the running sum keeps the total exact.
void set_entry(std::span<std::int32_t> table, std::size_t part, std::int32_t value) {
  const std::int32_t total = std::accumulate(table.begin(), table.end(), 0);
  const bool even = table[part] == total;
  const std::int64_t before = even ? std::ssize(table) - 1 : total - table[part];
  std::int64_t running = 0;
  std::int32_t given = 0;
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (i != part) {
      running += even ? 1 : table[i];
      table[i] =
          static_cast<std::int32_t>((running * (total - value) + before / 2) / before) - given;
      given += table[i];
    }
  }
  table[part] = value;
}

}  // namespace brood
