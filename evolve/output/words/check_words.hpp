// What a check has shown, in the sentences and rows that the terminal and Markdown share.
#pragma once

#include <span>

#include "evolve/project/run/rung_check.hpp"

namespace brood {

struct CheckPart {
  std::string sentence;
  std::vector<Names> rows = {};  // the first is the header
  std::string alignment = {};    // `l` or `r` for each column
};

/// The first has the verdict. `against` names the earlier check, if there is one.
std::vector<CheckPart> check_parts(std::span<const RungCheck> rungs, const std::string& against);

}  // namespace brood
