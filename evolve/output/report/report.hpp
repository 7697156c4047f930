#pragma once

#include <filesystem>
#include <string>

#include "support/names.hpp"

namespace brood {

/// A finished run as one page of HTML, with no script and nothing to fetch. It plays no episode. It
/// adds to `notes` what the user should be told.
std::string report_page(const std::filesystem::path& run, Names& notes);

}  // namespace brood
