// What a check has shown, in the sentences and rows that the terminal and Markdown share.
#pragma once

#include <span>

#include "evolve/project/run/check_record.hpp"

namespace brood {

/// That of the worst aim of any rung. Nothing if none has an aim.
std::optional<Status> status_of(std::span<const RungCheck> rungs);

struct CheckPart {
  std::string sentence;
  std::vector<Names> rows = {};  // the first is the header
  std::string alignment = {};    // `l` or `r` for each column
};

/// The first has the verdict. `against` names the earlier check, if there is one.
std::vector<CheckPart> check_parts(std::span<const RungCheck> rungs, const std::string& against);

}  // namespace brood
