#include "evolve/backends/game/game_log.hpp"

#include <fstream>
#include <memory>

#include "support/files.hpp"

namespace brood {

GameLog GameLog::in_file(const std::filesystem::path& path, Warn warn) {
  const auto file = std::make_shared<std::ofstream>(path, std::ios::app | std::ios::binary);
  return GameLog([file](std::string_view text) { *file << text << std::flush; },
                 [file, warn = std::move(warn), left = 3](const std::string& text) mutable {
                   *file << "\nbrood: " << text << '\n' << std::flush;
                   if (left > 0) {
                     --left;
                     warn(text);
                   }
                 });
}

void GameLog::output(std::string_view text) {
  constexpr std::size_t most_output = 16 * mebibyte;
  const std::lock_guard lock(mutex_);
  if ((written_ += text.size()) <= most_output) {
    print_(text);
  }
}

void GameLog::failure(const std::string& text) {
  const std::lock_guard lock(mutex_);
  warn_(text);
}

}  // namespace brood
