#pragma once

#include <filesystem>

namespace brood {

/// Where Brood keeps what belongs to its user and to no run. Empty if the user has no home.
std::filesystem::path state_folder();

}  // namespace brood
