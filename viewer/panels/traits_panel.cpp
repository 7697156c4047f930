#include <fmt/core.h>

#include "evolve/genes/gene_text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"
#include "viewer/studio/saving.hpp"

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
  TraitList(Sheet& sheet, Desk& desk)
      : sheet_(&sheet),
        desk_(&desk),
        genome_(std::make_shared<const Genome>(desk.view(0).subject.genome)),
        original_(desk.view(0).subject.original ? &desk.view(0).subject.original->genome
                                                : genome_.get()) {}

  void draw(const TraitRow& row, Box box) const {
    if (row.role != nullptr) {
      const int points = row.role->points(*genome_);
      const int allowance = row.role->allowance;
      return sheet_->heading(
          box, row.label, allowance == 0 ? "" : fmt::format("{} of {} points", points, allowance),
          points > allowance ? ink::warning : ink::dim);
    }
    const Gene& gene = *row.gene;
    const Dial dial{&gene, row.part.value_or(0)};
    const bool pattern = gene.kind == TraitKind::pattern;
    if (row.part && desk_->dial && (pattern ? desk_->dial->gene == &gene : desk_->dial == dial)) {
      sheet_->fill(box, colour(Hue::indigo, 3));
    }
    sheet_->spots.push_back({box, row.label, hint_of(gene),
                             [desk = desk_, dial](Point, Button) { desk->dial = dial; }});
    Box name = box.cut_left(row.part ? name_width : box.width);
    name.cut_left(5 * row.depth);
    sheet_->text(name, row.label, row.depth > 0 && row.part ? ink::dim : ink::text);
    if (pattern) {
      draw_pattern(gene, box);
    } else if (gene.kind == TraitKind::choice) {
      draw_switch(dial, box.inset(2, 1), gene.labels[dial.in(*genome_)]);
    } else if (row.part) {
      sheet_->text_right(box.cut_right(value_width), number_text(gene, dial.in(*genome_)),
                         ink_of(dial));
      draw_slider(dial, box.inset(3, 0));
    }
  }

 private:
  [[nodiscard]] Colour ink_of(Dial dial) const {
    return dial.in(*genome_) == dial.in(*original_) ? ink::text : ink::accent;
  }
  static std::string name_of(Dial dial) {
    return fmt::format("{}[{}]", dial.gene->name, dial.part);
  }

  // A drag starts from the genome that it found, so that a table's shares are not worn away.
  void draw_slider(Dial dial, Box box) const {
    const Gene& gene = *dial.gene;
    const auto x_of = [&](const Genome& genome) {
      return x_of_step(box, dial.rung_in(genome), gene.top_rung());
    };
    const int middle = box.middle().y;
    const int now = x_of(*genome_);
    const int zero =
        gene.range.min < 0 ? x_of_step(box, gene.nearest_rung(0), gene.top_rung()) : box.x;
    sheet_->fill({box.x, middle - 1, box.width, 3}, ink::ground);
    sheet_->fill({std::min(zero, now), middle - 1, std::abs(now - zero), 3},
                 colour(gene.cost > 0 ? Hue::orange : Hue::blue, 9));
    sheet_->fill({x_of(*original_), middle - 3, 1, 7}, ink::faint);
    sheet_->fill({now - 1, middle - 3, 3, 7}, ink_of(dial));
    const auto slide = [desk = desk_, genome = genome_, dial, box](Point at, Button /*button*/) {
      desk->dial = dial;
      desk->theatre.tune(dial.turned_to(*genome, step_under(box, at, dial.gene->top_rung())));
    };
    sheet_->spots.push_back({box.inset(-3, 0), name_of(dial), hint_of(gene), slide, true});
  }

  /// A click goes on to the next choice or letter, and a right click back.
  void draw_switch(Dial dial, Box box, const std::string& label) const {
    sheet_->fill(box, sheet_->hovered(box) ? ink::edge : ink::raised);
    sheet_->text(box.centred({std::min(width_of(label) - 1, box.width), box.height}), label,
                 ink_of(dial));
    const auto turn = [desk = desk_, genome = genome_, dial](Point /*at*/, Button button) {
      desk->dial = dial;
      desk->theatre.tune(dial.turned_by(*genome, button == Button::left ? 1 : -1));
    };
    sheet_->spots.push_back({box, name_of(dial), "Click to change. " + hint_of(*dial.gene), turn});
  }

  void draw_pattern(const Gene& gene, Box box) const {
    box = box.inset(2, 1);
    const int width = std::min(box.width / static_cast<int>(gene.size()), 10);
    for (Dial dial{&gene, 0}; dial.part < gene.size(); ++dial.part) {
      draw_switch(dial, box.cut_left(width - 1), {gene.alphabet[dial.in(*genome_)]});
      box.cut_left(1);
      if (dial.in(*genome_) == 0) {
        break;
      }
    }
  }

  Sheet* sheet_;
  Desk* desk_;
  std::shared_ptr<const Genome> genome_;
  const Genome* original_;
};

}  // namespace

void draw_traits_panel(Sheet& sheet, Desk& desk, Box room) {
  if (!desk.theatre.lab()) {
    return sheet.paragraph(room, desk.theatre.library().notice + ", so it cannot be tuned.");
  }
  const Subject& subject = desk.view(0).subject;
  const GeneSet& traits = desk.theatre.lab()->traits();
  draw_scores(sheet, desk, room);
  Box buttons = room.cut_bottom(button_height);
  sheet.button(buttons.cut_left(buttons.width / 2 - 1), "Undo", false,
               "Back to the personality as it was (Backspace)",
               subject.original ? std::function<void()>([&desk] { undo_tuning(desk); }) : nullptr);
  buttons.cut_left(2);
  sheet.button(buttons, "Save", false, "Keep it as a personality file, in the current folder (K)",
               [&desk] { save_personality(desk); });
  room.cut_bottom(2);
  for (const GeneGroup& group : traits.groups) {
    if (const int over = group.points(subject.genome) - group.allowance; over > 0) {
      sheet.text(room.cut_bottom(line_height),
                 fmt::format("{} over its allowance by {}", group.role, over), ink::warning);
    }
  }
  const std::vector<TraitRow> rows = rows_of(traits, subject.genome);
  const TraitList list(sheet, desk);
  sheet.rows(room, "traits", static_cast<int>(rows.size()), desk.first_trait_row,
             [&](int place, Box box) { list.draw(rows[place], box); });
}

}  // namespace brood::viewer
