#pragma once

#include <string>

#include "evolve/output/words/next_steps.hpp"

namespace brood {

/// It ends with what a decision rests on: the side effects, each aim, the verdict, and why that
/// falls short. A `portrait` tells how the champion fights.
std::string result_text(const Job& job, const RunResult& result, const Names& portrait = {});

std::string steps_text(const NextSteps& next);

}  // namespace brood
