// Finding and ending all that a child process has started. libuv does not reach that far on Linux.
#pragma once

#include <filesystem>
#include <string>

#include "support/system/posix.hpp"

namespace brood {

/// Kills the process group that a child leads.
void kill_group(int leader);

/// Kills a child that leads a session, all in that session, and all their descendants, even those
/// that have begun a session of their own. It reads the list of all processes, which takes a few
/// milliseconds.
void kill_family(int leader);

/// The CPU time that all the descendants of this process have used so far.
double cpu_seconds_of_descendants();

/// A watchdog process with a temporary folder. When this object goes, or this process dies, even by
/// SIGKILL, it kills every process that it watches or that carries its mark, with their families,
/// and then removes the folder.
class ProcessGuard {
 public:
  ProcessGuard();
  ProcessGuard(const ProcessGuard&) = delete;
  ProcessGuard& operator=(const ProcessGuard&) = delete;
  /// It waits until that is done.
  ~ProcessGuard();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  /// A setting for a child's environment. All that the child starts inherit it, and are known by it
  /// even after their parents have gone.
  [[nodiscard]] std::string mark() const { return "BROOD_GUARD=" + folder().string(); }

  /// For a child that leads a session. Forget it once it has ended, as its id may then be used
  /// again.
  void watch(int id) const;
  void forget(int id) const;

 private:
  TemporaryFolder folder_;
  int watchdog_ = -1;
  int lifeline_ = -1;  // a pipe to the watchdog, which the system closes when this process ends
};

}  // namespace brood
