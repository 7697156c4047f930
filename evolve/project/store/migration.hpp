// Bringing what an earlier release stored into today's form.
#pragma once

#include "evolve/project/job/job.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Whether a stored result is as release 1.0.0 wrote it.
inline bool needs_migration(const Node& result) { return result.find("version") == nullptr; }

/// Every figure is kept, but claims no more than it can show: a range that was called safe becomes
/// unsure, and a constraint's interval is widened if it was ± 0 for a rate or episodes had failed.
Node migrated(Node result, const Job& job);

}  // namespace brood
