#include "evolve/tuner/search/arms_race.hpp"

#include "evolve/tuner/search/sampling_schedule.hpp"

namespace brood {
namespace {

/// In the yardstick, the leading enemy is the first entrant, and the baseline the second.
constexpr std::int64_t baseline_entrant = 1;

Problem without_restarts(Problem problem) {
  problem.restarts = false;
  return problem;
}

Problem opposing(Problem problem, const GeneSet& player_genes) {
  problem.genes = player_genes;
  problem.goal.objectives[0].minimize = !problem.goal.objectives[0].minimize;
  problem.seed = detail::scramble(problem.seed + 1);
  problem.starts.clear();
  return problem;
}

}  // namespace

const Era& opponent_in(const Scenario& scenario, std::span<const Era> hall) {
  Random random(scenario.seed, 0);
  if (random.chance(50)) {
    return hall.back();
  }
  return hall[random.below(static_cast<std::int32_t>(hall.size()) - 1)];
}

ArmsRace::ArmsRace(const Problem& enemies, const Scenarios& scenarios, const Rivalry& rivalry,
                   const Algorithm& algorithm)
    : enemies_problem_(without_restarts(enemies)),
      players_problem_(opposing(enemies_problem_, rivalry.genes)),
      scenarios_(scenarios),
      enemies_(algorithm.start(enemies_problem_, scenarios)),
      players_(algorithm.start(players_problem_, scenarios)),
      hall_size_(rivalry.hall_of_fame),
      hall_{{0, enemies.genes.baseline(), rivalry.genes.baseline()}} {}

void ArmsRace::serialize(Serializer& state) {
  state("enemies", *enemies_);
  state("players", *players_);
  state("hall", hall_, {0, enemies_problem_.genes.baseline(), players_problem_.genes.baseline()});
  state("generations", generations_);
  state("played", played_);
  state("yardstick_played", yardstick_played_);
  Serializer::expect(!hall_.empty() && (hall_.size() == 1 || hall_[1].generations > 0));
}

std::int64_t ArmsRace::yardstick_episodes() const {
  return SamplingSchedule::episodes({.episodes = played_ / 2}) / 16;
}

std::optional<std::int64_t> ArmsRace::reach() const {
  if (yardstick_) {
    return std::nullopt;
  }
  return enemies_->reach().value() + players_->reach().value() + yardstick_played_ +
         2 * yardstick_episodes();
}

Shortlist ArmsRace::shortlist() const {
  Shortlist shortlist = enemies_->shortlist();
  shortlist.hall = hall_;
  shortlist.hall.push_back(
      {generations_, shortlist.finalists.front(), players_->shortlist().finalists.front()});
  return shortlist;
}

void ArmsRace::begin() {
  const Shortlist present = shortlist();
  opponents_ = present.hall;
  enemies_->begin();
  players_->begin();
  yardstick_.emplace(enemies_problem_, scenarios_,
                     std::vector{opponents_.back().enemy, hall_[0].enemy},
                     Race::Rules{{yardstick_episodes()}, yardstick_played_});
  enemies_generation_.reset();
  players_ended_ = false;
}

std::optional<EpisodeRequest> ArmsRace::ask() {
  if (const std::optional<EpisodeRequest> enemy = enemies_->ask()) {
    in_play_.push_back({Part::enemies, *enemy});
  } else if (const std::optional<EpisodeRequest> player = players_->ask()) {
    in_play_.push_back({Part::players, *player});
  } else if (const std::optional<EpisodeRequest> leader =
                 yardstick_ ? yardstick_->ask() : std::nullopt) {
    in_play_.push_back({Part::yardstick, *leader});
  } else {
    return std::nullopt;
  }
  return with_opponent(in_play_.back());
}

EpisodeRequest ArmsRace::with_opponent(const Asked& asked) const {
  EpisodeRequest request = asked.request;
  const Era& opponent = opponent_in(request.scenario, opponents_);
  if (asked.part == Part::enemies) {
    request.scenario.player_traits = opponent.player;
  } else if (asked.part == Part::players) {
    request.scenario.player_traits = *request.genome;
    request.genome = shared(opponent.enemy);
  } else if (request.candidate == baseline_entrant) {
    request.scenario.player_traits = opponents_.back().player;
  }
  return request;
}

std::optional<Generation> ArmsRace::tell(const EpisodeRecord& episode) {
  const auto [part, request] = std::move(in_play_.front());
  in_play_.pop_front();
  ++played_;
  const EpisodeRecord as_asked{request, episode.id, episode.phase, episode.isolation,
                               episode.metrics};
  Race& yardstick = yardstick_.value();
  if (part == Part::enemies) {
    enemies_generation_ = enemies_->tell(as_asked);
  } else if (part == Part::players) {
    players_ended_ = players_->tell(as_asked).has_value();
  } else {
    yardstick.tell(as_asked);
  }
  return enemies_generation_ && players_ended_ && yardstick.done() ? std::optional(end_generation())
                                                                   : std::nullopt;
}

Generation ArmsRace::end_generation() {
  Generation generation = std::move(enemies_generation_).value();
  generation.progress.clear();
  for (const CandidateStats& entrant : yardstick_.value().entrants()) {
    generation.progress.push_back(enemies_problem_.goal.score(entrant.means));
    yardstick_played_ += entrant.episodes;
  }
  yardstick_.reset();
  ++generations_;
  add_to_hall();
  return generation;
}

// Eras are evenly spaced. When the hall is over its size, every other one leaves.
void ArmsRace::add_to_hall() {
  const std::int64_t interval = hall_.size() > 1 ? hall_[1].generations : 1;
  if (generations_ % interval == 0) {
    hall_.push_back(shortlist().hall.back());
  }
  if (hall_.size() > hall_size_) {
    std::erase_if(hall_, [&](const Era& era) { return era.generations % (2 * interval) != 0; });
  }
}

}  // namespace brood
