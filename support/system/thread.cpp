#include "support/system/thread.hpp"

#include <uv.h>

#include "support/files.hpp"
#include "support/system/event_loop.hpp"

namespace brood {

struct LargeStackThread::Running {
  std::function<void()> work;
  uv_thread_t thread{};
};

LargeStackThread::LargeStackThread(std::function<void()> work)
    : running_(std::make_unique<Running>(Running{std::move(work)})) {
  const uv_thread_options_t options{UV_THREAD_HAS_STACK_SIZE, 16 * mebibyte};
  const auto run = [](void* running) { static_cast<Running*>(running)->work(); };
  check_uv(uv_thread_create_ex(&running_->thread, &options, run, running_.get()),
           "cannot start a thread");
}

LargeStackThread::~LargeStackThread() { uv_thread_join(&running_->thread); }

}  // namespace brood
