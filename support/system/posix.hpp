// What Brood asks of the system beyond the standard library, apart from children and signals.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace brood {

/// A lock that the system drops when the process ends, however it ends.
class FolderLock {
 public:
  /// Throws InputError if another process holds it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// An empty folder, removed with all in it when this object goes.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

bool errors_go_to_a_terminal();
bool input_comes_from_a_terminal();

/// Raises the limit on open files until there is room for `count` more. Gives false if it cannot.
bool make_room_for_files(int count);

/// From now on, writing to a pipe that no one reads is an error, and does not end the process.
void ignore_closed_pipes();

/// This process's environment, each as NAME=VALUE.
std::vector<std::string> environment_settings();

/// The list that `exec` takes. `texts` must outlive it.
std::vector<char*> pointers_to(std::vector<std::string>& texts);

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Replaces this process with another program. It returns only by throwing.
[[noreturn]] void exec(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace brood
