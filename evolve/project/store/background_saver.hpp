#pragma once

#include <future>
#include <vector>

#include "evolve/project/store/run_store.hpp"

namespace brood {

/// Saves each generation while the next is played, so that no core waits for the disk. Its end
/// waits for the last.
class BackgroundSaver {
 public:
  /// Nothing else may use `store` until `wait` has returned.
  explicit BackgroundSaver(RunStore& store) : store_(&store) {}

  void save(const Checkpoint& checkpoint, const Generation& generation) {
    wait();
    saving_ = std::async(std::launch::async,
                         [this, checkpoint, generation] { store_->save(checkpoint, generation); });
  }

  /// Throws what the last save threw.
  void wait() {
    if (saving_.valid()) {
      saving_.get();
    }
  }

 private:
  RunStore* store_;
  std::future<void> saving_;
};

}  // namespace brood
