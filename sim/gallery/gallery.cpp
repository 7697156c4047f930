#include "sim/gallery/gallery.hpp"

#include <algorithm>
#include <array>

#include "sim/picture/image_files.hpp"
#include "sim/picture/text.hpp"

namespace brood::gallery {
namespace {

constexpr std::array all_entries{
    Entry{"lock-on", "chase and evade, each axis at its own rate",
          "arrows: move   space: chase or evade", "  ", lock_on},
    Entry{"lost-in-space", "within 150 px, chase or evade, and beyond it bounce", "arrows: move",
          "", lost_in_space},
    Entry{"flies", "a fresh jitter each tick, on top of a slow chase", "arrows: move", "", flies},
    Entry{"critters", "wander, converge on a diamond, diverge", "space: the next of these", "   ",
          critters},
    Entry{"spider", "each jump is a table of 16 offsets", "arrows: move the fly", "", spider},
    Entry{"ant", "a pattern of letters", "1 to 4: pick its pattern", "234", ant},
    Entry{"picked-insects", "every two seconds, some are picked to change pace", "", "",
          picked_insects},
    Entry{"number-insects", "1 right, 2 down, 3 left, 4 up: 10 px a second", "", "",
          number_insects},
    Entry{"3d-chase", "the same chase on three axes", "arrows: move", "", chase_in_depth},
    Entry{"floater", "three ways to follow the ground", "1 to 9, 0: roughness 1 to 10", "7",
          floaters},
};

constexpr int caption_top = 180;
constexpr Ticks film_length = ticks_per_minute / 4;

}  // namespace

std::span<const Entry> entries() { return all_entries; }

Showing::Showing(const Entry& entry) : entry_(&entry), exhibit_(entry.make()) { step({}, 0); }

void Showing::step(Cell arrows, char typed) {
  input_.tick = (input_.tick + 1) % (60 * ticks_per_minute);
  input_.typed = typed;
  steered_ = steered_ || arrows != Cell{};
  if (steered_) {
    const Vec2 wanted = input_.marker + Vec2::whole(3 * arrows.x, 3 * arrows.y);
    input_.marker = {std::clamp(wanted.x, bounds.low.x, bounds.high.x),
                     std::clamp(wanted.y, bounds.low.y, bounds.high.y)};
  } else {
    const Angle phase = Angle::from_raw(std::int64_t{Angle::raw_turn} * input_.tick / film_length);
    input_.marker = Vec2::whole(160, 90) + Vec2{cosine(phase) * 115, sine(phase + phase) * 50};
  }
  exhibit_->step(input_);
}

Picture Showing::picture() const {
  Picture picture;
  exhibit_->draw(picture, input_);
  draw_panel(picture, {0, caption_top + 1}, screen_width, screen_height - caption_top);
  const Point pen = draw_text(picture, {4, caption_top + 4}, entry_->name, colour(Hue::gold, 12));
  draw_text(picture, pen + Point{6, 0}, entry_->caption, white);
  draw_text(picture, {4, caption_top + 12}, entry_->keys, colour(Hue::stone, 11));
  return picture;
}

std::string gif_of(const Entry& entry, int scale) {
  Showing showing(entry);
  const auto interval = static_cast<Ticks>(film_length / (entry.script.size() + 1) + 1);
  return encode_gif(film_length, [&](Ticks tick) {
    if (tick > showing.input().tick) {
      showing.step({}, tick % interval == 0 ? entry.script[tick / interval - 1] : '\0');
    }
    return showing.picture().enlarged(scale);
  });
}

}  // namespace brood::gallery
