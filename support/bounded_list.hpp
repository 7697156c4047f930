#pragma once

#include <array>
#include <cstddef>

namespace brood {

/// A list that never allocates, so that an episode's state is bounded and copyable.
template <class Item, std::size_t Capacity>
class BoundedList {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted, for the union's sake.
  BoundedList() {}

  /// A full list drops the item.
  void push_back(const Item& item) {
    if (size_ < Capacity) {
      items_[size_++] = item;
    }
  }

  /// Calls `done` once for each item in order, and removes those for which it returns true.
  template <class Done>
  void remove_if(Done&& done) {
    if (size_ == 0) {
      return;
    }
    Item* kept = begin();
    for (Item& item : *this) {
      if (!done(item)) {
        if (kept != &item) [[unlikely]] {
          *kept = item;
        }
        ++kept;
      }
    }
    size_ = kept - begin();
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t i) { return begin()[i]; }
  const Item& operator[](std::size_t i) const { return begin()[i]; }
  [[nodiscard]] Item* begin() { return items_.data(); }
  [[nodiscard]] Item* end() { return items_.data() + size_; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }

 private:
  std::size_t size_ = 0;
  // In a union it is left unset, so that a roomy list costs nothing to begin.
  union {
    std::array<Item, Capacity> items_;
  };
};

}  // namespace brood
