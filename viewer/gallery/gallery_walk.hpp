#pragma once

#include <cstddef>
#include <set>

#include "sim/gallery/gallery.hpp"
#include "viewer/screen/application.hpp"

namespace brood::viewer {

/// Going through the gallery, an exhibit at a time.
class GalleryWalk final : public Application {
 public:
  void press(Key key) override;
  void release(Key key) override { held_.erase(key); }
  bool advance(Time elapsed) override;
  [[nodiscard]] std::optional<Time> next_change() const override { return tick_time - unspent_; }
  Screen draw(Size size) override;
  [[nodiscard]] std::string title() const override;
  void ask_to_close() override { closed_ = true; }
  [[nodiscard]] bool closed() const override { return closed_; }

  [[nodiscard]] const gallery::Showing& showing() const { return showing_; }

 private:
  void go_to(std::size_t place);

  std::size_t place_ = 0;
  gallery::Showing showing_{gallery::entries()[0]};
  Time unspent_{0};
  std::set<Key> held_;
  std::set<Key> tapped_;  // since the last tick, so that a quick tap still counts
  char typed_ = 0;
  bool closed_ = false;
};

}  // namespace brood::viewer
