// What a search's model has to say beside its champion: why an aim is missed, and other ways to it.
#pragma once

#include "evolve/project/job/job.hpp"

namespace brood {

/// Why a member has not met the constraint of that index. Nothing if it has, or if only more
/// held-out episodes are wanting.
std::optional<Shortfall> shortfall_of(const Job& job, const Member& member, std::size_t constraint);

/// A sentence with the cause and the remedy.
std::string shortfall_finding(const Job& job, const Member& member, const Shortfall& shortfall);
/// Those of a member's first few constraints that have one.
Names shortfall_findings(const Job& job, const Member& member);

/// A row of headings, and a row for each alternative, such as "or health 5 alone". No rows if there
/// are none.
std::vector<Names> alternative_rows(const Job& job, const Member& member);

}  // namespace brood
