// A fixed number of slots, with handles that notice when a slot has passed to another owner.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace brood {

/// The default handle refers to nothing.
struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  friend constexpr bool operator==(Handle, Handle) = default;
};

template <class Item, std::size_t Capacity>
class Pool {
 public:
  /// Takes the first free slot. Nothing if the pool is full.
  constexpr std::optional<Handle> add(const Item& item) {
    for (std::uint32_t slot = 0; slot < Capacity; ++slot) {
      if (!taken(slot)) {
        items_[slot] = item;
        return Handle{slot, ++generations_[slot]};
      }
    }
    return std::nullopt;
  }

  /// Frees the slot, unless the handle is stale.
  constexpr void remove(Handle handle) {
    if (holds(handle)) {
      ++generations_[handle.slot];
    }
  }

  /// Null if the handle is stale.
  [[nodiscard]] constexpr Item* find(Handle handle) {
    return holds(handle) ? &items_[handle.slot] : nullptr;
  }
  [[nodiscard]] constexpr const Item* find(Handle handle) const {
    return holds(handle) ? &items_[handle.slot] : nullptr;
  }

  /// For a handle that is known not to be stale.
  [[nodiscard]] constexpr Item& operator[](Handle handle) { return items_[handle.slot]; }
  [[nodiscard]] constexpr const Item& operator[](Handle handle) const {
    return items_[handle.slot];
  }

  /// Calls `visit(handle, item)` for each item, in slot order.
  template <class Visit>
  constexpr void each(Visit&& visit) const {
    for (std::uint32_t slot = 0; slot < Capacity; ++slot) {
      if (taken(slot)) {
        visit(Handle{slot, generations_[slot]}, items_[slot]);
      }
    }
  }

 private:
  [[nodiscard]] constexpr bool taken(std::uint32_t slot) const {
    return generations_[slot] % 2 == 1;
  }
  [[nodiscard]] constexpr bool holds(Handle handle) const {
    return handle.slot < Capacity && taken(handle.slot) &&
           generations_[handle.slot] == handle.generation;
  }

  std::array<Item, Capacity> items_{};
  std::array<std::uint32_t, Capacity> generations_{};  // odd while the slot is taken
};

}  // namespace brood
