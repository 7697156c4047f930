#include "evolve/system/posix.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "sim/support/input_error.hpp"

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

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void become(const std::filesystem::path& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    pointers[i] = arguments[i].data();
  }
  execv(program.c_str(), pointers.data());
  throw std::system_error(errno, std::generic_category(), "cannot start " + program.string());
}

}  // namespace brood
