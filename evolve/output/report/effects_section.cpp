#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood::report {
namespace {

/// The effects of one member's genes on one of its goal's measures, with all bars to one scale.
/// With no index of one, each gene is shown by its own.
class EffectCards {
 public:
  EffectCards(const Job& job, const Problem& problem, const Member& member,
              std::optional<std::size_t> index)
      : job_(&job), problem_(&problem), member_(&member), index_(index) {
    for (const Effect& effect : member.explanation.effects) {
      widen(effect, effect.reset);
      widen(effect,
            effect.estimate ? effect.estimate->difference.changes : std::vector<Estimate>());
      for (const Nudge& nudge : effect.moves()) {
        widen(effect, nudge.difference.changes);
      }
    }
  }

  [[nodiscard]] Html all(Influence influence) const {
    Html html;
    for (const Effect& effect : member_->explanation.effects) {
      html += effect.influence == influence ? card(effect) : Html();
    }
    return tag("div.grid", html);
  }

 private:
  [[nodiscard]] std::size_t index_for(const Effect& effect) const {
    return index_.value_or(effect.measure);
  }

  void widen(const Effect& effect, const std::vector<Estimate>& changes) {
    if (!changes.empty() && changes.at(index_for(effect)).ci95() < unbounded) {
      widest_ = std::max(
          widest_, std::abs(changes[index_for(effect)].mean) + changes[index_for(effect)].ci95());
    }
  }

  [[nodiscard]] Html stretch(std::string_view element, double from, double to) const {
    return tag(
        element, {},
        {{"style", fmt::format("left:{:.1f}%;width:{:.1f}%", 50 + 50 * std::min(from, to) / widest_,
                               50 * std::abs(to - from) / widest_)}});
  }

  [[nodiscard]] Html bar(const Effect& effect, const std::string& label,
                         const std::vector<Estimate>& changes) const {
    if (changes.empty()) {
      return tag("span", label) + tag("span", {}) + tag("span", "failed");
    }
    const Estimate change = changes.at(index_for(effect));
    if (change.ci95() == unbounded) {
      return tag("span", label) + tag("span", {}) + tag("span", change_text(change));
    }
    return tag("span", label) +
           tag("span.bar",
               stretch("i", 0, change.mean) + stretch("i.interval", change.low(), change.high())) +
           tag("span", change_text(change));
  }

  [[nodiscard]] Html card(const Effect& effect) const {
    const Gene& gene = problem_->genes.named(effect.gene);
    const bool shown = gene.kind != TraitKind::weights;
    Html bars;
    for (const Nudge& nudge : effect.moves()) {
      if (effect.reset.empty() || nudge.values != gene.baseline) {
        bars += bar(effect, (shown ? "at " : "") + nudge.label, nudge.difference.changes);
      }
    }
    if (effect.estimate) {
      bars += bar(effect, "at " + effect.estimate->label + " (estimate)",
                  effect.estimate->difference.changes);
    }
    Html remarks;
    if (!effect.reset.empty()) {
      bars +=
          bar(effect, gene.size() == 1 ? "default, " + values_text(gene, gene.baseline) : "default",
              effect.reset);
    }
    if (const std::optional<Estimate> share =
            share_of_gain(*problem_, *member_, effect, index_for(effect))) {
      remarks += tag("p.note",
                     "Share of the gain that is lost at its default: " + share_text(share) + ".");
    }
    if (const std::string safe = safe_text(gene, effect, member_->genome); !safe.empty()) {
      remarks += tag("p.note", "Safe at " + safe + ".");
    }
    if (const std::string unsure = unsure_text(gene, effect); !unsure.empty()) {
      remarks += tag("p.note",
                     "Other values within " + unsure + " may be safe; the study could not tell.");
    }
    const std::string value =
        shown ? values_text(gene, gene.in(member_->genome)) + " " + gene.unit : "";
    return tag(
        "div.card",
        tag("h3", Html(gene.name) + " " + tag("small", value), {{"title", gene.meaning}}) +
            (index_ ? Html()
                    : tag("p.note", measure_name(*job_, problem_->goal,
                                                 goal_measures(*problem_).at(effect.measure)))) +
            tag("div.bars", bars) + remarks);
  }

  const Job* job_;
  const Problem* problem_;
  const Member* member_;
  std::optional<std::size_t> index_;
  double widest_ = std::numeric_limits<double>::min();
};

Html effects_of(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  const Explanation& study = member.explanation;
  const std::vector<Measure> measures = goal_measures(problem);
  const bool aim_by_aim = problem.goal.has_no_first_measure();
  const auto name_of = [&](std::size_t i) { return measure_name(job, problem.goal, measures[i]); };
  const EffectCards cards(job, problem, member,
                          aim_by_aim ? std::nullopt : std::optional<std::size_t>(0));
  const bool has_estimates =
      std::any_of(study.effects.begin(), study.effects.end(), [](const Effect& effect) {
        return effect.estimate || std::any_of(effect.safe.begin(), effect.safe.end(),
                                              std::mem_fn(&SafeRange::estimated));
      });
  Html html =
      tag("p.note",
          fmt::format("The change in {} when one gene is moved{}. {}{}",
                      aim_by_aim ? "the aim that it moves most" : name_of(0),
                      study.episodes > 0
                          ? ", from " + grouped(study.episodes) + " or more paired episodes each"
                          : "",
                      has_estimates
                          ? "An estimate is from a model of all the genes, and was not measured. "
                          : "",
                      margin_finding(job, member))) +
      cards.all(Influence::matters);
  for (const auto& [influence, finding] : {std::pair(Influence::unsure, unsure_finding(member)),
                                           {Influence::idle, idle_finding(job, member)}}) {
    if (!finding.empty()) {
      html += tag("p", finding) + details("Their figures", cards.all(influence));
    }
  }
  constexpr std::size_t most_folds = 12;
  for (std::size_t i = aim_by_aim ? 0 : 1; i < measures.size() && measures.size() <= most_folds;
       ++i) {
    html += details("The change in " + name_of(i),
                    EffectCards(job, problem, member, i).all(Influence::matters));
  }
  return html;
}

}  // namespace

Html effects_section(const Findings& run) {
  Html html;
  for (const Member& member : run.result.members) {
    if (!member.explanation.effects.empty()) {
      const Html own = effects_of(run.job, member);
      html += member.name.empty() ? own : details(member.name, own, html.code().empty());
    }
  }
  if (html.code().empty()) {
    const std::string reason = unstudied_finding(run.job, run.result.champion());
    html = tag("p", reason.empty() ? "This run did not study its genes." : reason);
  } else {
    html += tag("p.note", run.job.genes().has_allowance()
                              ? "Each gene was moved alone, even past the allowance."
                              : "Each gene was moved alone.");
  }
  return section("Which numbers matter", html);
}

}  // namespace brood::report
