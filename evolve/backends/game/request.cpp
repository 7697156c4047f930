#include "evolve/backends/game/request.hpp"

#include <algorithm>
#include <utility>

#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/json.hpp"

namespace brood {

RequestWriter::RequestWriter(const GeneSet& genes, const Backend& backend) : genes_(genes.all()) {
  for (const std::string& level : backend.level_names()) {
    levels_.push_back(",\"level\":" + compact_json_text(level));
  }
  levels_.resize(std::max<std::size_t>(levels_.size(), 1));
  for (const std::string& player : backend.players) {
    players_.push_back(player.empty() ? "" : ",\"player\":" + compact_json_text(player));
  }

  // The genes as they nest, with each value replaced by its offset in the genome.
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
    pending +=
        (&member == table.members().data() ? "{" : ",") + compact_json_text(member.key()) + ":";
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
                     compact_json_text);
    }
  }
  pending += "}";
}

std::string RequestWriter::line(std::int64_t id, const EpisodeRequest& episode) const {
  const Genome& genome = *episode.genome;
  const Scenario& scenario = episode.scenario;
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
