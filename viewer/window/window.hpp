#pragma once

#include <stdexcept>

#include "viewer/screen/application.hpp"

namespace brood::viewer {

class NoDisplay : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Shows `show` until it or the user closes the window. Throws NoDisplay if none can be opened.
void open_window(Application& show);

}  // namespace brood::viewer
