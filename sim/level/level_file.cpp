#include "sim/level/level_file.hpp"

#include "sim/level/moving_ai.hpp"
#include "sim/level/text_level.hpp"
#include "sim/support/files.hpp"
#include "sim/support/names.hpp"

namespace brood {

Level read_level(const std::filesystem::path& path) {
  const std::string text = read_file(path, 8 * mebibyte);
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".txt") {
    return parse_text_level(text, path.string());
  }
  if (extension == ".map") {
    return parse_moving_ai(text, path.string());
  }
  throw InputError({path.string()},
                   "unknown level format; expected .txt (plain text) or .map (Moving AI)");
}

}  // namespace brood
