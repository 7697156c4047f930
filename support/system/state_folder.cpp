#include "support/system/state_folder.hpp"

#include <cstdlib>

namespace brood {

std::filesystem::path state_folder() {
  const auto folder_in = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  const std::filesystem::path state = folder_in("XDG_STATE_HOME").is_absolute()
                                          ? folder_in("XDG_STATE_HOME")
                                          : folder_in("HOME") / ".local/state";
  return state.is_absolute() ? state / "brood" : "";
}

}  // namespace brood
