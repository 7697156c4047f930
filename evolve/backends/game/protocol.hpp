#pragma once

#include <unordered_map>

#include "evolve/backends/game/game.hpp"
#include "evolve/backends/game/request.hpp"

namespace brood {

/// Turns episodes into requests to the user's game, and its replies into their results. Any thread
/// may use it.
class GameProtocol {
 public:
  /// `problem` must outlive it.
  GameProtocol(const Problem& problem, const Backend& backend);

  /// The `id` numbers the requests to the game, second tries among them. It is not the episode's.
  [[nodiscard]] std::string request(std::int64_t id, const EpisodeRequest& episode) const {
    return requests_.line(id, episode);
  }

  /// Fills in the episode from a reply's table of metrics. One outside the goal is `no_value`
  /// unless it is a number, true or false. If one of the goal's is not, the episode has failed.
  /// Throws InputError at an outcome that is no share of a win.
  void read_reply(std::int64_t id, const Node& reply, EpisodeRecord& episode) const;

  /// The failure's text ends with the request on a line of its own, so that it can be sent again.
  void fail(std::int64_t id, const std::string& cause, EpisodeRecord& episode) const;

 private:
  /// The reply's member for each of the job's metrics, or null. The rest go to `others`.
  std::vector<const Node*> match(const Node& reply, std::vector<const Node*>& others) const;
  void expect_share(std::span<const double> metrics) const;

  RequestWriter requests_;
  Names metrics_;
  std::size_t goal_metrics_;
  std::optional<std::size_t> outcome_;
  std::vector<Derived> derived_;
  std::vector<bool> is_derived_;
  std::unordered_map<std::string, std::size_t> by_name_;
  std::unordered_map<std::string, std::size_t> by_lower_case_;
};

}  // namespace brood
