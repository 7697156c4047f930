// The episodes over which a mean is taken: those of some levels, player models or sides.
#pragma once

#include <optional>
#include <span>

#include "evolve/tuner/episodes/scenario.hpp"

namespace brood {

struct Scope {
  std::vector<std::int32_t> levels = {};   // in order; with none, all
  std::vector<std::int32_t> players = {};  // in order; with none, all that are not aside
  /// One side against the field, or a pair. The first has the first seat. With none, any may play.
  std::vector<std::int32_t> sides = {};
  /// Whether the episodes with the seats swapped count too. Their outcomes are then mirrored.
  bool swaps = false;

  static Scope of_level(std::int32_t level) { return {{level}}; }

  [[nodiscard]] bool is_whole() const { return *this == Scope(); }
  /// Its level, if it is no more than one.
  [[nodiscard]] std::optional<std::int32_t> only_level() const {
    return levels.size() == 1 && players.empty() && sides.empty() ? std::optional(levels[0])
                                                                  : std::nullopt;
  }
  /// 1 if it takes a setup in, -1 if it takes it in mirrored, and otherwise 0.
  [[nodiscard]] int sign_in(const Setup& setup) const;

  friend bool operator==(const Scope&, const Scope&) = default;
  friend bool operator<(const Scope& a, const Scope& b) {
    return std::tie(a.sides, a.swaps, a.players, a.levels) <
           std::tie(b.sides, b.swaps, b.players, b.levels);
  }
};

/// The share of a win that the second seat has, given the first one's.
inline double mirrored(double outcome) { return 1 - outcome; }

/// Which of some setups each of some scopes takes in, looked up either way.
class ScopeIndex {
 public:
  struct Entry {
    std::size_t scope = 0;
    std::size_t stratum = 0;
    std::size_t local = 0;  // the stratum's index among those of the scope
    bool is_mirrored = false;
  };

  ScopeIndex(std::span<const Scope> scopes, std::span<const Setup> setups);

  [[nodiscard]] const std::vector<Entry>& of_scope(std::size_t scope) const {
    return by_scope_[scope];
  }
  [[nodiscard]] const std::vector<Entry>& of_stratum(std::size_t stratum) const {
    return by_stratum_[stratum];
  }

 private:
  std::vector<std::vector<Entry>> by_scope_;
  std::vector<std::vector<Entry>> by_stratum_;
};

}  // namespace brood
