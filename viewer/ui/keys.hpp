// The keys, each named once: the help and the handling both come from these tables.
#pragma once

#include <span>
#include <string_view>

#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// Which of a binding's keys was pressed, and how.
struct Stroke {
  int place = 0;
  bool shift = false;

  /// For a pair of keys: -1 for the first, and 1 for the second.
  [[nodiscard]] int way() const { return 2 * place - 1; }
  /// For one key: backward with Shift.
  [[nodiscard]] int turn() const { return shift ? -1 : 1; }
};

struct Binding {
  std::string_view label;  // empty for a heading
  std::string_view meaning;
  std::string_view keys = {};  // each a `Key`; none if it is handled elsewhere
  void (*act)(UiState&, Stroke) = nullptr;
};

std::span<const Binding> watching_keys();
std::span<const Binding> playing_keys();

/// Returns whether any of `bindings` has the key.
bool obey(std::span<const Binding> bindings, UiState& ui, Key key, bool shift);

}  // namespace brood::viewer
