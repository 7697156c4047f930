#pragma once

#include <stdexcept>
#include <string>

namespace brood {

/// Where in the user's input something stands.
struct Place {
  std::string file;
  int line = 0;  // from 1; 0 if no one line is at fault

  [[nodiscard]] std::string text() const {
    return line > 0 ? file + ":" + std::to_string(line) : file;
  }
};

/// A fault that the user can mend, in a file or an argument. Programs exit with status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  InputError(const Place& place, const std::string& cause)
      : std::runtime_error(place.text() + ": " + cause) {}
};

/// For a file of the kind `what` that a later release wrote.
inline InputError newer_format(const Place& place, const std::string& what, long long found,
                               int newest) {
  return {place, "this " + what + " has format " + std::to_string(found) +
                     ", but this Brood reads formats up to " + std::to_string(newest) +
                     "; open it with a newer Brood"};
}

}  // namespace brood
