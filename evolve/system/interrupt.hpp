// Stopping cleanly on Ctrl-C.
#pragma once

#include <exception>

namespace brood {

class Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM and SIGHUP no longer end the process, but are noted. Nor does a
/// closed pipe end it.
void catch_interrupts();

void throw_if_interrupted();

}  // namespace brood
