// The keys of a config, to a job and back.
#pragma once

#include <functional>

#include "evolve/project/job/job.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Gives the level that an item of `world.levels` or `world.holdout_levels` names. It is called
/// once for each, in order.
using LevelSource = std::function<Level(const Node& name, const Names& walls)>;

/// Gives the personality of the run or file that an item of `search.start` names.
using PersonalitySource = std::function<Personality(const std::filesystem::path&)>;

/// With no `personalities`, a start can only be a table of traits.
Job read_job(const Node& config, const LevelSource& levels,
             const PersonalitySource& personalities = {}, const DataAccess& access = {});

/// A config that leaves nothing to defaults, and reads back as the same job. Levels go by the last
/// part of their paths.
Node describe_job(const Job& job);

}  // namespace brood
