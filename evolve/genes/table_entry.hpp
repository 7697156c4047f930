#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace brood {

/// The other entries of a probability table give way in proportion, so that its total stays exact.
/// If they were all 0, they share alike.
void set_entry(std::span<std::int32_t> table, std::size_t part, std::int32_t value);

}  // namespace brood
