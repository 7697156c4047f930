// Pages of HTML, with no script and nothing to fetch. Making one plays no episode. Each function
// adds to `notes` what the user should be told.
#pragma once

#include <filesystem>
#include <string>

#include "support/names.hpp"

namespace brood {

/// Of a finished run. The commands that it suggests begin with `program`.
std::string report_page(const std::filesystem::path& run, const std::string& program, Names& notes);

/// Of two. Throws InputError if they share no metric.
std::string comparison_page(const std::filesystem::path& first, const std::filesystem::path& second,
                            const std::string& program, Names& notes);

}  // namespace brood
