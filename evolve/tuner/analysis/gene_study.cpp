#include "evolve/tuner/analysis/gene_study.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/analysis/estimated_effects.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {
namespace {

/// In parts of a gene's range: a nudge, the widest step between two values that are tested, and the
/// step at which a safe range is fine enough.
constexpr std::int32_t nudges_in_range = 10;
constexpr std::int32_t steps_in_range = 4;
constexpr std::int32_t finest_in_range = 100;
/// A gene with no more steps than this is tried at every value.
constexpr std::int32_t tried_whole = 12;

}  // namespace

GeneStudy::GeneStudy(const Problem& problem, const Gene& gene, const Genome& champion,
                     PairedTests& tests, std::size_t genes)
    : problem_(&problem), gene_(&gene), champion_(&champion), tests_(&tests), genes_(genes) {
  for (const Component& component : components_of(gene)) {
    add_edge(component, allowed_end(component, 0));
    add_edge(component, allowed_end(component, gene.last_grid_index()));
  }
  for (const Variant& variant : neighbours_of(gene, champion)) {
    if (tests.allows(variant.genome)) {
      nudges_.push_back({variant.label, tests.add(variant.genome)});
    } else {
      cut_short_ = true;
    }
  }
  Genome reset = champion;
  std::copy(gene.baseline.begin(), gene.baseline.end(), gene.in(reset).begin());
  if (reset != champion && tests.allows(reset)) {
    reset_ = tests.add(reset);
  }
}

void GeneStudy::add_estimates(const Sensitivity& sensitivity, std::span<const Margin> margins) {
  matters_in_screens_ = sensitivity.matters;
  if (!gene_->one_number() || nudges_.empty()) {
    return;
  }
  const double top = gene_->last_grid_index();
  for (Edge& edge : edges_) {
    const auto steps =
        static_cast<std::int32_t>(top * estimated_safe_move(sensitivity, margins, edge.way));
    edge.estimated_safe = edge.points.empty() ? 0 : std::min(steps, edge.points.rbegin()->first);
  }
  if (!sensitivity.matters) {
    return;
  }
  for (const auto& [label, variant] : nudges_) {
    const std::int32_t value = tests_->genome(variant)[gene_->offset];
    const double move = (gene_->nearest_grid_index(value) - edges_[0].here) / top;
    if (const std::vector<Estimate> changes = estimated_changes(*problem_, sensitivity, move);
        !changes.empty()) {
      modelled_.push_back({label, {value}, {changes}});
    }
  }
}

std::int32_t GeneStudy::allowed_end(const Component& component, std::int32_t end) {
  const auto allows = [&](std::int32_t index) {
    return tests_->allows(component.set_to(*champion_, index));
  };
  if (allows(end)) {
    return end;
  }
  cut_short_ = true;
  std::int32_t allowed = component.grid_index_in(*champion_);
  while (std::abs(end - allowed) > 1) {
    const std::int32_t middle = allowed + (end - allowed) / 2;
    (allows(middle) ? allowed : end) = middle;
  }
  return allowed;
}

void GeneStudy::add_edge(const Component& component, std::int32_t end) {
  const std::int32_t here = component.grid_index_in(*champion_);
  Edge& edge = edges_.emplace_back(Edge{component, here, end > here ? 1 : -1});
  const std::int64_t whole = std::abs(end - here);
  if (whole == 0) {
    return;
  }
  const std::int64_t top = gene_->last_grid_index();
  const std::int64_t near =
      std::clamp<std::int64_t>((top + nudges_in_range / 2) / nudges_in_range, 1, whole);
  nudges_.push_back(add_point(edge, static_cast<std::int32_t>(near)));
  const std::int64_t widest = top <= tried_whole ? 1 : top / steps_in_range;
  const std::int64_t steps = (whole - near + widest - 1) / widest;
  for (std::int64_t step = 1; step <= steps; ++step) {
    const Labelled point =
        add_point(edge, static_cast<std::int32_t>(near + (whole - near) * step / steps));
    if (step == steps) {
      ends_.push_back(point);
    }
  }
  // A number's default is one more look along one of its edges.
  const std::int32_t to_default = edge.way * (gene_->nearest_grid_index(gene_->baseline[0]) - here);
  if (gene_->one_number() && to_default > 0 && to_default <= whole) {
    add_point(edge, to_default);
  }
}

GeneStudy::Labelled GeneStudy::add_point(Edge& edge, std::int32_t grid_steps) {
  const std::int32_t grid_index = edge.here + edge.way * grid_steps;
  edge.points[grid_steps] = tests_->add(edge.component.set_to(*champion_, grid_index));
  return {trimmed(edge.component.label() + " " + number_text(*gene_, gene_->value_at(grid_index))),
          edge.points[grid_steps]};
}

std::vector<std::size_t> GeneStudy::variants_in(Round round) const {
  if (round == Round::default_value) {
    return reset_ ? std::vector{*reset_} : std::vector<std::size_t>{};
  }
  std::vector<std::pair<std::int32_t, std::size_t>> by_distance;
  if (round == Round::nudges || edges_.empty()) {
    for (const Labelled& nudge : nudges_) {
      by_distance.emplace_back(0, nudge.variant);
    }
  } else {
    for (const Edge& edge : edges_) {
      if (!edge.points.empty()) {
        by_distance.emplace_back(*edge.points.rbegin());
      }
    }
  }
  std::stable_sort(by_distance.begin(), by_distance.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<std::size_t> variants;
  for (const auto& [distance, variant] : by_distance) {
    if (round != Round::farthest || variants.empty()) {
      variants.push_back(variant);
    }
  }
  return variants;
}

double GeneStudy::moved() const {
  if (!gene_->one_number()) {
    return reset_ ? 0.5 : 0;
  }
  const double grid_steps = gene_->nearest_grid_index(gene_->baseline[0]) - edges_[0].here;
  return std::abs(grid_steps) / std::max(gene_->last_grid_index(), 1);
}

std::vector<std::size_t> GeneStudy::all_variants() const {
  std::vector<std::size_t> variants = variants_in(Round::default_value);
  for (const Labelled& nudge : nudges_) {
    variants.push_back(nudge.variant);
  }
  for (const Edge& edge : edges_) {
    for (const auto& [grid_steps, variant] : edge.points) {
      variants.push_back(variant);
    }
  }
  std::sort(variants.begin(), variants.end());
  variants.erase(std::unique(variants.begin(), variants.end()), variants.end());
  return variants;
}

Influence GeneStudy::influence() const {
  bool idle = covered();
  double clearest = 0;
  double chances = 0;
  for (const std::size_t variant : all_variants()) {
    const Finding& found = tests_->finding(variant);
    idle = idle && found.idle.status == Status::met;
    clearest = std::max(clearest, found.signal_to_noise);
    chances += found.episodes > 0 ? static_cast<double>(tests_->margins()) : 0;
  }
  if (idle) {
    return Influence::idle;
  }
  // Bonferroni's bound over all genes, at half of the usual 5% to leave room for the repeated
  // looks.
  chances *= static_cast<double>(genes_);
  const double needed =
      normal_quantile(one_tail / 2 / std::max(chances, 1.0)) / normal_quantile(one_tail);
  return clearest > needed || matters_in_screens_ ? Influence::matters : Influence::unsure;
}

const Finding& GeneStudy::quietest(const Finding& typical) const {
  const Finding* best = nullptr;
  for (const std::size_t variant : all_variants()) {
    const Finding& found = tests_->finding(variant);
    if (found.episodes > 0 && (best == nullptr || found.safe_if_unchanged.settled_at <
                                                      best->safe_if_unchanged.settled_at)) {
      best = &found;
    }
  }
  return best != nullptr ? *best : typical;
}

std::optional<Question> GeneStudy::idle_question(const Finding& typical) const {
  const Influence so_far = influence();
  if (!covered() || so_far == Influence::idle) {
    return std::nullopt;
  }
  const double unplayed = quietest(typical).idle_if_unchanged.settled_at;
  Question question;
  for (const std::size_t variant : all_variants()) {
    const Finding& found = tests_->finding(variant);
    // A change that is shown to be real may yet be shown to be too small to matter.
    if (so_far == Influence::matters &&
        (!found.looks_idle || found.idle.status == Status::missed)) {
      return std::nullopt;
    }
    if (found.idle.status == Status::missed) {  // a few more episodes will show that it matters
      return Question{{{variant, 2 * static_cast<double>(found.episodes)}}};
    }
    if (found.idle.status == Status::unsure) {
      question.settled_at[variant] = found.episodes > 0 ? found.idle.settled_at : unplayed;
    }
  }
  return question;
}

std::optional<Question> GeneStudy::next_step(Edge& edge, double unplayed, double affordable) {
  std::int32_t safe = 0;
  for (const auto& [grid_steps, variant] : edge.points) {
    const Finding found = tests_->finding(variant);
    if (found.safe.status == Status::met) {
      safe = grid_steps;
      continue;
    }
    const double settled_at = found.episodes > 0 ? found.safe.settled_at : unplayed;
    const bool too_far = found.safe.status == Status::missed || found.unpromising ||
                         (settled_at > affordable && unplayed <= affordable);
    if (too_far && grid_steps - safe > std::max(gene_->last_grid_index() / finest_in_range, 1)) {
      const std::size_t middle = add_point(edge, safe + (grid_steps - safe) / 2).variant;
      return Question{{{middle, unplayed}}, ++edge.bisections, safe > 0};
    }
    return found.safe.status == Status::unsure
               ? std::optional(Question{
                     {{variant, settled_at}}, edge.bisections, safe > 0 && edge.bisections > 0})
               : std::nullopt;
  }
  return std::nullopt;
}

std::vector<Question> GeneStudy::safe_questions(const Finding& typical, double affordable) {
  const double unplayed = quietest(typical).safe_if_unchanged.settled_at;
  std::vector<Question> questions;
  for (Edge& edge : edges_) {
    if (const std::optional<Question> question = next_step(edge, unplayed, affordable)) {
      questions.push_back(*question);
    }
  }
  if (gene_->kind == TraitKind::choice) {
    for (const auto& [label, variant] : nudges_) {
      if (const Finding& found = tests_->finding(variant); found.safe.status == Status::unsure) {
        questions.push_back({{{variant, found.episodes > 0 ? found.safe.settled_at : unplayed}}});
      }
    }
  }
  return questions;
}

void GeneStudy::add_range(const Edge& edge, SafeRange& range) const {
  std::int32_t safe = 0;
  std::int32_t unsure = 0;
  std::int32_t estimated = edge.estimated_safe;
  for (const auto& [grid_steps, variant] : edge.points) {
    const Status status = tests_->finding(variant).safe.status;
    if (status == Status::missed) {
      estimated = estimated < grid_steps ? estimated : 0;
      break;
    }
    safe = status == Status::met && safe == unsure ? grid_steps : safe;
    unsure = grid_steps;
  }
  const auto value_at = [&](std::int32_t grid_steps) {
    return grid_steps > 0 ? gene_->value_at(edge.here + edge.way * grid_steps)
                          : edge.component.in(*champion_);
  };
  if (!edge.points.empty()) {
    (edge.way < 0 ? range.min : range.max) = value_at(std::max(safe, estimated));
    (edge.way < 0 ? range.unsure_min : range.unsure_max) = value_at(std::max(unsure, estimated));
    range.estimated = range.estimated || value_at(std::max(safe, estimated)) != value_at(safe);
  }
}

std::vector<Nudge> GeneStudy::played(const std::vector<Labelled>& variants) const {
  std::vector<Nudge> nudges;
  for (const auto& [label, variant] : variants) {
    if (const Finding& found = tests_->finding(variant); found.episodes > 0) {
      const std::span<const std::int32_t> values = gene_->in(tests_->genome(variant));
      nudges.push_back({label, {values.begin(), values.end()}, found.difference});
    }
  }
  return nudges;
}

std::vector<GeneStudy::Labelled> GeneStudy::points_in_order() const {
  std::map<std::int32_t, std::size_t> by_index;
  for (const Edge& edge : gene_->one_number() ? std::span(edges_) : std::span<const Edge>()) {
    for (const auto& [grid_steps, variant] : edge.points) {
      by_index[edge.here + edge.way * grid_steps] = variant;
    }
  }
  std::vector<Labelled> points;
  points.reserve(by_index.size());
  for (const auto& [index, variant] : by_index) {
    points.push_back({number_text(*gene_, gene_->value_at(index)), variant});
  }
  return points;
}

// Measures have different units, so each change counts in the arms of its own interval.
std::size_t GeneStudy::clearest_measure(const Effect& effect) const {
  std::vector<const std::vector<Estimate>*> all{&effect.reset};
  for (const std::vector<Nudge>* nudges : {&effect.nudges, &effect.ends}) {
    for (const Nudge& nudge : *nudges) {
      all.push_back(&nudge.difference.changes);
    }
  }
  if (effect.estimate) {
    all.push_back(&effect.estimate->difference.changes);
  }
  std::pair<double, std::size_t> clearest;
  for (const std::vector<Estimate>* changes : all) {
    for (std::size_t measure = 0; measure < changes->size(); ++measure) {
      const Estimate& change = (*changes)[measure];
      const double signal_to_noise = std::abs(change.mean) / (change.ci95() + 1e-100);
      clearest = signal_to_noise > clearest.first ? std::pair(signal_to_noise, measure) : clearest;
    }
  }
  return clearest.second;
}

Effect GeneStudy::effect() const {
  Effect effect{gene_->name, influence(), played(nudges_), played(ends_)};
  for (const Edge& edge : edges_) {
    if (effect.safe.size() == edge.component.part) {
      const std::int32_t value = edge.component.in(*champion_);
      effect.safe.push_back({edge.component.label(), value, value, value, value});
    }
    add_range(edge, effect.safe.back());
  }
  effect.curve = played(points_in_order());
  if (reset_) {
    effect.reset = tests_->finding(*reset_).difference.changes;
  }
  effect.modelled = modelled_;
  effect.estimate = modelled_.empty() ? std::nullopt : std::optional(modelled_.back());
  effect.measure = problem_->goal.has_no_first_measure() ? clearest_measure(effect) : 0;
  const auto shows_change = [&](const Nudge& nudge) { return effect.size_of(nudge) > 0; };
  if (effect.influence != Influence::matters || !effect.estimate ||
      !shows_change(*effect.estimate) ||
      std::any_of(effect.nudges.begin(), effect.nudges.end(), shows_change)) {
    effect.estimate.reset();
  }
  return effect;
}

}  // namespace brood
