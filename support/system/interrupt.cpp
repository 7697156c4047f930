#include "support/system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <optional>

namespace brood {
namespace {

std::atomic<bool> interrupted = false;
std::optional<std::chrono::steady_clock::time_point> last_moment;

void note_interrupt(int /*signal*/) { interrupted = true; }

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
  if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);  // under nohup
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void interrupt_at(std::chrono::steady_clock::time_point deadline) { last_moment = deadline; }

void throw_if_interrupted() {
  throw_if_signalled();
  if (last_moment && std::chrono::steady_clock::now() > *last_moment) {
    throw Interrupted();
  }
}

bool was_signalled() { return interrupted.load(std::memory_order_relaxed); }

void throw_if_signalled() {
  if (was_signalled()) {
    throw Interrupted();
  }
}

}  // namespace brood
