// Exports for languages other than C.
#pragma once

#include <string>

#include "evolve/output/export/fields.hpp"

namespace brood {

/// A static class of constants, named for `name`.
std::string csharp_class(const ExportSet& exported, const std::string& name);
/// A script, for Godot 3 and 4, whose constant TRAITS is a dictionary.
std::string gdscript_file(const ExportSet& exported, const std::string& name);
/// A chunk that returns a table.
std::string lua_file(const ExportSet& exported, const std::string& name);

}  // namespace brood
