#include "evolve/output/export/exports.hpp"

#include <array>

#include "evolve/output/export/c_header.hpp"
#include "evolve/output/export/csv.hpp"
#include "evolve/output/export/scripts.hpp"

namespace brood {
namespace {

std::string json_export(const ExportSet& exported, const std::string& /*name*/) {
  return personality_text(personalities_node(exported.members));
}

constexpr std::array formats{
    ExportFormat{"json", json_export},    ExportFormat{"c", c_header},
    ExportFormat{"csharp", csharp_class}, ExportFormat{"gdscript", gdscript_file},
    ExportFormat{"lua", lua_file},        ExportFormat{"csv", csv_file},
};

}  // namespace

std::span<const ExportFormat> export_formats() { return formats; }

void check_export_name(const std::string& name) {
  const std::string lower = lower_case(name);
  if (lower.empty() || lower[0] < 'a' ||
      lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    throw InputError("the name " + quoted_text(name) +
                     " cannot begin an identifier; expected a letter, then letters, digits or _");
  }
  if (lower == "brood" || lower.starts_with("brood_")) {
    throw InputError("the name " + quoted_text(name) + " is kept for Brood's own types");
  }
}

}  // namespace brood
