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

/// The effects of one member's genes on one of its goal's columns, with all bars to one scale.
class EffectCards {
 public:
  EffectCards(const Problem& problem, const Member& member, std::size_t column)
      : problem_(&problem), member_(&member), column_(column) {
    for (const Effect& effect : member.explanation.effects) {
      widen(effect.reset);
      widen(effect.estimate ? effect.estimate->difference.changes : std::vector<Estimate>());
      for (const Nudge& nudge : effect.moves()) {
        widen(nudge.difference.changes);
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
  void widen(const std::vector<Estimate>& changes) {
    if (!changes.empty()) {
      widest_ = std::max(widest_, std::abs(changes[column_].mean) + changes[column_].ci95());
    }
  }

  [[nodiscard]] Html stretch(std::string_view element, double from, double to) const {
    return tag(
        element, {},
        {{"style", fmt::format("left:{:.1f}%;width:{:.1f}%", 50 + 50 * std::min(from, to) / widest_,
                               50 * std::abs(to - from) / widest_)}});
  }

  [[nodiscard]] Html bar(const std::string& label, const std::vector<Estimate>& changes) const {
    if (changes.empty()) {
      return tag("span", label) + tag("span", {}) + tag("span", "failed");
    }
    const Estimate change = changes[column_];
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
        bars += bar((shown ? "at " : "") + nudge.label, nudge.difference.changes);
      }
    }
    if (effect.estimate) {
      bars +=
          bar("at " + effect.estimate->label + " (estimate)", effect.estimate->difference.changes);
    }
    Html remarks;
    if (!effect.reset.empty()) {
      bars += bar(gene.size() == 1 ? "default, " + values_text(gene, gene.baseline) : "default",
                  effect.reset);
    }
    if (const std::optional<Estimate> share = share_of_gain(*problem_, *member_, effect, column_)) {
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
    return tag("div.card",
               tag("h3", Html(gene.name) + " " + tag("small", value), {{"title", gene.meaning}}) +
                   tag("div.bars", bars) + remarks);
  }

  const Problem* problem_;
  const Member* member_;
  std::size_t column_;
  double widest_ = std::numeric_limits<double>::min();
};

Html effects_of(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  const Explanation& study = member.explanation;
  const std::vector<std::size_t> columns = goal_columns(problem);
  const auto name_of = [&](std::size_t i) { return column_name(job, problem.goal, columns[i]); };
  const EffectCards cards(problem, member, 0);
  const bool has_estimates =
      std::any_of(study.effects.begin(), study.effects.end(), [](const Effect& effect) {
        return effect.estimate || std::any_of(effect.safe.begin(), effect.safe.end(),
                                              std::mem_fn(&SafeRange::estimated));
      });
  Html html =
      tag("p.note",
          fmt::format("The change in {} when one gene is moved{}. {}{}", name_of(0),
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
  for (std::size_t i = 1; i < columns.size(); ++i) {
    html += details("The change in " + name_of(i),
                    EffectCards(problem, member, i).all(Influence::matters));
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
