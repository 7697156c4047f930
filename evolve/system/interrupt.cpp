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
}

void throw_if_interrupted() {
  if (interrupted.load(std::memory_order_relaxed)) {
    throw Interrupted();
  }
}

}  // namespace brood
