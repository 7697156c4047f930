// Time, counted in ticks of the PC's 18.2 Hz timer.
#pragma once

#include <cstdint>

namespace brood {

using Ticks = std::int32_t;

inline constexpr Ticks ticks_per_minute = 1092;

}  // namespace brood
