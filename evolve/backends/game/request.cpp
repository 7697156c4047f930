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

  std::transform(backend.sides.begin(), backend.sides.end(), std::back_inserter(sides_),
                 compact_json_text);
  // The genes as they nest, with each value replaced by its offsets in the genome.
  Node offsets = Node::table();
  for (auto first = genes_.begin(); first != genes_.end();) {
    const Gene& gene = **first;
    const auto end = std::find_if(first + 1, genes_.end(), [&](const Gene* other) {
      return other->request_path() != gene.request_path() || other->size() != gene.size();
    });
    for (std::size_t part = 0; part < gene.size(); ++part) {
      Names path = gene.request_path();
      if (gene.kind == TraitKind::table) {
        path.push_back(gene.labels[part]);
      }
      Node own = Node::list();
      std::for_each(first, end,
                    [&](const Gene* one) { own.push(static_cast<int>(one->offset + part)); });
      offsets.set_nested(path, own);
    }
    first = end;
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
    Slot& slot = slots_.emplace_back(Slot{std::exchange(pending, {}), {}});
    for (const Node& offset : member.items()) {
      slot.sources.push_back(source_at(offset.whole()));
    }
  }
  pending += table.members().empty() ? "{}" : "}";
}

RequestWriter::Source RequestWriter::source_at(std::size_t offset) const {
  const Gene* const gene = *std::find_if(genes_.rbegin(), genes_.rend(),
                                         [&](const Gene* one) { return one->offset <= offset; });
  Source source{gene, offset};
  for (const std::string& label : gene->kind == TraitKind::choice ? gene->labels : Names()) {
    source.choices.push_back(gene->is_flag ? label : compact_json_text(label));
  }
  return source;
}

std::string RequestWriter::line(std::int64_t id, const EpisodeRequest& episode) const {
  const Genome& genome = *episode.genome;
  const Scenario& scenario = episode.scenario;
  std::string text = "{\"id\":" + std::to_string(id) +
                     ",\"seed\":" + std::to_string(disguised(scenario.seed)) +
                     levels_[scenario.level] + players_[scenario.player];
  if (!sides_.empty()) {
    text += ",\"sides\":[" + sides_[scenario.sides[0]] + "," + sides_[scenario.sides[1]] + "]";
  }
  for (const auto& [before, sources] : slots_) {
    const auto& [gene, offset, choices] =
        sources[std::min<std::size_t>(scenario.level, sources.size() - 1)];
    text += before;
    text += choices.empty() ? number_literal(*gene, genome[offset]) : choices[genome[offset]];
  }
  return text += end_;
}

}  // namespace brood
