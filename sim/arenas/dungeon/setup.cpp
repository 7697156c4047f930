#include "sim/arenas/dungeon/setup.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "sim/terrain/placement.hpp"

namespace brood::dungeon {
namespace {

constexpr std::int32_t placed_leg = 26;  // steps from one placed goal to the next
constexpr std::int32_t detour = 40;      // steps that the player may stray and still know the way
constexpr std::int32_t lair_spread = 4;  // steps from the player's way to a placed monster
constexpr Ticks ticks_a_step = 18;       // of the time limit; walking takes about 7
constexpr Ticks spare_time = 400;

constexpr std::array placed_pickups{MarkKind::gem, MarkKind::gem, MarkKind::shells, MarkKind::gem};
constexpr std::array mixed_tiers{MindTier::machine,  MindTier::predator, MindTier::reflex,
                                 MindTier::predator, MindTier::machine,  MindTier::reflex,
                                 MindTier::predator, MindTier::machine};

struct Marks {
  std::vector<Mark> pickups;
  std::vector<Mark> exits;
  std::vector<Mark> monsters;
};

MindTier tier_of(MarkKind kind, std::size_t number) {
  switch (kind) {
    case MarkKind::bat:
      return MindTier::reflex;
    case MarkKind::guard:
      return MindTier::machine;
    case MarkKind::stalker:
      return MindTier::predator;
    default:
      return mixed_tiers[number % mixed_tiers.size()];
  }
}

/// Builds one encounter, by walking the player's way from the start to the exit.
class Planner {
 public:
  Planner(const Level& level, const Setup& setup, Cell start, Random random)
      : level_(level), setup_(setup), random_(random), goals_{start}, way_{start} {}

  Encounter plan(const Marks& marks) && {
    encounter_.start = goals_[0];
    if (marks.pickups.empty() && marks.exits.empty()) {
      for (const MarkKind kind : placed_pickups) {
        encounter_.pickups.push_back({kind, walk_on()});
      }
    }
    visit_nearest_first(marks.pickups);
    encounter_.exit = marks.exits.empty() ? walk_on() : walk_to_nearest(marks.exits)->cell;
    encounter_.time_limit = spare_time + ticks_a_step * steps_;
    if (marks.monsters.empty()) {
      place_monsters();
    }
    for (const Mark& mark : marks.monsters) {
      encounter_.lairs.push_back({tier_of(mark.kind, encounter_.lairs.size()), mark.cell});
    }
    set_alarms();
    if (!marks.monsters.empty()) {
      check_that_they_meet(marks.monsters);
    }
    return std::move(encounter_);
  }

 private:
  void walk(const DistanceMap& from_here, Cell goal) {
    const std::size_t walked = way_.size();
    for (Cell cell = goal; cell != goals_.back(); cell = from_here.nearer(cell)) {
      way_.push_back(cell);
    }
    std::reverse(way_.begin() + static_cast<std::ptrdiff_t>(walked), way_.end());
    steps_ += from_here.at(goal);
    encounter_.legs.emplace_back(setup_.terrain, goal, from_here.at(goal) + detour);
    goals_.push_back(goal);
  }

  Cell walk_on() {
    const DistanceMap from_here(setup_.terrain, goals_.back(), placed_leg);
    walk(from_here, place_apart(from_here, goals_, random_));
    return goals_.back();
  }

  std::vector<Mark>::const_iterator walk_to_nearest(const std::vector<Mark>& marks) {
    const DistanceMap from_here(setup_.terrain, goals_.back(), longest_walk);
    const auto nearest = std::min_element(marks.begin(), marks.end(), [&](Mark a, Mark b) {
      return from_here.at(a.cell) < from_here.at(b.cell);
    });
    if (steps_ + steps_to(from_here, level_, *nearest) > longest_walk) {
      throw InputError(level_.place_of(*nearest),
                       "by here the player's way through the level is over the limit of " +
                           std::to_string(longest_walk) + " steps");
    }
    walk(from_here, nearest->cell);
    return nearest;
  }

  void visit_nearest_first(std::vector<Mark> pickups) {
    while (!pickups.empty()) {
      const auto nearest = walk_to_nearest(pickups);
      encounter_.pickups.push_back(*nearest);
      pickups.erase(nearest);
    }
  }

  /// Beside the way, at even intervals, leaving its first part clear.
  void place_monsters() {
    for (std::size_t i = 0; i < mixed_tiers.size(); ++i) {
      const Cell passing = way_[(way_.size() - 1) * (i + 2) / (mixed_tiers.size() + 1)];
      std::vector<Cell> taken{encounter_.start};
      for (const Lair& lair : encounter_.lairs) {
        taken.push_back(lair.cell);
      }
      const DistanceMap around(setup_.terrain, passing, lair_spread);
      encounter_.lairs.push_back({mixed_tiers[i], place_apart(around, taken, random_)});
    }
  }

  void set_alarms() {
    auto& alarms = encounter_.alarms;
    for (const Lair& lair : encounter_.lairs) {
      const Sector home = setup_.rooms.at(lair.cell);
      for (const Sector sector : setup_.rooms.in_touch_with(lair.cell)) {
        alarms.emplace_back(sector, home);
      }
    }
    std::sort(alarms.begin(), alarms.end());
    alarms.erase(std::unique(alarms.begin(), alarms.end()), alarms.end());
  }

  void check_that_they_meet(const std::vector<Mark>& monsters) const {
    const auto wakes_some = [this](Cell cell) {
      return std::any_of(encounter_.alarms.begin(), encounter_.alarms.end(),
                         [&](const auto& alarm) { return alarm.first == setup_.rooms.at(cell); });
    };
    if (std::any_of(way_.begin(), way_.end(), wakes_some)) {
      return;
    }
    const DistanceMap from_start(setup_.terrain, encounter_.start, longest_walk);
    const bool walled_off = std::all_of(monsters.begin(), monsters.end(), [&](const Mark& mark) {
      return from_start.at(mark.cell) == DistanceMap::unreached;
    });
    throw InputError(level_.place_of(monsters[0]),
                     std::string("the two sides cannot meet: ") +
                         (walled_off ? "every monster is walled off from the player"
                                     : "no monster's room is in sight of the player's way from "
                                       "the start, past the pickups, to the exit"));
  }

  const Level& level_;
  const Setup& setup_;
  Random random_;
  Encounter encounter_;
  std::vector<Cell> goals_;  // the start, and each goal so far
  std::vector<Cell> way_;
  std::int32_t steps_ = 0;
};

/// A WAD's map is not the user's to edit, so it is cut to fit: the goals within a short walk of the
/// start, and the nearest monsters that can reach it.
void fit_to_an_episode(const Level& level, const Terrain& terrain, Marks& marks) {
  const std::vector<Mark> starts = level.marks_of({MarkKind::start});
  const DistanceMap from_start(terrain, starts.at(0).cell, longest_walk);
  const auto keep = [&](std::vector<Mark>& own, std::int32_t steps, std::size_t most) {
    std::erase_if(own, [&](const Mark& mark) { return from_start.at(mark.cell) > steps; });
    std::stable_sort(own.begin(), own.end(), [&](const Mark& a, const Mark& b) {
      return from_start.at(a.cell) < from_start.at(b.cell);
    });
    own.resize(std::min(own.size(), most));
  };
  keep(marks.monsters, longest_walk, most_monsters);
  keep(marks.exits, longest_walk / 2, 1);
  keep(marks.pickups, longest_walk / 4, 1);
  if (marks.exits.empty() && !marks.monsters.empty()) {
    keep(marks.monsters, std::max(longest_walk / 2, from_start.at(marks.monsters[0].cell)),
         most_monsters);
    marks.exits = {marks.monsters.back()};  // with no exit near, the way ends at the farthest lair
  }
}

}  // namespace

Setup::Setup(const Level& level) : terrain(level), rooms(level, terrain) {
  using enum MarkKind;
  Marks marks{level.marks_of({gem, shells}), level.marks_of({exit}), level.monsters()};
  if (!level.sectors.empty() && !level.marks_of({start}).empty()) {
    fit_to_an_episode(level, terrain, marks);
  }
  check_count(level, marks.pickups, most_pickups, "pickups");
  check_count(level, marks.monsters, most_monsters, "monsters");
  const bool placing = marks.exits.empty() || marks.monsters.empty();
  const std::vector<Cell> starts = possible_starts(
      level, terrain, level.marks_of({gem, shells, exit, bat, guard, stalker, monster}), placing);
  for (int layout = 0; layout < (placing ? placed_layouts : 1); ++layout) {
    Random random = layout_stream(layout);
    const Cell first = starts[random.below(static_cast<std::int32_t>(starts.size()))];
    encounters.push_back(Planner(level, *this, first, random).plan(marks));
  }
}

}  // namespace brood::dungeon
