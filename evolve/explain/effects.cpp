#include "evolve/explain/effects.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "evolve/explain/variants.hpp"
#include "evolve/genes/gene_text.hpp"

namespace brood {
namespace {

constexpr std::int64_t fewest_pairs = 4;
constexpr std::int64_t most_pairs = 10'000;
constexpr int bisections = 3;

/// One side of a dial, and how far along it the champion can go.
struct Edge {
  std::size_t effect = 0;
  Dial dial;
  std::int32_t here = 0;                    // the champion's rung
  std::int32_t way = 0;                     // 1 or -1
  std::map<std::int32_t, bool> harms = {};  // by rungs from here

  /// The farthest that is harmless before any that is not, and then that one, or else itself again.
  [[nodiscard]] std::pair<std::int32_t, std::int32_t> bracket() const {
    std::int32_t safe = 0;
    for (const auto& [rungs, harmful] : harms) {
      if (harmful) {
        return {safe, rungs};
      }
      safe = rungs;
    }
    return {safe, safe};
  }
};

/// A variant of the first round, and what it is for.
struct Probe {
  enum class Use : std::uint8_t { nudge, range, reset };

  std::size_t effect = 0;
  Use use = Use::nudge;
  Variant variant;
  std::optional<std::size_t> edge = {};
  std::int32_t rungs = 0;  // along that edge
};

double sure_size(const std::vector<Estimate>& changes) {
  return changes.empty() ? 0 : std::max(std::abs(changes[0].mean) - changes[0].ci95, 0.0);
}

double size_of(const Effect& effect) {
  double size = sure_size(effect.reset);
  for (const Nudge& nudge : effect.nudges) {
    size = std::max(size, sure_size(nudge.difference.changes));
  }
  return size;
}

class Study {
 public:
  Study(const GeneSet& genes, const Genome& champion) : genes_(&genes), champion_(&champion) {
    for (const Gene* gene : genes.all()) {
      if (!gene->pinned && gene->active(champion)) {
        plan_probes(*gene);
      }
    }
  }

  [[nodiscard]] std::int64_t probes() const { return std::ssize(probes_); }

  void probe(Assay& assay, std::int64_t episodes) {
    std::vector<Genome> genomes;
    genomes.reserve(probes_.size());
    for (const Probe& probe : probes_) {
      genomes.push_back(probe.variant.genome);
    }
    auto next = probes_.begin();
    for (const Difference& difference : assay.play(genomes, episodes)) {
      record(*next++, difference);
    }
  }

  /// Halves each edge's doubt, if `budget` is enough.
  void bisect(Assay& assay, std::int64_t budget, std::int64_t most_each) {
    std::vector<std::pair<Edge*, std::int32_t>> open;
    std::vector<Genome> genomes;
    for (Edge& edge : edges_) {
      if (const auto [safe, harmful] = edge.bracket(); harmful - safe > 1) {
        const std::int32_t middle = safe + (harmful - safe) / 2;
        open.emplace_back(&edge, middle);
        genomes.push_back(edge.dial.turned_to(*champion_, edge.here + edge.way * middle));
      }
    }
    const std::int64_t each = std::min(budget / (std::ssize(open) + 1), most_each);
    if (open.empty() || each < fewest_pairs) {
      return;
    }
    auto next = open.begin();
    for (const Difference& difference : assay.play(genomes, each)) {
      const auto [edge, rungs] = *next++;
      edge->harms[rungs] = difference.harmful;
    }
  }

  [[nodiscard]] Explanation explanation(std::int64_t episodes) const {
    Explanation result{episodes, 0, effects_};
    for (const Edge& edge : edges_) {
      SafeRange& range = result.effects[edge.effect].safe[edge.dial.part];
      if (const std::int32_t safe = edge.bracket().first; safe > 0) {
        (edge.way < 0 ? range.min : range.max) =
            edge.dial.gene->value_at(edge.here + edge.way * safe);
      }
    }
    std::stable_sort(result.effects.begin(), result.effects.end(),
                     [](const Effect& a, const Effect& b) {
                       return std::pair(a.matters, size_of(a)) > std::pair(b.matters, size_of(b));
                     });
    if (std::vector<double> widths = widths_; !widths.empty()) {
      std::sort(widths.begin(), widths.end());
      result.blur = clear_loss * widths[widths.size() / 2];
    }
    return result;
  }

 private:
  void plan_probes(const Gene& gene) {
    const std::size_t effect = effects_.size();
    effects_.push_back({gene.name});
    for (const Dial& dial : dials_of(gene)) {
      const std::int32_t value = gene.in(*champion_)[dial.part];
      effects_.back().safe.push_back({dial.label(), value, value});
      plan_edge(dial, 0);
      plan_edge(dial, gene.top_rung());
    }
    for (const Variant& variant : neighbours_of(gene, *champion_)) {
      probes_.push_back({effect, Probe::Use::nudge, variant});
    }
    Genome reset = *champion_;
    std::copy(gene.baseline.begin(), gene.baseline.end(), gene.in(reset).begin());
    if (reset != *champion_) {
      probes_.push_back({effect, Probe::Use::reset, {"", reset}});
      if (gene.one_number()) {
        note_default(gene);
      }
    }
  }

  /// A number's default is one more look along one of its edges.
  void note_default(const Gene& gene) {
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const std::int32_t rungs =
          edges_[i].way * (gene.nearest_rung(gene.baseline[0]) - edges_[i].here);
      if (edges_[i].dial.gene == &gene && rungs > 0) {
        probes_.back().edge = i;
        probes_.back().rungs = rungs;
      }
    }
  }

  /// A tenth of the range, half way and the end.
  void plan_edge(const Dial& dial, std::int32_t end) {
    const Gene& gene = *dial.gene;
    const std::int32_t here = dial.rung_in(*champion_);
    const Edge& edge =
        edges_.emplace_back(Edge{effects_.size() - 1, dial, here, end > here ? 1 : -1});
    const std::int32_t whole = std::abs(end - here);
    const std::int32_t near = std::min(std::max((gene.top_rung() + 5) / 10, 1), whole);
    std::int32_t last = 0;
    for (const std::int32_t rungs :
         {near, whole > 3 * near ? near + (whole - near) / 2 : near, whole}) {
      if (std::exchange(last, rungs) != rungs) {
        const std::int32_t rung = here + edge.way * rungs;
        const std::string label =
            trimmed(dial.label() + " " + number_text(gene, gene.value_at(rung)));
        probes_.push_back({edge.effect,
                           rungs == near ? Probe::Use::nudge : Probe::Use::range,
                           {label, dial.turned_to(*champion_, rung)},
                           edges_.size() - 1,
                           rungs});
      }
    }
  }

  void record(const Probe& probe, const Difference& difference) {
    Effect& effect = effects_[probe.effect];
    effect.matters =
        effect.matters || difference.changes.empty() ||
        std::any_of(difference.changes.begin(), difference.changes.end(), [](Estimate change) {
          return std::abs(change.mean) > clear_change * change.ci95;
        });
    if (probe.use == Probe::Use::nudge) {
      const std::span<const std::int32_t> values =
          genes_->named(effect.gene).in(probe.variant.genome);
      effect.nudges.push_back({probe.variant.label, {values.begin(), values.end()}, difference});
    } else if (probe.use == Probe::Use::reset) {
      effect.reset = difference.changes;
    }
    if (probe.edge) {
      edges_[*probe.edge].harms[probe.rungs] = difference.harmful;
    }
    if (!difference.changes.empty() && difference.changes[0].ci95 > 0) {
      widths_.push_back(difference.changes[0].ci95);
    }
  }

  const GeneSet* genes_;
  const Genome* champion_;
  std::vector<Effect> effects_;
  std::vector<Probe> probes_;
  std::vector<Edge> edges_;
  std::vector<double> widths_;  // of the intervals that have any
};

}  // namespace

// The nudges and resets play a number of episodes that is fixed beforehand, so their intervals
// hold.
Explanation explain(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                    const Comparison& holdout, const Trials& trials, std::int64_t episodes) {
  Study study(problem.genes, champion);
  const std::int64_t each = std::min(episodes * 3 / 4 / (study.probes() + 1), most_pairs);
  if (each < fewest_pairs || study.probes() == 0) {
    return {};
  }
  Assay assay(problem, evaluator, champion, holdout, trials);
  study.probe(assay, each);
  for (int round = 0; round < bisections; ++round) {
    study.bisect(assay, episodes / 4 / bisections, each);
  }
  return study.explanation(each);
}

}  // namespace brood
