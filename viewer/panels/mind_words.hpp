// A creature's mind, in words.
#pragma once

#include <string>
#include <vector>

#include "viewer/playback/marks.hpp"

namespace brood::viewer {

/// Such as "stalker 3".
std::string name_of(const Legend& legend, const Figure& figure);

struct SenseWords {
  Sense sense;
  std::string verb;    // such as "Sees"
  std::string object;  // such as "the player, 84 px E"; empty if there is none
};

/// One for each sense that the arena's creatures have.
std::vector<SenseWords> senses_in_words(const Legend& legend, const Figure& figure);

/// How long a creature has been in the state that it has at `tick`.
Ticks ticks_in_state(const Marks& marks, std::int32_t creature, Ticks tick);

}  // namespace brood::viewer
