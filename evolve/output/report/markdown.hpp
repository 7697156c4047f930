#pragma once

#include "evolve/output/words/check_words.hpp"

namespace brood {

/// For a pull request. It is stamped, so that the next check may replace it.
std::string check_markdown(std::span<const CheckPart> parts);

}  // namespace brood
