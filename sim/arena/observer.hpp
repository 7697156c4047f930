// An arena's step reports to one of these, chosen at compile time.
#pragma once

#include <map>
#include <vector>

#include "sim/arena/arena.hpp"

namespace brood {

/// For headless play: the compiler removes every report.
struct Unobserved {
  static void happened(EventKind /*kind*/, Vec2 /*at*/) {}
  template <class Describe>
  static void decided(std::int32_t /*creature*/, const Describe& /*describe*/) {}
  template <class Describe>
  static void chose(const Describe& /*describe*/) {}
};

/// Keeps the events of one tick, the last thought of each creature, and every lesson.
struct TickRecorder {
  std::vector<Event> events;
  std::map<std::int32_t, Thought> thoughts;
  std::vector<Lesson> lessons;

  void happened(EventKind kind, Vec2 at) { events.push_back({kind, point_of(at)}); }
  template <class Describe>
  void decided(std::int32_t creature, const Describe& describe) {
    thoughts[creature] = describe();
  }
  template <class Describe>
  void chose(const Describe& describe) {
    lessons.push_back(describe());
  }

  [[nodiscard]] Thought thought_of(std::int32_t creature) const {
    const auto found = thoughts.find(creature);
    return found == thoughts.end() ? Thought{} : found->second;
  }
};

}  // namespace brood
