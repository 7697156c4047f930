#pragma once

#include <map>
#include <optional>
#include <string>

#include "sim/tiled/draft.hpp"
#include "sim/tiled/tiled_files.hpp"

namespace brood::tiled {

/// Tells what has one property on, as Tiled inherits it: an object from its template, then from its
/// tile, and anything last from its class in the project file.
class PropertyLookup {
 public:
  PropertyLookup(Draft& draft, const std::string& name) : draft_(draft), name_(lower_case(name)) {}

  bool is_on_for(const Layer& layer);
  bool is_on_for(const Tile& tile);
  bool is_on_for(const Object& object);

 private:
  std::optional<bool> own_value(const Tile& tile);
  bool class_default(const std::string& class_name);

  Draft& draft_;
  std::string name_;
  std::optional<Project> project_;  // once a class needs it
  std::map<const Tile*, std::optional<bool>> tiles_;
  std::map<std::string, bool> classes_;
};

}  // namespace brood::tiled
