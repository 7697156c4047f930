#include "sim/replay/replay.hpp"

#include <algorithm>
#include <numeric>

#include "sim/arenas/arenas.hpp"

namespace brood {
namespace {

std::string key_of(const Role& role, const Trait& trait) {
  return std::string(role.name) + "." + std::string(trait.name);
}

/// Returns the values that are left for the next role.
std::span<const std::int32_t> name_values(const Role& role, std::span<const std::int32_t> values,
                                          Recipe& recipe) {
  for (const Trait& trait : role.traits) {
    const auto own = values.first(trait.size());
    recipe.traits[key_of(role, trait)].assign(own.begin(), own.end());
    values = values.subspan(trait.size());
  }
  return values;
}

bool fits(const Trait& trait, std::span<const std::int32_t> values) {
  const auto in_range = [&](std::int32_t v) {
    return v >= trait.range.min && v <= trait.range.max;
  };
  return values.size() == trait.size() && std::all_of(values.begin(), values.end(), in_range) &&
         (trait.kind != TraitKind::table ||
          std::accumulate(values.begin(), values.end(), 0) == trait.range.max);
}

void append_values(const Role& role, const Recipe& recipe, Values& values) {
  for (const Trait& trait : role.traits) {
    const auto found = recipe.traits.find(key_of(role, trait));
    if (found == recipe.traits.end() || !fits(trait, found->second)) {
      throw InputError("the recipe has no valid " + key_of(role, trait));
    }
    values.insert(values.end(), found->second.begin(), found->second.end());
  }
}

}  // namespace

Recipe recipe_for(const Arena& arena, const Level& level, Parameters parameters, Seed seed) {
  Recipe recipe;
  recipe.arena = arena.name;
  recipe.rules_version = arena.rules_version;
  recipe.level = level;
  recipe.seed = seed;
  for (const Role& role : arena.enemies) {
    parameters.enemies = name_values(role, parameters.enemies, recipe);
  }
  name_values(arena.player, parameters.player, recipe);
  return recipe;
}

const Arena& arena_of(const Recipe& recipe) {
  const Arena& arena = find_arena(recipe.arena);
  const bool is_apart =
      arena.apart != nullptr &&
      recipe.traits.contains(key_of(arena.apart->enemies[0], arena.apart->enemies[0].traits[0]));
  return is_apart ? *arena.apart : arena;
}

ParameterValues parameters_of(const Recipe& recipe) {
  if (const auto notice = other_rules_notice(recipe)) {
    throw InputError(*notice + ", so it can be watched but not played again");
  }
  const Arena& arena = arena_of(recipe);
  ParameterValues parameters;
  for (const Role& role : arena.enemies) {
    append_values(role, recipe, parameters.enemies);
  }
  append_values(arena.player, recipe, parameters.player);
  return parameters;
}

void expect_valid(std::span<const Role> roles, std::span<const std::int32_t> values) {
  for (const Role& role : roles) {
    for (const Trait& trait : role.traits) {
      if (values.size() < trait.size() || !fits(trait, values.first(trait.size()))) {
        throw InputError("a stored personality has no valid " + key_of(role, trait));
      }
      values = values.subspan(trait.size());
    }
  }
  if (!values.empty()) {
    throw InputError("a stored personality has more values than its traits");
  }
}

Recorder::Recorder(const Recipe& recipe, const PreparedLevel& prepared, const std::string& title) {
  const ParameterValues parameters = parameters_of(recipe);
  match_ = prepared.start({parameters.enemies, parameters.player}, recipe.seed);
  replay_ = {recipe, title, {}, find_arena(recipe.arena).legend, {}, {}};
  replay_.recipe.inputs.clear();
  note_scene();
  for (std::size_t tick = 0; tick < recipe.inputs.size() && !over(); ++tick) {
    step(recipe.inputs[tick]);
  }
}

void Recorder::step(const std::optional<Input>& input) {
  if (input) {
    replay_.recipe.inputs.resize(replay_.last_tick());
    replay_.recipe.inputs.push_back(input);
  }
  match_->step(input);
  note_scene();
}

Replay Recorder::finish() && {
  while (!over()) {
    step(std::nullopt);
  }
  return std::move(replay_);
}

void Recorder::note_scene() {
  replay_.scenes.push_back(match_->scene());
  replay_.checksums.push_back(match_->outcome().checksum);
  if (over()) {
    replay_.ending = match_->ending();
  }
}

Replay record(const Recipe& recipe, const std::string& title) {
  parameters_of(recipe);  // before an arena that may be unknown prepares its level
  return Recorder(recipe, *find_arena(recipe.arena).prepare(recipe.level), title).finish();
}

std::optional<Ticks> first_difference(const Replay& replay) {
  const Replay again = record(replay.recipe, replay.title);
  for (Ticks tick = 0; tick <= std::max(replay.last_tick(), again.last_tick()); ++tick) {
    if (tick > std::min(replay.last_tick(), again.last_tick()) ||
        replay.checksums[tick] != again.checksums[tick] ||
        replay.scenes[tick] != again.scenes[tick]) {
      return tick;
    }
  }
  return std::nullopt;
}

std::optional<std::string> other_rules_notice(const Recipe& recipe) {
  const std::string made = "this replay was made under version " +
                           std::to_string(recipe.rules_version) + " of the " + recipe.arena +
                           " rules";
  for (const Arena& arena : all_arenas()) {
    if (arena.name == recipe.arena) {
      if (arena.rules_version == recipe.rules_version) {
        return std::nullopt;
      }
      return made + ", and this Brood has version " + std::to_string(arena.rules_version);
    }
  }
  return made + ", which this Brood does not have";
}

}  // namespace brood
