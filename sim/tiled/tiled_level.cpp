#include "sim/tiled/tiled_level.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "sim/tiled/marks.hpp"
#include "sim/tiled/tiled_files.hpp"
#include "sim/tiled/walls.hpp"

namespace brood::tiled {
namespace {

constexpr std::size_t most_rules_offered = 40;

void offer_properties(const Properties& properties, std::set<std::string>& rules) {
  for (const Property& property : properties) {
    if (property.on) {
      rules.insert("property:" + property.name);
    }
  }
}

/// The rules that the map could be read by, for a message.
std::string rules_offered(const Map& map) {
  std::set<std::string> likely;
  std::set<std::string> others;  // those of single objects, which may be very many
  for (const Layer& layer : map.layers) {
    if (layer.kind != Layer::Kind::group) {
      likely.insert((layer.kind == Layer::Kind::objects ? "objects:" : "layer:") + layer.name);
    }
    offer_properties(layer.properties, others);
    for (const Object& object : layer.objects) {
      const std::string& word = object.class_name().empty() ? object.name : object.class_name();
      if (!word.empty() && !mark_kind_of(object)) {
        others.insert("objects:" + word);
      }
      offer_properties(object.properties, others);
    }
  }
  for (const Tile* const tile : map.described_tiles()) {
    offer_properties(tile->properties, likely);
    if (!tile->collision.empty()) {
      likely.insert("collision");
    }
  }
  Names rules(likely.begin(), likely.end());
  std::set_difference(others.begin(), others.end(), likely.begin(), likely.end(),
                      std::back_inserter(rules));
  const bool more = rules.size() > most_rules_offered;
  rules.resize(std::min(rules.size(), most_rules_offered));
  std::transform(rules.begin(), rules.end(), rules.begin(), quoted_text);
  return rules.empty() ? "no layers" : listed(rules) + (more ? " and more" : "");
}

}  // namespace

Conversion read_level(const std::filesystem::path& path, const Names& walls) {
  const Map map = read_map(path);
  Draft draft(map);
  if (walls.empty()) {
    throw InputError({map.file}, "say what its walls are, by --walls or world.walls; it has " +
                                     rules_offered(map));
  }
  const Names misfits = build_walls(draft, walls);
  std::map<std::string, std::string> complaints;
  for (const std::string& rule : misfits) {
    complaints[rule] =
        "nothing in it fits the rule " + quoted_text(rule) + "; it has " + rules_offered(map);
  }
  if (misfits.size() == walls.size()) {
    throw InputError({map.file}, complaints[walls[0]]);
  }
  place_marks(draft);
  draft.notes.give_to(draft.level);
  return {std::move(draft.level), complaints};
}

}  // namespace brood::tiled
