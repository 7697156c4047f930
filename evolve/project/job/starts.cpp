#include "evolve/project/job/starts.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "evolve/project/personality/held_values.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// What `gene` makes of a value that was bred as `old`, which may have been declared otherwise.
std::vector<std::int32_t> carried_over(const Gene& gene, const Gene& old, const Genome& genome) {
  const Node value = values_node(old, old.in(genome));
  if (gene.one_number() && old.one_number()) {
    return {gene.nearest_value(value.number())};
  }
  try {
    return read_values(gene, value);
  } catch (const InputError&) {
    return gene.baseline;
  }
}

/// A value that the baseline has is the user's own, and stays.
void snap_to_steps(const Gene& gene, std::span<std::int32_t> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if ((gene.one_number() || gene.kind == TraitKind::weights) && values[i] != gene.baseline[i]) {
      values[i] = gene.nearest_step(values[i]);
    }
  }
}

const Gene* namesake(const Gene& gene, const std::vector<const Gene*>& others) {
  const auto found = std::find_if(others.begin(), others.end(), [&](const Gene* other) {
    return lower_case(other->name) == lower_case(gene.name);
  });
  return found != others.end() ? *found : nullptr;
}

Personality personality_of_start(const Node& start, const PersonalitySource& personalities,
                                 const Job& job) {
  if (start.is_table()) {
    Personality given{job.backend->arena(), job.genes().baseline()};
    given.declared = job.genes();
    read_genome(given.genes(), start, "trait", given.genome);
    return given;
  }
  if (start.kind() != Node::Kind::text || start.text().empty() || !personalities) {
    throw start.wrong("the path of a run or a personality, such as \"runs/first\"");
  }
  const std::filesystem::path path =
      std::filesystem::path(start.place().file).parent_path() / start.text();
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    throw InputError(start.place(), "there is no run or personality " + path.string());
  }
  Personality stored = suited_to(job.backend->arena(), personalities(path));
  if (stored.arena != job.backend->arena()) {
    throw InputError(start.place(), path.string() + " is a personality for " +
                                        stored.subject_text() + ", but this job is for " +
                                        job.subject());
  }
  return rebased(std::move(stored), job.genes(), job.backend->bindings());
}

Genome read_start(const Node& start, const PersonalitySource& personalities, Job& job) {
  const Personality personality = personality_of_start(start, personalities, job);
  const GeneSet old_genes = personality.genes();
  const std::vector<const Gene*> old = old_genes.all();
  Genome genome = job.genes().baseline();
  for (const Gene* gene : job.genes().all()) {
    if (const Gene* const source = namesake(*gene, old); source != nullptr && !gene->pinned) {
      const std::vector<std::int32_t> values = carried_over(*gene, *source, personality.genome);
      std::copy(values.begin(), values.end(), gene->in(genome).begin());
      snap_to_steps(*gene, gene->in(genome));
    }
  }
  Random random;
  repair(job.genes(), genome, random);

  Names changed;
  for (const Gene* gene : job.genes().all()) {
    const Gene* const source = namesake(*gene, old);
    if (source == nullptr || values_text(*gene, gene->in(genome)) !=
                                 values_text(*source, source->in(personality.genome))) {
      changed.push_back(gene->one_number()
                            ? gene->name + " (" + values_text(*gene, gene->in(genome)) + ")"
                            : gene->name);
    }
  }
  if (!changed.empty()) {
    job.notes.push_back("to fit this job's ranges, steps and other rules, the start " +
                        (start.is_table() ? "at " + start.place().text() : start.text()) +
                        " has new values for " + listed(changed));
  }
  return genome;
}

}  // namespace

void read_starts(const Node& given, const PersonalitySource& personalities, Job& job) {
  const std::vector<Node> starts = given.one_or_many();
  if (starts.size() > most_starts) {
    throw given.wrong("at most " + std::to_string(most_starts) + " runs or personalities");
  }
  for (const Node& start : starts) {
    job.plan.problem.starts.push_back(read_start(start, personalities, job));
  }
}

Node starts_node(const Job& job) {
  Node list = Node::list();
  for (const Genome& genome : job.plan.problem.starts) {
    list.push(genome_node(job.genes(), genome));
  }
  return list;
}

}  // namespace brood
