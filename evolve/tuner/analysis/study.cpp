// Sharing a study's episodes between its questions.
//
// A survey first plays as many variants as can each have a useful number of episodes. Then, round
// by round, the cheapest open questions that can still be settled get twice the episodes that they
// have had. So a small study answers a few questions, where an even share would answer none.
#include "evolve/tuner/analysis/study.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "evolve/tuner/analysis/gene_study.hpp"

namespace brood {
namespace {

using Round = GeneStudy::Round;

constexpr std::int64_t survey_parts = 3;  // of a study, of which the survey has one
constexpr std::int64_t most_surveyed = 10'000;
/// A survey is of use if it can see a change of so many margins, which is 40% of the gain.
constexpr double useful_margins = 4;
/// With this share of the episodes that it is expected to need, a question may still be settled.
constexpr double fair_chance = 0.5;

/// The least that a nudge or the default is shown to change, and then the least that an end is.
std::pair<double, double> size_of(const Effect& effect) {
  std::pair size(sure_size(effect.reset, effect.measure), 0.0);
  for (const Nudge& nudge : effect.nudges) {
    size.first = std::max(size.first, effect.size_of(nudge));
  }
  if (effect.estimate) {
    size.first = std::max(size.first, effect.size_of(*effect.estimate));
  }
  for (const Nudge& end : effect.ends) {
    size.second = std::max(size.second, effect.size_of(end));
  }
  return size;
}

/// The pairs at which a survey is of use, to judge by the noise of the held-out episodes.
double useful_pairs(const Problem& problem, const Comparison& holdout, const Margin& margin) {
  const auto noise_of = [](const Estimate& estimate) {
    return std::max(estimate.noise().below, estimate.noise().above);
  };
  const Estimate& own = holdout.champion[margin.measure.column];
  const bool paired = !problem.goal.objectives.empty() && holdout.gain.ci95() > 0;
  const double arm = paired ? noise_of(holdout.gain) : std::sqrt(2.0) * noise_of(own);
  const double ratio = arm / (useful_margins * std::min(-margin.safe.low, margin.safe.high));
  // With no margin there is no scale to go by, and the survey covers what it can.
  return std::isfinite(ratio)
             ? ratio * ratio * static_cast<double>(paired ? holdout.gain.episodes : own.episodes)
             : 0;
}

class Study {
 public:
  Study(const Problem& problem, const Genome& champion, PairedTests& tests, std::int64_t strata,
        std::int64_t budget)
      : tests_(&tests),
        strata_(strata),
        fewest_(whole_turns(2 * strata + steady_repeats - 1)),
        budget_(budget) {
    const std::vector<const Gene*> genes = problem.genes.tunable_in(champion);
    for (const Gene* gene : genes) {
      genes_.emplace_back(problem, *gene, champion, tests, genes.size());
    }
  }

  void add_estimates(std::span<const Sensitivity> sensitivities, std::span<const Margin> margins) {
    for (GeneStudy& gene : genes_) {
      const auto found =
          std::find_if(sensitivities.begin(), sensitivities.end(),
                       [&](const Sensitivity& one) { return one.gene == gene.name(); });
      if (found != sensitivities.end()) {
        gene.add_estimates(*found, margins);
      }
    }
  }

  /// Gives whether the budget was enough for any variant.
  bool survey(double useful_pairs) {
    const std::int64_t useful =
        std::max(fewest_, static_cast<std::int64_t>(std::min<double>(useful_pairs, most_surveyed)));
    std::vector<std::size_t> variants = in_order_of_need();
    // It keeps to its share of the budget, unless it would then miss some genes.
    const std::int64_t share = budget_ / survey_parts;
    const std::int64_t count = std::min<std::int64_t>(
        std::ssize(variants),
        std::max({share / useful - 1,
                  std::min<std::int64_t>(std::ssize(genes_), budget_ / useful - 1),
                  std::int64_t{1}}));
    first_look_ = whole_turns(std::max(std::min(share / (count + 1), most_surveyed),
                                       std::min(budget_ / (count + 1), useful)));
    if (count == 0 || first_look_ < fewest_) {
      return false;
    }
    variants.resize(count);
    surveyed_ = variants;
    std::map<std::size_t, std::int64_t> plan;
    for (const std::size_t variant : variants) {
      plan[variant] = first_look_;
    }
    tests_->play(plan);
    return true;
  }

  /// Gives whether it played anything.
  bool play_round() {
    const std::vector<Question> open = open_questions();
    std::map<std::size_t, std::int64_t> plan = plan_for(open);
    if (plan.empty()) {
      plan = last_look(open, fair_chance);
    }
    if (plan.empty()) {
      plan = plan_for(leftover_questions());
    }
    if (plan.empty()) {
      plan = last_look(open, 0);
    }
    tests_->play(plan);
    return !plan.empty();
  }

  [[nodiscard]] std::vector<Effect> effects() const {
    std::vector<Effect> effects;
    effects.reserve(genes_.size());
    for (const GeneStudy& gene : genes_) {
      effects.push_back(gene.effect());
    }
    std::stable_sort(effects.begin(), effects.end(), [](const Effect& a, const Effect& b) {
      return a.influence != b.influence ? a.influence < b.influence : size_of(a) > size_of(b);
    });
    return effects;
  }

  /// A new study has its own survey and its safe ranges to pay for, and every variant of a gene
  /// must settle, so it takes several times what gives each an even chance.
  [[nodiscard]] std::optional<std::int64_t> episodes_to_settle() const {
    double more = 0;
    const Finding noise = typical();
    for (const GeneStudy& gene : genes_) {
      if (const std::optional<Question> question = gene.idle_question(noise);
          question && gene.influence() == Influence::unsure) {
        more += cost_of(*question);
      }
    }
    return more > 0 && more < unbounded
               ? std::optional(roughly(2 * static_cast<double>(budget_) + 10 * more))
               : std::nullopt;
  }

 private:
  [[nodiscard]] std::int64_t whole_turns(std::int64_t episodes) const {
    return episodes - episodes % strata_;
  }
  [[nodiscard]] std::int64_t played(std::size_t variant) const {
    return tests_->finding(variant).episodes;
  }

  /// The variants of a whole survey, round by round. In each, the genes that have moved most come
  /// first.
  [[nodiscard]] std::vector<std::size_t> in_order_of_need() const {
    std::vector<const GeneStudy*> genes;
    genes.reserve(genes_.size());
    for (const GeneStudy& gene : genes_) {
      genes.push_back(&gene);
    }
    std::stable_sort(genes.begin(), genes.end(), [](const GeneStudy* a, const GeneStudy* b) {
      return a->moved() > b->moved();
    });
    std::vector<std::size_t> variants;
    std::set<std::size_t> listed;
    for (const Round round : {Round::default_value, Round::farthest, Round::ends, Round::nudges}) {
      for (const GeneStudy* gene : genes) {
        for (const std::size_t variant : gene->variants_in(round)) {
          if (listed.insert(variant).second) {
            variants.push_back(variant);
          }
        }
      }
    }
    return variants;
  }

  /// The surveyed variant of middling noise.
  [[nodiscard]] Finding typical() const {
    std::vector<std::size_t> variants = surveyed_;
    std::stable_sort(variants.begin(), variants.end(), [&](std::size_t a, std::size_t b) {
      return tests_->finding(a).safe_if_unchanged.settled_at <
             tests_->finding(b).safe_if_unchanged.settled_at;
    });
    return tests_->finding(variants[variants.size() / 2]);
  }

  /// The episodes in all that a variant is expected to need, with at least one more look.
  [[nodiscard]] double need_of(std::size_t variant, double settled_at) const {
    const std::int64_t so_far = played(variant);
    const std::int64_t least = so_far == 0 ? fewest_ : so_far + so_far / 2 + strata_;
    const double need = std::max(settled_at, static_cast<double>(least));
    return need <= PairedTests::most_pairs ? need : unbounded;
  }

  [[nodiscard]] double cost_of(const Question& question) const {
    double cost = 0;
    for (const auto& [variant, settled_at] : question.settled_at) {
      cost += need_of(variant, settled_at) - static_cast<double>(played(variant));
    }
    return cost;
  }

  /// The cheapest first, but every first answer before any finer one.
  std::vector<Question> open_questions() {
    const Finding noise = typical();
    const auto affordable = static_cast<double>(std::min(
        (budget_ - tests_->spent() + tests_->champion_episodes()) / 2, PairedTests::most_pairs));
    std::multimap<std::pair<bool, double>, Question> by_cost;
    for (GeneStudy& gene : genes_) {
      std::vector<Question> questions = gene.safe_questions(noise, affordable);
      if (const std::optional<Question> idle = gene.idle_question(noise)) {
        questions.push_back(*idle);
      }
      for (const Question& question : questions) {
        by_cost.emplace(std::pair(question.refines, cost_of(question) * (1 + question.bisections)),
                        question);
      }
    }
    std::vector<Question> questions;
    for (const auto& [cost, question] : by_cost) {
      questions.push_back(question);
    }
    return questions;
  }

  /// What is too little to settle a question still finishes the survey, or else looks again at the
  /// farthest variants of the genes that may matter.
  [[nodiscard]] std::vector<Question> leftover_questions() const {
    std::vector<Question> questions;
    for (const std::size_t variant : in_order_of_need()) {
      if (played(variant) == 0) {
        questions.push_back({{{variant, static_cast<double>(first_look_)}}});
      }
    }
    for (const Round round : {Round::default_value, Round::farthest}) {
      for (const GeneStudy& gene : genes_) {
        const std::vector<std::size_t> variants = gene.variants_in(round);
        if (!variants.empty() && gene.influence() == Influence::unsure) {
          questions.push_back({{{variants[0], 0}}});
        }
      }
    }
    return questions;
  }

  /// The next look at each question, as long as what is left could settle it and all before it.
  [[nodiscard]] std::map<std::size_t, std::int64_t> plan_for(
      const std::vector<Question>& questions) const {
    std::map<std::size_t, std::int64_t> plan;
    auto left = static_cast<double>(budget_ - tests_->spent());
    auto champion = static_cast<double>(tests_->champion_episodes());
    for (const Question& question : questions) {
      double cost = 0;
      double longest = champion;
      std::map<std::size_t, std::int64_t> looks;
      for (const auto& [variant, settled_at] : question.settled_at) {
        const double need = need_of(variant, settled_at);
        if (!plan.contains(variant)) {
          cost += need - static_cast<double>(played(variant));
          longest = std::max(longest, need);
          const std::int64_t doubled = std::max(2 * played(variant), first_look_);
          looks[variant] =
              whole_turns(static_cast<std::int64_t>(std::min(need, static_cast<double>(doubled))));
        }
      }
      if (cost + longest - champion <= left) {
        left -= cost + longest - champion;
        champion = longest;
        plan.merge(looks);
      }
    }
    return plan;
  }

  /// All that is left, for the cheapest question of one variant, if that is at least `share` of
  /// what it is expected to need.
  [[nodiscard]] std::map<std::size_t, std::int64_t> last_look(
      const std::vector<Question>& questions, double share) const {
    const std::int64_t left = budget_ - tests_->spent();
    for (const Question& question : questions) {
      const auto& [variant, settled_at] = *question.settled_at.begin();
      const std::int64_t so_far = played(variant);
      const std::int64_t reach =
          whole_turns(std::min({so_far + left, (so_far + left + tests_->champion_episodes()) / 2,
                                PairedTests::most_pairs}));
      if (question.settled_at.size() == 1 && reach >= std::max(so_far + so_far / 8 + 1, fewest_) &&
          static_cast<double>(reach) / settled_at >= share) {
        return {{variant, reach}};
      }
    }
    return {};
  }

  PairedTests* tests_;
  std::int64_t strata_;
  /// The fewest episodes that a variant plays. With fewer, even a game with no chance shows
  /// nothing.
  std::int64_t fewest_;
  std::int64_t budget_;
  std::int64_t first_look_ = 0;
  std::vector<GeneStudy> genes_;
  std::vector<std::size_t> surveyed_;
};

}  // namespace

Explanation explain(const Problem& problem, Scheduler& scheduler, const Genome& champion,
                    const Comparison& holdout, std::span<const Sensitivity> sensitivities,
                    const Scenarios& scenarios, std::int64_t episodes) {
  const std::vector<Margin> margins = margins_of(problem, holdout);
  PairedTests tests(problem, scheduler, champion, holdout.champion, margins, scenarios);
  Study study(problem, champion, tests, scenarios.strata(), episodes);
  study.add_estimates(sensitivities, margins);
  if (!study.survey(useful_pairs(problem, holdout, margins[0]))) {
    return sensitivities.empty() ? Explanation() : Explanation{0, margins, study.effects()};
  }
  while (study.play_round()) {
  }
  tests.conclude();
  return {tests.fewest_episodes(), margins, study.effects(), study.episodes_to_settle()};
}

}  // namespace brood
