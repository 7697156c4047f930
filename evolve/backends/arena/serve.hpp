#pragma once

#include <iosfwd>

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Answers each line of `requests` with an episode of the job's arena, until they end. A gene,
/// level or player that a request leaves out is the job's own. Throws InputError at a wrong
/// request.
void serve(const Backend& backend, const Plan& plan, std::istream& requests, std::ostream& replies);

}  // namespace brood
