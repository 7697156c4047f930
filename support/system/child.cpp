#include "support/system/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "support/system/posix.hpp"

namespace brood {
namespace {

[[noreturn]] void fail(int cause, const std::string& what) {
  throw std::system_error(cause, std::generic_category(), what);
}

void shut(int& descriptor) {
  if (descriptor >= 0) {
    close(std::exchange(descriptor, -1));
  }
}

struct Pipe {
  Pipe() {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      fail(errno, "cannot make a pipe");
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { std::for_each(ends.begin(), ends.end(), shut); }

  int take(int end) {
    fcntl(ends.at(end), F_SETFL, O_NONBLOCK);
    return std::exchange(ends.at(end), -1);
  }

  std::array<int, 2> ends{-1, -1};  // to read, and to write
};

/// Only calls that are safe after a fork in a program with threads.
[[noreturn]] void stand_guard(int lifeline) {
  setpgid(0, 0);
  dup2(lifeline, STDIN_FILENO);
  close_range(STDOUT_FILENO, ~0U, 0);
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) {
  }
  kill(0, SIGKILL);
  _exit(0);
}

/// A game is no rank of an MPI job, and may have its own request.
bool is_inherited(std::string_view setting) {
  constexpr std::array withheld{"BROOD_RE", "OMPI_", "PMIX_", "PMI_"};
  return std::none_of(withheld.begin(), withheld.end(),
                      [&](const char* start) { return setting.starts_with(start); });
}

/// Returns false at the end of the stream.
bool read_some(int descriptor, std::string& text) {
  std::array<char, 16384> block;
  const ssize_t count = read(descriptor, block.data(), block.size());
  text.append(block.data(), std::max<ssize_t>(count, 0));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

}  // namespace

Child::Child(std::vector<std::string> command, const std::filesystem::path& folder,
             std::vector<std::string> settings) {
  std::signal(SIGPIPE, SIG_IGN);
  Pipe lifeline;
  Pipe input;
  Pipe output;
  Pipe errors;
  guard_ = fork();
  if (guard_ < 0) {
    fail(errno, "cannot start a process");
  }
  if (guard_ == 0) {
    stand_guard(lifeline.ends[0]);
  }
  setpgid(guard_, guard_);
  lifeline_ = lifeline.take(1);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.ends[1], STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setpgroup(&attributes, guard_);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  for (char** setting = environ; *setting != nullptr; ++setting) {
    if (is_inherited(*setting)) {
      settings.emplace_back(*setting);
    }
  }
  const int cause = posix_spawnp(&id_, command.at(0).c_str(), &actions, &attributes,
                                 pointers_to(command).data(), pointers_to(settings).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (cause != 0) {
    id_ = -1;
    release();
    fail(cause, "cannot start " + command[0] + " in " + folder.string());
  }
  input_ = input.take(1);
  output_ = output.take(0);
  errors_ = errors.take(0);
}

Child::~Child() { release(); }

void Child::release() {
  kill(-guard_, SIGKILL);
  if (id_ > 0 && !status_) {
    kill(id_, SIGKILL);  // in case it has left the group
    waitpid(id_, nullptr, 0);
  }
  waitpid(guard_, nullptr, 0);
  for (int* descriptor : {&lifeline_, &input_, &output_, &errors_}) {
    shut(*descriptor);
  }
}

void Child::send(std::string_view text) {
  unsent_ += text;
  flush();
}

void Child::close_input() { shut(input_); }

void Child::flush() {
  const ssize_t count = write(input_, unsent_.data(), unsent_.size());
  const bool refused = count < 0 && errno != EAGAIN && errno != EINTR;
  unsent_.erase(0, refused ? unsent_.size() : std::max<ssize_t>(count, 0));
}

bool Child::exchange(Clock::time_point until, std::string& out, std::string& errors) {
  std::array<pollfd, 3> streams{
      {{output_, POLLIN, 0}, {errors_, POLLIN, 0}, {unsent_.empty() ? -1 : input_, POLLOUT, 0}}};
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now()).count();
  poll(streams.data(), streams.size(), static_cast<int>(std::max<std::int64_t>(wait, 0)));
  if (streams[0].revents != 0 && !read_some(output_, out)) {
    shut(output_);
  }
  if (streams[1].revents != 0 && !read_some(errors_, errors)) {
    shut(errors_);
  }
  if (streams[2].revents != 0) {
    flush();
  }
  return output_ >= 0;
}

std::optional<int> Child::status() {
  if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
  }
  return status_;
}

}  // namespace brood
