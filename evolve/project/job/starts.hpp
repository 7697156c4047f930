// `search.start`: earlier champions that a search begins from.
#pragma once

#include "evolve/project/job/config.hpp"
#include "support/document/node.hpp"

namespace brood {

/// `given` is one start or a list. Each is the path of a run or a personality, relative to the file
/// that names it, or a table of traits. They are fitted to the job's genes, with a note.
void read_starts(const Node& given, const PersonalitySource& personalities, Job& job);

/// As tables, so that a run needs none of the files again.
Node starts_node(const Job& job);

}  // namespace brood
