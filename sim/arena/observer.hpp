// An arena's step reports to one of these, chosen at compile time.
#pragma once

#include <map>
#include <vector>

#include "sim/arena/scene.hpp"

namespace brood {

/// For headless play: the compiler removes every report.
struct Unobserved {
  static void happened(EventKind /*kind*/, Vec2 /*at*/) {}
  template <class Describe>
  static void decided(std::int32_t /*creature*/, const Describe& /*describe*/) {}
};

/// Keeps the events of one tick, and the last thought of each creature.
struct Notebook {
  std::vector<Event> events;
  std::map<std::int32_t, Thought> thoughts;

  void happened(EventKind kind, Vec2 at) { events.push_back({kind, point_of(at)}); }
  template <class Describe>
  void decided(std::int32_t creature, const Describe& describe) {
    thoughts[creature] = describe();
  }

  [[nodiscard]] Thought thought_of(std::int32_t creature) const {
    const auto found = thoughts.find(creature);
    return found == thoughts.end() ? Thought{} : found->second;
  }
};

}  // namespace brood
