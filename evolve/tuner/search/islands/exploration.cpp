// The constants were set on the test bed's setting half, and in dungeon, maze and floater.
#include "evolve/tuner/search/islands/exploration.hpp"

#include "evolve/tuner/search/islands/crossover.hpp"
#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

constexpr std::int64_t episodes_in_finals = 3;
/// A contest costs this share of what the challengers have bred for.
constexpr double contest_share = 0.12;

/// Every number is in the middle of its range. A designer's ranges often lie round a good value.
Genome middle_of(const GeneSpace& space) {
  NormalisedPoint point = space.normalised(space.genes().baseline());
  std::fill(point.numbers.begin(), point.numbers.end(), 0.5);
  std::replace(point.choices.begin(), point.choices.end(), -1, 0);
  Random random;
  return space.genome_at(point, point.numbers, random);
}

std::int64_t in_blocks(std::int64_t genomes) {
  return (genomes + Blocks::usual_block - 1) / Blocks::usual_block * Blocks::usual_block;
}

std::vector<Genome> best_first(const std::vector<Genome>& genomes, const BlockScores& scores) {
  std::vector<Genome> ranked;
  for (const std::size_t index : highest_first(scores.leads)) {
    ranked.push_back(genomes[index]);
  }
  return ranked;
}

}  // namespace

Exploration::Exploration(const Problem& problem, Archipelago& archipelago)
    : problem_(&problem),
      archipelago_(&archipelago),
      step_(problem.starts.empty() ? Step::survey : Step::contest) {}

std::int64_t Exploration::newcomers() const { return std::min<std::int64_t>(2 + rounds_, 4); }

// A longer run can afford to follow a slower start, and much noise calls for it.
std::int64_t Exploration::founding_episodes(std::int64_t spent) const {
  const auto so_far = static_cast<double>(spent);
  const double to_tell = way_ != 0 ? 25 * noise_ / (way_ * way_) : 0;
  return std::llround(
      std::clamp(std::max(so_far / 200, std::min(to_tell, so_far / 6)), 96.0, 20'000.0));
}

Blocks::Layout Exploration::layout(std::int64_t spent) const {
  const std::int64_t trial = founding_episodes(spent);
  if (step_ == Step::crossover) {
    return {in_blocks(std::max<std::int64_t>(std::min<std::int64_t>(trial, 1000),
                                             3 * std::ssize(problem_->genes.all())))};
  }
  if (step_ == Step::survey) {
    return {in_blocks(newcomers() * std::min<std::int64_t>(trial * 9 / 20, 200))};
  }
  if (step_ == Step::finals) {
    return {std::ssize(finalists_), episodes_in_finals, std::ssize(finalists_)};
  }
  const std::int64_t contenders = archipelago_->contender_count();
  const bool noiseless = archipelago_->leader().shaping().is_exact();
  const auto each = std::max<std::int64_t>(
      std::llround(contest_share * static_cast<double>(archipelago_->bred())) /
          std::max<std::int64_t>(contenders - 2, 1),
      chooses_start() ? 128 / contenders : 8);
  return {contenders, noiseless ? 2 : whole_turns(each, problem_->usual_strata()), contenders};
}

bool Exploration::expects(const Blocks::Layout& loaded) const {
  const bool drawn = step_ == Step::crossover || step_ == Step::survey;
  return drawn ? loaded.block == Blocks::usual_block
               : step_ != Step::breeding && loaded.genomes == layout(0).genomes;
}

std::vector<Genome> Exploration::genomes(const Blocks::Layout& layout, Random& random) const {
  if (step_ == Step::crossover) {
    return uniform_crossovers(problem_->genes, archipelago_->leader().champion(),
                              archipelago_->mate(), layout.genomes, random);
  }
  if (step_ == Step::survey) {
    std::vector<Genome> drawn;
    while (std::ssize(drawn) < layout.genomes) {
      drawn.push_back(random_genome(problem_->genes, random));
    }
    return drawn;
  }
  return step_ == Step::finals ? finalists_ : archipelago_->contenders();
}

void Exploration::learn(const std::vector<Genome>& played, const BlockScores& scores,
                        std::int64_t spent) {
  if (step_ == Step::crossover) {
    archipelago_->propose(better_genes(problem_->genes, archipelago_->mate(), played, scores));
    step_ = Step::survey;
  } else if (step_ == Step::survey) {
    if (scores.any_played) {
      survey_mean_ += (scores.mean - survey_mean_) / static_cast<double>(++surveys_);
    }
    finalists_ = best_first(played, scores);
    finalists_.resize(std::max<std::size_t>(finalists_.size() / 5, newcomers()));
    if (rounds_ == 0) {
      finalists_.insert(finalists_.begin(),
                        {problem_->genes.baseline(), middle_of(archipelago_->space())});
    }
    step_ = Step::finals;
  } else if (step_ == Step::finals) {
    archipelago_->found(best_first(played, scores), newcomers(), founding_episodes(spent));
    finalists_.clear();
    ++rounds_;
    step_ = Step::breeding;
  } else {
    end_contest(scores, spent);
  }
}

void Exploration::end_contest(const BlockScores& scores, std::int64_t spent) {
  const Archipelago::ContestResult result = archipelago_->judge(scores);
  if (rounds_ > 0 && surveys_ > 0 && scores.any_played) {
    way_ = result.leader - survey_mean_;
    const double come =
        way_ > 0 ? std::clamp((result.immigrant - survey_mean_) / way_, 0.0, 1.0) : 1;
    catch_up_ += (come - catch_up_) / static_cast<double>(std::min<std::int64_t>(rounds_, 4));
  }
  gain_ = result.leader - result.baseline;
  noise_ = result.noise;
  overtaken_at_ = result.overtaken ? spent : overtaken_at_;
  step_ = archipelago_->mate().empty() || rounds_ == 0 ? Step::survey : Step::crossover;
}

// Where new islands soon come near the leader, a restart is cheap and one may well pass it. Where
// they stay far behind, the episodes serve the leader better, until the run has grown long.
double Exploration::share(std::int64_t spent) const {
  constexpr double most = 0.55;
  const auto episodes = static_cast<double>(spent);
  const double least =
      0.08 + 0.35 * episodes / (episodes + 100'000) * episodes / (episodes + 20'000);
  return least + (most - least) * std::clamp((catch_up_ - 0.45) / 0.3, 0.0, 1.0);
}

bool Exploration::settled(std::int64_t spent) const {
  const Island& leader = archipelago_->leader();
  const double noise = leader.shaping().noise();
  const double trifle = std::max(0.02 * gain_, 0.01 * std::sqrt(noise));
  const bool has_levelled_off =
      leader.curve().rise() <= trifle && 2 * noise <= 4 * trifle * trifle * leader.curve().weight();
  const bool has_looked = static_cast<double>(rounds_) >= 1 + 6 * catch_up_ * catch_up_;
  return has_levelled_off && has_looked && spent >= 2 * overtaken_at_;
}

void Exploration::serialize(Serializer& state) {
  auto step = static_cast<int>(step_);
  state("step", step);
  state("rounds", rounds_);
  state("finalists", finalists_, problem_->genes.baseline());
  state("surveys", surveys_);
  state("survey_mean", survey_mean_);
  state("way", way_);
  state("catch_up", catch_up_);
  state("gain", gain_);
  state("noise", noise_);
  state("overtaken_at", overtaken_at_);
  Serializer::expect(step >= 0 && step <= static_cast<int>(Step::contest) && rounds_ >= 0);
  step_ = static_cast<Step>(step);
  Serializer::expect(
      (step_ != Step::finals || std::ssize(finalists_) >= newcomers()) &&
      (step_ != Step::crossover || !archipelago_->mate().empty()) &&
      std::all_of(finalists_.begin(), finalists_.end(),
                  [this](const Genome& genome) { return problem_->genes.holds(genome); }));
}

}  // namespace brood
