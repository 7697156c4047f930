#include "tests/support/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "evolve/output/terminal/printing.hpp"
#include "support/document/json.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

Node Ended::json() const {
  INFO(errors);
  REQUIRE(status == 0);
  return parse_json(out, "standard output");
}

Process::Process(const std::filesystem::path& folder, const std::string& command) {
  static const Scratch state;  // so that no test adds to the user's list of trusted runs
  std::string script = "export XDG_STATE_HOME=" + shell_word(state.path()) +
                       "; PATH=" + shell_word(std::filesystem::path(BROOD_PROGRAM).parent_path()) +
                       ":$PATH; cd " + shell_word(folder) + "; exec </dev/null >" +
                       shell_word(streams_.write("out", "")) + " 2>" +
                       shell_word(streams_.write("errors", "")) + "; " + command;
  std::string program = "sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{program.data(), flag.data(), script.data(), nullptr};
  REQUIRE(posix_spawnp(&id_, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0);
}

Process::~Process() {
  if (id_ != 0) {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }
}

void Process::signal(int number) const { REQUIRE(kill(id_, number) == 0); }

Ended Process::wait() {
  int status = 0;
  REQUIRE(waitpid(std::exchange(id_, 0), &status, 0) > 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_so_far(),
          errors_so_far()};
}

Ended shell(const Scratch& folder, const std::string& command) {
  return Process(folder.path(), command).wait();
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace brood::test
