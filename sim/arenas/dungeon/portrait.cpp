#include "sim/arenas/dungeon/portrait.hpp"

#include <algorithm>
#include <numeric>

#include "sim/arenas/dungeon/game.hpp"
#include "support/names.hpp"

namespace brood::dungeon {
namespace {

/// On a large level, fewer matches are watched.
constexpr std::int64_t most_watched = 60'000;  // ticks
constexpr std::int64_t least_told = 5;         // % of a fight

std::int64_t percent_of(std::int64_t part, std::int64_t whole) {
  return (100 * part + whole / 2) / whole;
}

/// Of some kinds of monster, in ticks.
struct Watched {
  std::array<std::int64_t, 8> states{};  // in the order of `Shown`
  std::int64_t distances = 0;            // px from the player, summed over the ticks of a fight

  [[nodiscard]] std::int64_t in(Shown state) const {
    return states[static_cast<std::size_t>(state)];
  }
  [[nodiscard]] std::int64_t fighting() const {
    return std::accumulate(states.begin(), states.begin() + 4, std::int64_t{0});
  }
  void add(const Watched& more) {
    std::transform(states.begin(), states.end(), more.states.begin(), states.begin(), std::plus());
    distances += more.distances;
  }
};

void watch(const Scene& scene, std::array<Watched, 3>& kinds) {
  const Point player = scene.player()->at;
  for (const Figure& figure : scene.figures) {
    if (figure.kind > player_kind) {
      Watched& own = kinds.at(figure.kind - 1);
      ++own.states.at(figure.state);
      if (figure.state < static_cast<std::int32_t>(Shown::track)) {
        const Vec2 offset = Vec2::whole(figure.at.x - player.x, figure.at.y - player.y);
        own.distances += length_along(offset, heading(offset)).rounded();
      }
    }
  }
}

/// The most used tactic comes first.
std::string fighting_sentence(const std::string& who, const Watched& watched) {
  std::array<std::pair<std::int64_t, const char*>, 4> tactics{
      {{watched.in(Shown::attack), "attack"},
       {watched.in(Shown::retreat), "retreat"},
       {watched.in(Shown::random), "dart at random"},
       {watched.in(Shown::pattern), "follow their pattern"}}};
  std::stable_sort(tactics.begin(), tactics.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  Names parts;
  for (const auto& [ticks, verb] : tactics) {
    if (const std::int64_t share = percent_of(ticks, watched.fighting()); share >= least_told) {
      parts.push_back(verb + (" " + std::to_string(share)) +
                      (parts.empty() ? "% of a fight" : "%"));
    }
  }
  return who + " " + joined_by_and(parts) + ", at " +
         std::to_string(watched.distances / watched.fighting()) + " px from the player on average.";
}

}  // namespace

Names portray(std::span<const std::unique_ptr<Match>> matches, bool kinds_apart) {
  std::array<Watched, 3> kinds{};
  std::int64_t ticks = 0;
  for (auto match = matches.begin(); match != matches.end() && ticks < most_watched; ++match) {
    for (; !(*match)->over(); ++ticks) {
      (*match)->step(std::nullopt);
      watch((*match)->scene(), kinds);
    }
  }
  Watched thinkers = kinds[guard];
  thinkers.add(kinds[stalker]);
  using Group = std::pair<std::string, Watched>;
  Names sentences;
  for (const auto& [who, watched] :
       kinds_apart ? std::vector<Group>{{"Guards", kinds[guard]}, {"Stalkers", kinds[stalker]}}
                   : std::vector<Group>{{"Guards and stalkers", thinkers}}) {
    if (watched.fighting() > 0) {
      sentences.push_back(fighting_sentence(who, watched));
    }
  }
  if (const std::int64_t fighting = kinds[bat].fighting(); fighting > 0) {
    const std::int64_t shying = percent_of(kinds[bat].in(Shown::retreat), fighting);
    sentences.push_back(shying < least_told ? "Bats fly straight at the player, to bite."
                                            : "Bats fly at the player to bite, but shy away for " +
                                                  std::to_string(shying) + "% of a fight.");
  }
  const std::int64_t tracking = kinds[stalker].in(Shown::track);
  if (const std::int64_t apart = tracking + kinds[stalker].in(Shown::lurk); apart > 0) {
    sentences.push_back("A stalker that is awake but cannot see the player follows prints " +
                        std::to_string(percent_of(tracking, apart)) +
                        "% of the time, and otherwise lies in wait.");
  }
  return sentences;
}

}  // namespace brood::dungeon
