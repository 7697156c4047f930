#pragma once

#include "sim/arena/arena.hpp"

namespace brood::marauder {

/// As `Arena::teach` describes.
Taught teach(std::span<const Lesson> lessons, std::span<const Lesson> exam, Values teacher,
             Seed seed);

}  // namespace brood::marauder
