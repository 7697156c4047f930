#pragma once

#include <span>
#include <string>
#include <string_view>

#include "evolve/personality/personality_file.hpp"

namespace brood {

struct ExportFormat {
  std::string_view name;
  /// `name` begins every identifier in generated code.
  std::string (*write)(const Personality& personality, const std::string& name);
};

std::span<const ExportFormat> export_formats();

/// Throws InputError if `name` cannot begin an identifier.
void check_export_name(const std::string& name);

}  // namespace brood
