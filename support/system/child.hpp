#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brood {

/// Another program, with pipes to its three streams. It and all that it starts are killed when this
/// object goes, and also if this process dies, even by SIGKILL.
class Child {
 public:
  using Clock = std::chrono::steady_clock;

  /// Never through a shell. Each of `settings` is NAME=VALUE, added to the environment. Throws
  /// std::system_error if the program cannot be started.
  Child(std::vector<std::string> command, const std::filesystem::path& folder,
        std::vector<std::string> settings = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// What the pipe has no room for goes out during `exchange`.
  void send(std::string_view text);
  void close_input();

  /// Waits until there is output, but not past `until`, and appends it. Returns false once its
  /// standard output has closed.
  bool exchange(Clock::time_point until, std::string& out, std::string& errors);

  /// Its exit status, or minus the signal that ended it; nothing while it runs.
  std::optional<int> status();

 private:
  void flush();
  void release();

  int guard_ = -1;  // leads the process group, and kills it when its lifeline closes
  int lifeline_ = -1;
  int id_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unsent_;
  std::optional<int> status_;
};

}  // namespace brood
