#include "evolve/export/exports.hpp"

#include <array>

#include "evolve/document/json.hpp"
#include "evolve/export/c_header.hpp"

namespace brood {
namespace {

std::string json_export(const Personality& personality, const std::string& /*name*/) {
  return json_text(personality_node(personality));
}

constexpr std::array formats{
    ExportFormat{"json", json_export},
    ExportFormat{"c", c_header},
};

}  // namespace

std::span<const ExportFormat> export_formats() { return formats; }

}  // namespace brood
