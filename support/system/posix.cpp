#include "support/system/posix.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "support/input_error.hpp"

namespace brood {

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {
    return;
  }
  const int cause = errno;
  close(descriptor_);
  if (cause == EWOULDBLOCK) {
    throw InputError({folder.string()}, "another Brood is working on this run");
  }
  throw std::system_error(cause, std::generic_category(), folder.string() + ": cannot lock it");
}

FolderLock::~FolderLock() { close(descriptor_); }

TemporaryFolder::TemporaryFolder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path()) / "brood-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

bool input_comes_from_a_terminal() { return isatty(STDIN_FILENO) != 0; }

bool make_room_for_files(int count) {
  rlimit limit{};
  std::error_code ignored;
  const rlim_t needed =
      count + std::distance(std::filesystem::directory_iterator("/proc/self/fd", ignored), {});
  if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= needed) {
    return true;
  }
  limit.rlim_cur = needed;
  return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

void ignore_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

std::vector<std::string> environment_settings() {
  std::vector<std::string> settings;
  for (char** setting = environ; *setting != nullptr; ++setting) {
    settings.emplace_back(*setting);
  }
  return settings;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::transform(texts.begin(), texts.end(), pointers.begin(),
                 [](std::string& text) { return text.data(); });
  return pointers;
}

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void exec(const std::filesystem::path& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program.string());
  execv(program.c_str(), pointers_to(arguments).data());
  throw std::system_error(errno, std::generic_category(), "cannot start " + program.string());
}

}  // namespace brood
