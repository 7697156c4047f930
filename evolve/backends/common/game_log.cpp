#include "evolve/backends/common/game_log.hpp"

#include <fstream>
#include <memory>

#include "support/files.hpp"

namespace brood {

GameLog GameLog::in_file(const std::filesystem::path& path, const Warn& tell) {
  const auto print = [path, file = std::make_shared<std::ofstream>()](std::string_view text) {
    if (!file->is_open() && !path.empty()) {
      file->open(path, std::ios::app | std::ios::binary);
    }
    *file << text << std::flush;
  };
  const auto noting = [&](int most_told) {
    return [print, tell, most_told](const std::string& text) mutable {
      print("\nbrood: " + text + "\n");
      if (most_told > 0) {
        --most_told;
        tell(text);
      }
    };
  };
  return GameLog(print, noting(3), noting(INT32_MAX));
}

void GameLog::output(std::string_view text) {
  constexpr std::size_t most_output = 16 * mebibyte;
  if (offered_ > most_output || text.empty()) {
    return;
  }
  offered_ += text.size();
  print_(offered_ <= most_output
             ? text
             : "\nbrood: the log is cut here, as the game has printed over the limit of 16 MiB. "
               "The rest of its output is left out, but every failure still follows.\n");
}

}  // namespace brood
