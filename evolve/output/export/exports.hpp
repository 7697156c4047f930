#pragma once

#include <span>
#include <string>
#include <string_view>

#include "evolve/output/export/fields.hpp"

namespace brood {

struct ExportFormat {
  std::string_view name;
  /// `name` begins every identifier in generated code.
  std::string (*write)(const ExportSet& exported, const std::string& name);
};

std::span<const ExportFormat> export_formats();

/// Throws InputError if `name` cannot begin an identifier.
void check_export_name(const std::string& name);

}  // namespace brood
