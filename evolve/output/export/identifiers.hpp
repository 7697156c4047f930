// The user's names, as identifiers that C, C++ and C# all accept.
#pragma once

#include <string>
#include <vector>

#include "evolve/output/export/fields.hpp"

namespace brood {

/// For each field, its words in lower case, joined by `_`. They differ from each other in any
/// letter case, with or without the `_`. A character beyond ASCII that some compiler would refuse
/// is spelled by its number, such as `u0219`.
Names identifiers_of(const std::vector<Field>& fields);

/// The same for each member's name; empty for one with none.
Names member_identifiers(const ExportSet& exported);

/// "max_hp" gives "MAX_HP".
std::string macro_case(const std::string& identifier);
/// "max_hp" gives "MaxHp", and "2nd" gives "_2nd".
std::string pascal_case(const std::string& identifier);

}  // namespace brood
