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

}  // namespace brood
