#include <fmt/core.h>

#include "evolve/tuner/space/gene_text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"
#include "viewer/ui/saving.hpp"

namespace brood::viewer {
namespace {

constexpr int name_width = 88;
constexpr int value_width = 30;

/// A role's heading, a trait's, or one value of a trait.
struct TraitRow {
  std::string label;
  int depth = 0;
  const GeneGroup* role = nullptr;
  const Gene* gene = nullptr;
  std::optional<std::size_t> part = {};
};

void add_rows(const Gene& gene, std::vector<TraitRow>& rows) {
  const std::string name = gene.name.substr(gene.name.find('.') + 1);
  if (gene.labels.empty() || gene.kind == TraitKind::choice) {
    return rows.push_back({name, 0, nullptr, &gene, 0});
  }
  rows.push_back({name, 0, nullptr, &gene});
  for (std::size_t part = 0; part < gene.size(); ++part) {
    const std::size_t column = part % gene.labels.size();
    if (column == 0 && !gene.rows.empty()) {
      rows.push_back({gene.rows[part / gene.labels.size()], 1, nullptr, &gene});
    }
    rows.push_back({gene.labels[column], gene.rows.empty() ? 1 : 2, nullptr, &gene, part});
  }
}

std::vector<TraitRow> rows_of(const GeneSet& traits, const Genome& genome) {
  std::vector<TraitRow> rows;
  for (const GeneGroup& group : traits.groups) {
    rows.push_back({group.role, 0, &group});
    for (const Gene& gene : group.genes) {
      if (gene.active(genome)) {
        add_rows(gene, rows);
      }
    }
  }
  return rows;
}

std::string hint_of(const Gene& gene) {
  std::string facts = trimmed(range_text(gene) + " " + (gene.one_number() ? gene.unit : ""));
  if (gene.cost > 0) {
    facts += fmt::format("; costs {} per {}", gene.cost, number_text(gene, gene.range.step));
  }
  return gene.meaning + " (" + facts + ")";
}

class TraitList {
 public:
  TraitList(Canvas& canvas, UiState& ui)
      : canvas_(&canvas),
        ui_(&ui),
        genome_(std::make_shared<const Genome>(ui.view(0).subject.genome)),
        original_(ui.view(0).subject.original ? &ui.view(0).subject.original->genome
                                              : genome_.get()) {}

  void draw(const TraitRow& row, Box box) const {
    if (row.role != nullptr) {
      const int points = row.role->points(*genome_);
      const int allowance = row.role->allowance;
      return canvas_->heading(
          box, row.label, allowance == 0 ? "" : fmt::format("{} of {} points", points, allowance),
          points > allowance ? ink::warning : ink::dim);
    }
    const Gene& gene = *row.gene;
    const Component component{&gene, row.part.value_or(0)};
    const bool pattern = gene.kind == TraitKind::pattern;
    if (row.part && ui_->component &&
        (pattern ? ui_->component->gene == &gene : ui_->component == component)) {
      canvas_->fill(box, colour(Hue::indigo, 3));
    }
    canvas_->hit_boxes.push_back(
        {box, row.label, hint_of(gene),
         [ui = ui_, component](Point, Button) { ui->component = component; }});
    Box name = box.cut_left(row.part ? name_width : box.width);
    name.cut_left(5 * row.depth);
    canvas_->text(name, row.label, row.depth > 0 && row.part ? ink::dim : ink::text);
    if (pattern) {
      draw_pattern(gene, box);
    } else if (gene.kind == TraitKind::choice) {
      draw_switch(component, box.inset(2, 1), gene.labels[component.in(*genome_)]);
    } else if (row.part) {
      canvas_->text_right(box.cut_right(value_width), number_text(gene, component.in(*genome_)),
                          ink_of(component));
      draw_slider(component, box.inset(3, 0));
    }
  }

 private:
  [[nodiscard]] Colour ink_of(Component component) const {
    return component.in(*genome_) == component.in(*original_) ? ink::text : ink::accent;
  }
  static std::string name_of(Component component) {
    return fmt::format("{}[{}]", component.gene->name, component.part);
  }

  // A drag starts from the genome that it found, so that a table's shares are not worn away.
  void draw_slider(Component component, Box box) const {
    const Gene& gene = *component.gene;
    const auto x_of = [&](const Genome& genome) {
      return x_of_step(box, component.grid_index_in(genome), gene.last_grid_index());
    };
    const int middle = box.middle().y;
    const int now = x_of(*genome_);
    const int zero = gene.range.min < 0
                         ? x_of_step(box, gene.nearest_grid_index(0), gene.last_grid_index())
                         : box.x;
    canvas_->fill({box.x, middle - 1, box.width, 3}, ink::ground);
    canvas_->fill({std::min(zero, now), middle - 1, std::abs(now - zero), 3},
                  colour(gene.cost > 0 ? Hue::orange : Hue::blue, 9));
    canvas_->fill({x_of(*original_), middle - 3, 1, 7}, ink::faint);
    canvas_->fill({now - 1, middle - 3, 3, 7}, ink_of(component));
    const auto slide = [ui = ui_, genome = genome_, component, box](Point at, Button /*button*/) {
      ui->component = component;
      ui->playback.tune(
          component.set_to(*genome, step_under(box, at, component.gene->last_grid_index())));
    };
    canvas_->hit_boxes.push_back(
        {box.inset(-3, 0), name_of(component), hint_of(gene), slide, true});
  }

  /// A click goes on to the next choice or letter, and a right click back.
  void draw_switch(Component component, Box box, const std::string& label) const {
    canvas_->fill(box, canvas_->hovered(box) ? ink::edge : ink::raised);
    canvas_->text(box.centred({std::min(width_of(label) - 1, box.width), box.height}), label,
                  ink_of(component));
    const auto turn = [ui = ui_, genome = genome_, component](Point /*at*/, Button button) {
      ui->component = component;
      ui->playback.tune(component.moved_by(*genome, button == Button::left ? 1 : -1));
    };
    canvas_->hit_boxes.push_back(
        {box, name_of(component), "Click to change. " + hint_of(*component.gene), turn});
  }

  void draw_pattern(const Gene& gene, Box box) const {
    box = box.inset(2, 1);
    const int width = std::min(box.width / static_cast<int>(gene.size()), 10);
    for (Component component{&gene, 0}; component.part < gene.size(); ++component.part) {
      draw_switch(component, box.cut_left(width - 1), {gene.alphabet[component.in(*genome_)]});
      box.cut_left(1);
      if (component.in(*genome_) == 0) {
        break;
      }
    }
  }

  Canvas* canvas_;
  UiState* ui_;
  std::shared_ptr<const Genome> genome_;
  const Genome* original_;
};

}  // namespace

void draw_traits_panel(Canvas& canvas, UiState& ui, Box room) {
  if (!ui.playback.simulation()) {
    return canvas.paragraph(room, ui.playback.library().notice + ", so it cannot be tuned.");
  }
  const Subject& subject = ui.view(0).subject;
  const GeneSet& traits = ui.playback.simulation()->traits();
  draw_scores(canvas, ui, room);
  Box buttons = room.cut_bottom(button_height);
  canvas.button(buttons.cut_left(buttons.width / 2 - 1), "Undo", false,
                "Back to the personality as it was (Backspace)",
                subject.original ? std::function<void()>([&ui] { undo_tuning(ui); }) : nullptr);
  buttons.cut_left(2);
  canvas.button(buttons, "Save", false, "Keep it as a personality file, in the current folder (K)",
                [&ui] { save_personality(ui); });
  room.cut_bottom(2);
  for (const GeneGroup& group : traits.groups) {
    if (const int over = group.points(subject.genome) - group.allowance; over > 0) {
      canvas.text(room.cut_bottom(line_height),
                  fmt::format("{} over its allowance by {}", group.role, over), ink::warning);
    }
  }
  const std::vector<TraitRow> rows = rows_of(traits, subject.genome);
  const TraitList list(canvas, ui);
  canvas.rows(room, "traits", static_cast<int>(rows.size()), ui.first_trait_row,
              [&](int place, Box box) { list.draw(rows[place], box); });
}

}  // namespace brood::viewer
