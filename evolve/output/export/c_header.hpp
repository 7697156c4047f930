#pragma once

#include <string>

#include "evolve/output/export/fields.hpp"

namespace brood {

/// A header for C99 and C++: a macro for each trait in its unit, and for an arena a struct of whole
/// numbers that is laid out as the toolkit's personality is.
std::string c_header(const ExportSet& exported, const std::string& name);

}  // namespace brood
