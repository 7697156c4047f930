#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace brood {

/// What a game prints besides its replies, and what Brood has to say of it.
class GameLog {
 public:
  using Print = std::function<void(std::string_view)>;
  using Warn = std::function<void(const std::string&)>;

  /// `warn` gets each failure, and `alert` each warning about the whole run.
  explicit GameLog(
      Print print = [](std::string_view) {}, Warn warn = [](const std::string&) {},
      Warn alert = [](const std::string&) {})
      : print_(std::move(print)), warn_(std::move(warn)), alert_(std::move(alert)) {}

  /// All is added to the file, which is made when there is something for it, unless `path` is
  /// empty. The first few failures and every warning also go to `tell`.
  static GameLog in_file(const std::filesystem::path& path, const Warn& tell);

  /// Past 16 MiB, output is left out, and a line says so.
  void output(std::string_view text);
  void failure(const std::string& text) const { warn_(text); }
  void warning(const std::string& text) const { alert_("warning: " + text); }

 private:
  Print print_;
  Warn warn_;
  Warn alert_;
  std::size_t offered_ = 0;  // bytes of output
};

}  // namespace brood
