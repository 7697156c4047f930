#pragma once

#include <functional>
#include <memory>

namespace brood {

/// A thread with a stack of 16 MiB, which is more than a program's first thread usually has. That
/// of a std::thread may be far smaller. It is joined when this object goes.
class LargeStackThread {
 public:
  /// `work` must not throw. Throws std::system_error if the system has no thread to give.
  explicit LargeStackThread(std::function<void()> work);
  LargeStackThread(const LargeStackThread&) = delete;
  LargeStackThread& operator=(const LargeStackThread&) = delete;
  ~LargeStackThread();

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace brood
