#include "support/system/posix.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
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

bool is_on_a_network(const std::filesystem::path& path) {
  // NFS, SMB of three kinds, Lustre, GPFS, Ceph, BeeGFS, AFS, 9P, and anything behind FUSE.
  constexpr std::array<std::uint32_t, 11> kinds{0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                                0x0BD00BD0, 0x47504653, 0x00C36400, 0x19830326,
                                                0x5346414F, 0x01021997, 0x65735546};
  struct statfs found {};
  return statfs(path.c_str(), &found) == 0 &&
         std::count(kinds.begin(), kinds.end(), static_cast<std::uint32_t>(found.f_type)) > 0;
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

void become(const std::filesystem::path& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program.string());
  execv(program.c_str(), pointers_to(arguments).data());
  throw std::system_error(errno, std::generic_category(), "cannot start " + program.string());
}

}  // namespace brood
