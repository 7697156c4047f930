#include "viewer/panels/mind_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "support/names.hpp"

namespace brood::viewer {
namespace {

std::string bearing_of(Point offset) {
  constexpr std::array ways{"W", "NW", "N", "NE", "E", "SE", "S", "SW", "W"};
  return ways.at(std::lround(4 + 4 * std::atan2(offset.y, offset.x) / std::numbers::pi));
}

/// Hearing and touch give a bearing, and no distance.
std::string object_of(const Cue& cue, Point offset, bool alone) {
  const long distance = std::lround(std::hypot(offset.x, offset.y));
  if (!alone || distance < cell_size / 2) {
    return cue.name;
  }
  return cue.sense == Sense::hearing || cue.sense == Sense::touch
             ? fmt::format("{}, to the {}", cue.name, bearing_of(offset))
             : fmt::format("{}, {} px {}", cue.name, distance, bearing_of(offset));
}

}  // namespace

std::string name_of(const Legend& legend, const Figure& figure) {
  return fmt::format("{} {}", legend.kinds[figure.kind], std::int64_t{figure.id} + 1);
}

std::vector<SenseWords> senses_in_words(const Legend& legend, const Figure& figure) {
  constexpr std::array<const char*, sense_count> verbs{"Sees", "Hears", "Feels", "Follows",
                                                       "Recalls"};
  std::vector<SenseWords> lines;
  for (std::size_t place = 0; place < verbs.size(); ++place) {
    const auto sense = static_cast<Sense>(place);
    std::vector<Percept> own = figure.thought.percepts;
    std::erase_if(own, [&](const Percept& one) { return legend.cues[one.cue].sense != sense; });
    Names objects;
    for (const Percept& percept : own) {
      const Cue& cue = legend.cues[percept.cue];
      if (sense == Sense::memory) {
        objects = {fmt::format("{}: {}", cue.name, own.size())};
      } else {
        objects.push_back(object_of(cue, percept.at - figure.at, own.size() == 1));
      }
    }
    if (std::any_of(legend.cues.begin(), legend.cues.end(),
                    [sense](const Cue& cue) { return cue.sense == sense; })) {
      lines.push_back({sense, verbs[place], listed(objects)});
    }
  }
  return lines;
}

Ticks ticks_in_state(const Marks& marks, std::int32_t creature, Ticks tick) {
  Ticks since = 0;
  for (const Moment& moment : marks.moments()) {
    since = moment.creature == creature && moment.tick <= tick ? moment.tick : since;
  }
  return tick - since;
}

}  // namespace brood::viewer
