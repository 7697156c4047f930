#include "evolve/tuner/search/islands/archipelago.hpp"

#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// A baseline that beats random genomes may be delicate.
constexpr Prior round_good_baseline{0.04, 0.8};
constexpr Prior round_immigrant{0.16, 0.8};
constexpr Prior round_other_option{0.25, 0.8};

/// In standard errors: by how much the leader must be beaten.
constexpr double errors_to_lead = 1.5;

}  // namespace

void Archipelago::Deme::serialize(Serializer& state) {
  state("island", island);
  state("id", id);
  state("immigrant", immigrant);
  state("quota", quota);
  state("veteran", veteran);
}

Archipelago::Archipelago(const Problem& problem, const GeneSpace& space)
    : problem_(&problem), space_(&space) {
  for (const Genome& start : problem.starts) {
    add({start, around_champion}, false);
  }
  add({problem.genes.baseline(), around_baseline}, false);
}

void Archipelago::add(const Founder& founder, bool immigrant) {
  demes_.push_back({{*space_, founder}, founded_++, immigrant});
}

Island* Archipelago::find(std::int64_t id) {
  const auto deme =
      std::find_if(demes_.begin(), demes_.end(), [&](const Deme& one) { return one.id == id; });
  return deme == demes_.end() ? nullptr : &deme->island;
}

void Archipelago::found(const std::vector<Genome>& best, std::int64_t count,
                        std::int64_t episodes) {
  if (const std::optional<Founder> option = next_option()) {
    add(*option, false);
    count = std::max<std::int64_t>(count - 1, 2);
  }
  for (const Genome& genome : std::span(best).first(count)) {
    const bool immigrant = genome != problem_->genes.baseline();
    add({genome, immigrant ? round_immigrant : round_good_baseline}, immigrant);
  }
  bred_ = 0;
  for (Deme& deme : std::span(demes_).subspan(1)) {
    const std::int64_t more = std::clamp(deme.island.episodes(), episodes, 4 * episodes);
    deme.quota = deme.island.episodes() + more;
    bred_ += more;
  }
}

// An option may lose only because the numbers suit another. So each in turn gets an island, which
// begins widely round the leader.
std::optional<Founder> Archipelago::next_option() {
  const Genome champion = leader().champion();
  std::vector<std::pair<std::size_t, std::int32_t>> others;
  for (std::size_t index = 0; index < space_->choices().size(); ++index) {
    const GeneSpace::Choice& choice = space_->choices()[index];
    for (std::int32_t option = 0; option < choice.options; ++option) {
      if (choice.gene->kind == TraitKind::choice && choice.active(champion) &&
          option != choice.option_in(champion)) {
        others.emplace_back(index, option);
      }
    }
  }
  if (others.empty()) {
    return std::nullopt;
  }
  const auto [index, option] = others[options_tried_++ % others.size()];
  Founder founder{champion, round_other_option, leader().held()};
  founder.held[index] = true;
  founder.genome[space_->choices()[index].gene->offset] = option;
  return founder;
}

void Archipelago::propose(const std::vector<const Gene*>& better) {
  const NormalisedPoint point = space_->normalised(mate_);
  const std::vector<const Gene*> all = problem_->genes.all();
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (std::find(better.begin(), better.end(), all[index]) != better.end() &&
        leader().is_far(*all[index], point)) {
      proposed_.push_back(index);
    }
  }
}

Genome Archipelago::crossover() const {
  Genome mixed = leader().champion();
  const std::vector<const Gene*> all = problem_->genes.all();
  for (const std::size_t index : proposed_) {
    all.at(index)->copy(mate_, mixed);
  }
  Random random;
  repair(problem_->genes, mixed, random);
  return mixed;
}

std::vector<Genome> Archipelago::contenders() const {
  std::vector<Genome> genomes;
  for (const Deme& deme : demes_) {
    genomes.push_back(deme.island.champion());
  }
  genomes.push_back(problem_->genes.baseline());
  if (!proposed_.empty()) {
    genomes.push_back(crossover());
  }
  return genomes;
}

Archipelago::ContestResult Archipelago::judge(const BlockScores& scores) {
  ContestResult result{.baseline = scores.mean + scores.leads[demes_.size()],
                       .noise = scores.noise()};
  std::vector<const Island*> islands;
  for (const Deme& deme : demes_) {
    islands.push_back(&deme.island);
    result.noise = std::max(result.noise, deme.island.shaping().noise() / 2);
  }
  const std::vector<IslandStats> stats = stats_after(islands, scores, result.noise);
  std::size_t best = 0;
  for (std::size_t index = 0; index < demes_.size(); ++index) {
    const IslandStats& own = stats[index];
    const double margin = errors_to_lead * std::sqrt(own.variance + stats[0].variance);
    if (own.fitness > std::max(stats[0].fitness + margin, stats[best].fitness)) {
      best = index;
    }
    if (demes_[index].immigrant && !demes_[index].veteran) {
      result.immigrant = std::max(result.immigrant, own.fitness);
    }
  }
  result.leader = stats[best].fitness;
  result.overtaken = best != 0 && !demes_[best].island.overlaps(leader());

  const double error = std::sqrt(2 * result.noise / static_cast<double>(scores.each));
  if (!proposed_.empty() && scores.leads.back() > scores.leads[0] + error / 2) {
    demes_[0].island.adopt(crossover());
    result.overtaken = true;
  }
  proposed_.clear();
  keep_the_hopeful(best, stats);
  return result;
}

void Archipelago::keep_the_hopeful(std::size_t best, const std::vector<IslandStats>& stats) {
  std::vector<double> hopes;
  hopes.reserve(stats.size());
  for (const IslandStats& own : stats) {
    hopes.push_back(own.fitness + own.promise);
  }
  std::vector<Deme> kept{demes_[best]};
  int newcomers = 1;
  int veterans = 1;
  mate_.clear();
  for (const std::size_t index : highest_first(hopes)) {
    const Deme& deme = demes_[index];
    if (std::any_of(kept.begin(), kept.end(),
                    [&](const Deme& other) { return other.island.overlaps(deme.island); })) {
      continue;
    }
    mate_ = mate_.empty() ? deme.island.champion() : mate_;
    const bool is_new = !deme.veteran && index != 0;
    const auto [fitness, variance, promise] = stats[index];
    const bool beaten =
        fitness + 2 * promise + std::sqrt(variance + stats[best].variance) < stats[best].fitness;
    if (int& places = is_new ? newcomers : veterans; places > 0 && (is_new || !beaten)) {
      --places;
      kept.push_back(deme);
    }
  }
  demes_ = std::move(kept);

  for (Deme& deme : demes_) {
    deme.veteran = true;
    deme.quota = 0;
  }
}

void Archipelago::serialize(Serializer& state) {
  state("demes", demes_, {{*space_, {problem_->genes.baseline(), around_baseline}}});
  state("founded", founded_);
  state("options_tried", options_tried_);
  state("bred", bred_);
  state("mate", mate_, 0);
  state("proposed", proposed_, 0);
  Serializer::expect(!demes_.empty() && bred_ >= 0 &&
                     (mate_.empty() ? proposed_.empty() : problem_->genes.holds(mate_)));
}

}  // namespace brood
