#include "evolve/output/terminal/sweep_text.hpp"

#include <algorithm>

#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

/// More metrics would not fit side by side, and go on in another table.
constexpr std::size_t most_side_by_side = 3;

class SweepTables {
 public:
  SweepTables(const Job& job, const Goal& goal, std::span<const SweepAxis> axes,
              std::span<const SweepPoint> points, const Genome& own)
      : job_(&job), goal_(&goal), axes_(axes), points_(points), own_(&own) {
    for (const SweepPoint& point : points) {
      if (point.broken == nullptr) {
        played_.push_back(&point.card);
      }
    }
  }

  /// Those of the goal come first.
  [[nodiscard]] std::vector<Measure> columns() const {
    std::vector<Measure> all;
    const auto add = [&](const Measure& measure) {
      if (std::find(all.begin(), all.end(), measure) == all.end()) {
        all.push_back(measure);
      }
    };
    const std::size_t metrics = job_->plan.problem.metrics;
    for (std::size_t index = 0; index < goal_->objectives.size(); ++index) {
      const Objective& objective = goal_->objectives[index];
      add({objective.is_one_metric() ? objective.terms[0].metric : metrics + index});
    }
    for (const Constraint& constraint : goal_->constraints) {
      add(shown_measure(constraint));
    }
    for (std::size_t metric = 0; metric < metrics; ++metric) {
      add({metric});
    }
    return all;
  }

  [[nodiscard]] std::string along_one(std::span<const Measure> columns, bool remarks) const {
    std::vector<Names> rows{{axes_[0].component.name()}};
    for (const Measure& column : columns) {
      rows[0].push_back(measure_name(*job_, *goal_, column));
    }
    for (const SweepPoint& point : points_) {
      Names& row = rows.emplace_back(Names{value_text(axes_[0], point.values[0])});
      for (const Measure& column : columns) {
        row.push_back(cell(point, column));
      }
      row.push_back(remarks ? remarks_on(point) : "");
    }
    return "\n" + table_text(rows, "l" + std::string(columns.size(), 'r') + "l");
  }

  /// With no column, each cell has its point's remarks. It is empty if all cells are.
  [[nodiscard]] std::string grid(const std::optional<Measure>& column) const {
    std::vector<Names> rows{{axes_[0].component.name() + " \\ " + axes_[1].component.name()}};
    for (const std::int32_t value : axes_[1].values) {
      rows[0].push_back(value_text(axes_[1], value));
    }
    bool any = false;
    for (const SweepPoint& point : points_) {
      if (point.values[1] == axes_[1].values[0]) {
        rows.push_back({value_text(axes_[0], point.values[0])});
      }
      any = !rows.back().emplace_back(column ? cell(point, *column) : remarks_on(point)).empty() ||
            any;
    }
    const std::string title = column ? measure_name(*job_, *goal_, *column) : "Remarks";
    return any ? "\n" + title + ":\n" + table_text(rows, "l" + std::string(rows[0].size(), 'r'))
               : "";
  }

 private:
  [[nodiscard]] std::string value_text(const SweepAxis& axis, std::int32_t value) const {
    const Gene& gene = *axis.component.gene;
    return (gene.kind == TraitKind::choice ? gene.labels[value] : number_text(gene, value)) +
           (value == axis.component.in(*own_) ? " (now)" : "");
  }

  [[nodiscard]] std::string cell(const SweepPoint& point, const Measure& column) const {
    return point.broken == nullptr && point.card[column].episodes > 0
               ? MetricFigures(*job_, *goal_, column.column, played_)
                     .cell(point.card[column])
                     .plain()
               : "-";
  }

  [[nodiscard]] std::string remarks_on(const SweepPoint& point) const {
    if (point.broken != nullptr) {
      return "breaks " + quoted_text(point.broken->text);
    }
    Names remarks;
    if (const Status status = point.card.status(*goal_); !goal_->constraints.empty()) {
      remarks.push_back(status_name(status));
    }
    if (point.card.failed > 0) {
      remarks.push_back(grouped(point.card.failed) + " failed");
    }
    if (!job_->genes().affords(point.genome)) {
      remarks.emplace_back("over the allowance");
    }
    return listed(remarks);
  }

  const Job* job_;
  const Goal* goal_;
  std::span<const SweepAxis> axes_;
  std::span<const SweepPoint> points_;
  const Genome* own_;
  std::vector<const Scorecard*> played_;
};

}  // namespace

std::string sweep_text(const Job& job, const Goal& goal, std::span<const SweepAxis> axes,
                       std::span<const SweepPoint> points, const Genome& own) {
  const SweepTables tables(job, goal, axes, points, own);
  const std::vector<Measure> columns = tables.columns();
  std::string text;
  for (std::size_t first = 0; first < columns.size();) {
    const std::size_t count =
        axes.size() == 1 ? std::min(most_side_by_side, columns.size() - first) : 1;
    text += axes.size() == 1
                ? tables.along_one(std::span(columns).subspan(first, count), first == 0)
                : tables.grid(columns[first]);
    first += count;
  }
  return text + (axes.size() == 1 ? "" : tables.grid(std::nullopt));
}

}  // namespace brood
