#include "viewer/gallery/gallery_walk.hpp"

#include <algorithm>
#include <utility>

#include "sim/picture/text.hpp"

namespace brood::viewer {

void GalleryWalk::press(Key key) {
  if (key == Key::escape || key == Key{'q'}) {
    closed_ = true;
  } else if (key == Key::tab || key == Key{'n'}) {
    go_to(place_ + 1);
  } else if (key == Key{'p'}) {
    go_to(place_ + gallery::entries().size() - 1);
  } else if (key == Key::home) {
    go_to(place_);
  } else if (key <= Key::down) {
    held_.insert(key);
    tapped_.insert(key);
  } else {
    typed_ = static_cast<char>(key);
  }
}

bool GalleryWalk::advance(Time elapsed) {
  // After a long stall, such as a laptop's sleep, it does not hurry to catch up.
  unspent_ += std::min<Time>(elapsed, std::chrono::seconds(10));
  const bool due = unspent_ >= tick_time;
  for (; unspent_ >= tick_time; unspent_ -= tick_time) {
    const auto down = [&](Key key) { return held_.contains(key) || tapped_.contains(key) ? 1 : 0; };
    showing_.step({down(Key::right) - down(Key::left), down(Key::down) - down(Key::up)},
                  std::exchange(typed_, '\0'));
    tapped_.clear();
  }
  return due;
}

Screen GalleryWalk::draw(Size size) {
  Picture picture = showing_.picture();
  const std::string hint = "N, P: next, previous   " + std::to_string(place_ + 1) + "/" +
                           std::to_string(gallery::entries().size());
  draw_text(picture, {screen_width - 3 - text_width(hint), screen_height - 8}, hint,
            colour(Hue::stone, 11));
  return {Picture(size.width, size.height),
          {{Box{0, 0, size.width, size.height}.four_by_three(), picture}}};
}

std::string GalleryWalk::title() const {
  return "Brood: gallery, " + std::string(showing_.entry().name);
}

void GalleryWalk::go_to(std::size_t place) {
  place_ = place % gallery::entries().size();
  showing_ = gallery::Showing(gallery::entries()[place_]);
}

}  // namespace brood::viewer
