#pragma once

#include <stdexcept>
#include <string>

namespace brood {

/// The disk has refused. Its message goes on to say how a run that has begun is saved.
struct WriteFailure : std::runtime_error {
  WriteFailure(const std::string& why, const std::string& advice)
      : std::runtime_error(why + "; " + advice), cause(why) {}

  static WriteFailure of_disk(const std::string& why) {
    return {why, "if the disk is full, make room, and brood resume goes on from what was saved"};
  }

  std::string cause;
};

/// Another program has kept the store locked for as long as Brood would wait.
struct StoreBusy : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace brood
