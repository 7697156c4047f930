// A goal, in words.
#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// Such as "damage_dealt" or "damage_dealt - 0.5 * seconds".
std::string objective_name(const Job& job, const Objective& objective);

/// Such as "player_win_rate of 0.6" or "seconds from 20 to 40 on crypt.txt".
std::string constraint_text(const Job& job, const Constraint& constraint);

/// Such as " for orc against elf on l01 with novice". It is empty for the whole.
std::string scope_text(const Job& job, const Scope& scope);

/// Such as "more damage_dealt, with seconds of at least 20".
std::string goal_text(const Job& job, const Goal& goal);

/// Of a column of `Scores`. The unit is empty if there is none.
std::string column_name(const Job& job, const Goal& goal, std::size_t column);
std::string column_unit(const Job& job, const Goal& goal, std::size_t column);

/// Such as "won on l01".
std::string measure_name(const Job& job, const Goal& goal, const Measure& measure);

}  // namespace brood
