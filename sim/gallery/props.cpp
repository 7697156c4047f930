#include "sim/gallery/props.hpp"

#include <algorithm>

#include "sim/picture/backdrop.hpp"
#include "sim/picture/text.hpp"

namespace brood::gallery {

void draw_floor(Picture& picture, Backdrop backdrop) {
  constexpr std::int32_t side = 24;  // cells
  const Level open{"", side, side, std::vector<std::uint8_t>(std::size_t{side} * side, 1), {}};
  draw_backdrop(picture, open, backdrop, {cell_size, cell_size});
}

void draw_label(Picture& picture, Vec2 at, std::string_view text, Hue hue) {
  const int half = text_width(text) / 2 + 1;
  const Point top{std::clamp(at.x.rounded(), half, screen_width - half),
                  std::max(at.y.rounded() - 15, 1)};
  draw_centred(picture, top, text, colour(hue, 12));
}

Vec2 anywhere(Random& random) {
  const std::int32_t x = random.between(bounds.low.x.raw(), bounds.high.x.raw() - 1);
  const std::int32_t y = random.between(bounds.low.y.raw(), bounds.high.y.raw() - 1);
  return {Fixed::from_raw(x), Fixed::from_raw(y)};
}

}  // namespace brood::gallery
