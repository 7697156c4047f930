#include "evolve/system/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace brood {
namespace {

std::atomic<bool> interrupted = false;

void note_interrupt(int /*signal*/) { interrupted = true; }

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
  if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);  // under nohup
  }
  std::signal(SIGPIPE, SIG_IGN);
}

void throw_if_interrupted() {
  if (interrupted.load(std::memory_order_relaxed)) {
    throw Interrupted();
  }
}

}  // namespace brood
