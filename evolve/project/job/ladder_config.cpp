#include "evolve/project/job/ladder_config.hpp"

#include <algorithm>

#include "evolve/project/job/goal_config.hpp"
#include "evolve/project/job/players.hpp"
#include "support/parse_number.hpp"

namespace brood {
namespace {

constexpr std::size_t most_rungs = 16;
constexpr std::size_t longest_name = 64;

std::string rung_name(const Node& rung, const Job& job) {
  const Node& name = rung.at("name");
  const std::string& text = name.text();
  const auto control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  if (trimmed(text).empty() || text.size() > longest_name ||
      std::any_of(text.begin(), text.end(), control)) {
    throw name.wrong("a name of 1 to 64 bytes, on one line");
  }
  for (const Rung& earlier : job.plan.problem.ladder) {
    if (lower_case(earlier.name) == lower_case(text)) {
      throw name.wrong("a name that no other rung has");
    }
  }
  return text;
}

/// Nothing if the data files give this rung the same values as the first.
std::optional<Genome> baseline_of(const std::string& rung, const GeneSet& genes) {
  Genome genome = genes.baseline();
  for (const Gene* gene : genes.all()) {
    const std::string* const held = gene->held_for(rung);
    if (held == nullptr) {
      continue;
    }
    const auto label = std::find(gene->labels.begin(), gene->labels.end(), *held);
    if (const std::optional<double> number = parse_number<double>(*held);
        number && gene->one_number()) {
      genome[gene->offset] = gene->nearest_value(*number);
    } else if (label != gene->labels.end()) {
      genome[gene->offset] = static_cast<std::int32_t>(label - gene->labels.begin());
    }
  }
  return genome != genes.baseline() ? std::optional(genome) : std::nullopt;
}

}  // namespace

void read_ladder(const Node& ladder, const Node& shared, MetricReader& metrics, Job& job) {
  if (ladder.kind() != Node::Kind::list || ladder.items().empty() ||
      ladder.items().size() > most_rungs) {
    throw ladder.wrong("1 to 16 rungs, each under a [[ladder]] in double brackets");
  }
  Names keys = goal_keys();
  keys.insert(keys.begin(), {"name", "player"});
  for (Node rung : ladder.items()) {
    rung.allow_only(keys, "key of a rung");
    for (const Node& common : shared.members()) {
      if (rung.find(common.key()) == nullptr) {
        rung.add(common.key(), common);
      }
    }
    const Node* const player = rung.find("player");
    job.plan.problem.ladder.push_back({rung_name(rung, job), read_goal(rung, metrics, job),
                                       player != nullptr ? add_player(*player, job) : 0});
    job.plan.problem.ladder.back().baseline =
        baseline_of(job.plan.problem.ladder.back().name, job.genes());
    if (yield_for(job.plan.problem.ladder.back().goal) != Yield::champion) {
      throw InputError(rung.place(),
                       "a rung has one champion, so it cannot vary, or have several things to "
                       "maximize or minimize; a weighted sum joins those");
    }
  }
  job.plan.problem.goal = job.plan.problem.ladder[0].goal;
}

Node describe_ladder(const Job& job) {
  Node ladder = Node::list();
  for (const Rung& rung : job.plan.problem.ladder) {
    Node& table = ladder.push(describe_goal(job, rung.goal));
    table.add("name", rung.name);
    table.add("player", job.players()[rung.player]);
  }
  return ladder;
}

}  // namespace brood
