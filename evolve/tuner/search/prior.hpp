#pragma once

namespace brood {

/// How widely a population looks round the genome that it begins from.
struct Prior {
  double sigma = 0;   // as a share of each range
  double weight = 0;  // the share of children that keep each of its choices for certain
};

inline constexpr Prior around_baseline{0.25, 0.25};
inline constexpr Prior around_champion{0.08, 0.8};

}  // namespace brood
