#include "evolve/project/store/background_saver.hpp"

#include <algorithm>

#include "evolve/project/store/write_failure.hpp"

namespace brood {

bool BackgroundSaver::wants_checkpoint() {
  if (since_asked_.seconds() < interval_ ||
      (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
    return false;
  }
  wait();
  since_asked_ = {};
  return true;
}

// A large state takes a while to copy, and the search stands still meanwhile. So such a checkpoint
// comes less often, to cost about a two-hundredth of the time.
void BackgroundSaver::save(Checkpoint checkpoint) {
  constexpr double least_interval = 0.25;
  constexpr double longest_interval = 30;
  interval_ = std::clamp(200 * since_asked_.seconds(), least_interval, longest_interval);
  wait();
  std::move(recorded_.begin(), recorded_.end(), std::back_inserter(unsaved_));
  recorded_.clear();
  checkpoint_ = std::move(checkpoint);
  saving_ = std::async(std::launch::async, [this] { write(); });
}

void BackgroundSaver::wait() {
  try {
    if (saving_.valid()) {
      saving_.get();
    }
  } catch (const StoreBusy&) {
    return;
  }
}

void BackgroundSaver::flush() {
  wait();
  std::move(recorded_.begin(), recorded_.end(), std::back_inserter(unsaved_));
  recorded_.clear();
  if (!unsaved_.empty() || checkpoint_) {
    write();
  }
}

void BackgroundSaver::write() {
  store_->save(unsaved_, checkpoint_ ? &*checkpoint_ : nullptr, *job_);
  unsaved_.clear();
  checkpoint_.reset();
}

}  // namespace brood
