#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "sim/support/files.hpp"

namespace brood {

/// What a game prints besides its replies, and its failures. Any thread may write.
class GameLog {
 public:
  using Warn = std::function<void(const std::string&)>;

  using Print = std::function<void(std::string_view)>;

  /// With no `path`, only `warn` hears anything.
  explicit GameLog(const std::filesystem::path& path = {}, Warn warn = {})
      : file_(path, std::ios::app | std::ios::binary), warn_(std::move(warn)) {}
  /// For a log that is kept elsewhere: all goes to these, one call at a time.
  GameLog(Print print, Warn warn) : print_(std::move(print)), warn_(std::move(warn)) {}

  /// Output past the limit is dropped.
  void output(std::string_view text) {
    const std::lock_guard lock(mutex_);
    written_ += text.size();
    if (written_ <= most_output) {
      print_ ? print_(text) : void(file_ << text << std::flush);
    }
  }

  /// Each goes to the file, and the first few to `warn`.
  void failure(const std::string& text) {
    const std::lock_guard lock(mutex_);
    file_ << "\nbrood: " << text << '\n' << std::flush;
    if (warn_ && (print_ || ++failures_ <= most_warnings)) {
      warn_(text);
    }
  }

 private:
  static constexpr std::size_t most_output = 16 * mebibyte;
  static constexpr int most_warnings = 3;

  std::mutex mutex_;
  std::ofstream file_;
  Print print_;
  Warn warn_;
  std::size_t written_ = 0;
  int failures_ = 0;
};

}  // namespace brood
