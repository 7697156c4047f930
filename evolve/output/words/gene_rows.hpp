// The genes of a result, from the baseline's values to the members'.
#pragma once

#include "evolve/output/words/table.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// More members than this do not fit side by side.
inline constexpr std::size_t most_members_abreast = 4;

struct GeneChanges {
  Table rows;        // empty if no gene has changed
  std::string note;  // on the genes that it leaves out
};

/// Where many have changed, it has those that differ between members, and then those that the
/// study has shown to matter most.
GeneChanges gene_changes(const Job& job, const RunResult& result);

/// Every gene, with its unit and meaning.
Table all_gene_rows(const Job& job, const RunResult& result);

/// Those of the player model that a co-evolution has bred.
Table rival_gene_rows(const Job& job, const RunResult& result);

/// Its unit, or the names of a table's entries.
std::string unit_text(const Gene& gene);

}  // namespace brood
