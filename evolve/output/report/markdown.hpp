#pragma once

#include "evolve/output/words/check_words.hpp"

namespace brood {

/// For a pull request. It is stamped, so that the next check may replace it.
std::string check_markdown(std::span<const CheckPart> parts);
/// Whether a text is one of those, and has not been edited.
bool is_check_markdown(const std::string& text);

}  // namespace brood
