#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "support/names.hpp"

namespace brood {

/// Gives `write` a header, and then a row for each episode that the run has stored, in the order in
/// which they were asked for. It adds to `notes` what the user should be told.
void write_episodes_csv(const std::filesystem::path& run,
                        const std::function<void(std::string_view)>& write, Names& notes);

}  // namespace brood
