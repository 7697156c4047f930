// The variants of one gene: which to play next, and what they show together.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "evolve/tuner/analysis/paired_tests.hpp"
#include "evolve/tuner/analysis/variants.hpp"
#include "evolve/tuner/model/sensitivity.hpp"

namespace brood {

/// Some variants whose further episodes would settle one thing.
struct Question {
  /// For each, the episodes in all at which it has an even chance to be settled.
  std::map<std::size_t, double> settled_at;
  int bisections = 0;    // of its edge so far
  bool refines = false;  // whether it would only move the end of a safe range a little
};

class GeneStudy {
 public:
  /// A small study plays only the first rounds, which tell most of whether the gene matters.
  enum class Round : std::uint8_t { default_value, farthest, ends, nudges };

  /// All must outlive it. It is one of so many `genes` in the study.
  GeneStudy(const Problem& problem, const Gene& gene, const Genome& champion, PairedTests& tests,
            std::size_t genes);

  /// Takes what the search's model knows of the gene. Played variants overrule it.
  void add_estimates(const Sensitivity& sensitivity, std::span<const Margin> margins);

  [[nodiscard]] const std::string& name() const { return gene_->name; }
  /// The variants of a round, some of which an earlier round may have had too.
  [[nodiscard]] std::vector<std::size_t> variants_in(Round round) const;
  /// The share of its range by which the champion's value differs from the default.
  [[nodiscard]] double moved() const;

  [[nodiscard]] Influence influence() const;
  /// What would show the gene to be idle. Nothing if no variants could. `typical` stands in
  /// for the noise of a gene that has not played.
  [[nodiscard]] std::optional<Question> idle_question(const Finding& typical) const;
  /// What would take each safe range one step farther. A step that would need over `affordable`
  /// episodes is halved.
  std::vector<Question> safe_questions(const Finding& typical, double affordable);

  [[nodiscard]] Effect effect() const;

 private:
  /// One side of a component, with the variants along it.
  struct Edge {
    Component component;
    std::int32_t here = 0;                            // the champion's grid index
    std::int32_t way = 0;                             // 1 or -1
    std::map<std::int32_t, std::size_t> points = {};  // by grid steps from here
    int bisections = 0;
    std::int32_t estimated_safe = 0;  // in grid steps
  };
  struct Labelled {
    std::string label;
    std::size_t variant = 0;
  };

  void add_edge(const Component& component, std::int32_t end);
  Labelled add_point(Edge& edge, std::int32_t grid_steps);
  [[nodiscard]] std::vector<std::size_t> all_variants() const;
  /// Whether its variants span all that it can be, as a pattern's or a matrix's cannot.
  [[nodiscard]] bool covered() const {
    return !cut_short_ && (!edges_.empty() || gene_->kind == TraitKind::choice);
  }
  /// The grid index nearest to `end` that the constraints allow.
  std::int32_t allowed_end(const Component& component, std::int32_t end);
  [[nodiscard]] std::size_t clearest_measure(const Effect& effect) const;
  /// The played variant with the least noise, or else `typical`.
  [[nodiscard]] const Finding& quietest(const Finding& typical) const;
  std::optional<Question> next_step(Edge& edge, double unplayed, double affordable);
  void add_range(const Edge& edge, SafeRange& range) const;
  /// Those of a number; any other gene has none.
  [[nodiscard]] std::vector<Labelled> points_in_order() const;
  [[nodiscard]] std::vector<Nudge> played(const std::vector<Labelled>& variants) const;

  const Problem* problem_;
  const Gene* gene_;
  const Genome* champion_;
  PairedTests* tests_;
  std::size_t genes_;
  std::vector<Edge> edges_;
  std::vector<Labelled> nudges_;
  std::vector<Labelled> ends_;
  std::optional<std::size_t> reset_;
  bool matters_in_screens_ = false;
  bool cut_short_ = false;  // whether a constraint bars some of its values
  std::vector<Nudge> modelled_;
};

}  // namespace brood
