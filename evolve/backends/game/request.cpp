#include "evolve/backends/game/request.hpp"

#include <algorithm>
#include <utility>

#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/json.hpp"

namespace brood {
namespace {

std::string json_string(const std::string& text) {
  std::string json = json_text(text);
  json.pop_back();
  return json;
}

}  // namespace

RequestWriter::RequestWriter(const Job& job) : genes_(job.genes().all()) {
  for (const std::string& level : job.level_names()) {
    levels_.push_back(",\"level\":" + json_string(level));
  }
  levels_.resize(std::max<std::size_t>(levels_.size(), 1));
  for (const std::string& player : job.players) {
    players_.push_back(player.empty() ? "" : ",\"player\":" + json_string(player));
  }

  // The genes as they nest, each value candidate for its offset.
  Node offsets = Node::table();
  for (const Gene* gene : genes_) {
    Node own =
        gene->kind == TraitKind::table ? Node::table() : Node(static_cast<int>(gene->offset));
    for (std::size_t i = 0; own.is_table() && i < gene->size(); ++i) {
      own.add(gene->labels[i], static_cast<int>(gene->offset + i));
    }
    offsets.set_nested(gene->path, own);
  }
  end_ = ",\"genes\":";
  add_slots(offsets, end_);
  end_ += "}\n";
}

void RequestWriter::add_slots(const Node& table, std::string& pending) {
  for (const Node& member : table.members()) {
    pending += (&member == table.members().data() ? "{" : ",") + json_string(member.key()) + ":";
    if (member.is_table()) {
      add_slots(member, pending);
      continue;
    }
    const auto offset = static_cast<std::size_t>(member.whole());
    const Gene* const gene = *std::find_if(genes_.rbegin(), genes_.rend(),
                                           [&](const Gene* g) { return g->offset <= offset; });
    Slot& slot = slots_.emplace_back(Slot{std::exchange(pending, {}), gene, offset, {}});
    if (gene->kind == TraitKind::choice) {
      std::transform(gene->labels.begin(), gene->labels.end(), std::back_inserter(slot.choices),
                     json_string);
    }
  }
  pending += "}";
}

std::string RequestWriter::line(std::int64_t id, const Genome& genome, Scenario scenario) const {
  std::string text = "{\"id\":" + std::to_string(id) +
                     ",\"seed\":" + std::to_string(disguised(scenario.seed)) +
                     levels_[scenario.level] + players_[scenario.player];
  for (const Slot& slot : slots_) {
    text += slot.before;
    text += slot.choices.empty() ? number_literal(*slot.gene, genome[slot.offset])
                                 : slot.choices[genome[slot.offset]];
  }
  return text += end_;
}

}  // namespace brood
