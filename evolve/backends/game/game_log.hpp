#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace brood {

/// What a game prints besides its replies, and its failures. Any thread may write.
class GameLog {
 public:
  using Print = std::function<void(std::string_view)>;
  using Warn = std::function<void(const std::string&)>;

  /// They are called one at a time.
  explicit GameLog(
      Print print = [](std::string_view) {}, Warn warn = [](const std::string&) {})
      : print_(std::move(print)), warn_(std::move(warn)) {}

  /// All is added to the file, unless `path` is empty, and the first few failures go to `warn`.
  static GameLog in_file(const std::filesystem::path& path, Warn warn);

  /// Output past the limit is dropped.
  void output(std::string_view text);
  void failure(const std::string& text);

 private:
  std::mutex mutex_;
  Print print_;
  Warn warn_;
  std::size_t written_ = 0;
};

}  // namespace brood
