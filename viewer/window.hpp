#pragma once

#include <stdexcept>

#include "viewer/show.hpp"

namespace brood::viewer {

class NoDisplay : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Shows `show` at 4:3 until the user closes the window. Throws NoDisplay if none can be opened.
void open_window(Show& show);

}  // namespace brood::viewer
