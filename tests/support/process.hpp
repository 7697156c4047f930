// Running real programs.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "support/document/node.hpp"
#include "tests/support/folders.hpp"

namespace brood::test {

struct Ended {
  int status = 0;  // 128 plus the signal, if one ended it
  std::string out;
  std::string errors;

  /// Requires that it succeeded.
  [[nodiscard]] Node json() const;
};

/// A shell command, in which `brood` is the program under test. It is ended with this object.
class Process {
 public:
  Process(const std::filesystem::path& folder, const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] std::string out_so_far() const { return text_of(streams_ / "out"); }
  [[nodiscard]] std::string errors_so_far() const { return text_of(streams_ / "errors"); }
  void signal(int number) const;
  Ended wait();

 private:
  Scratch streams_;
  int id_ = 0;
};

Ended shell(const Scratch& folder, const std::string& command);

/// Whether `condition` comes true. It is given a minute, so that a slow machine passes.
bool eventually(const std::function<bool()>& condition);

}  // namespace brood::test
