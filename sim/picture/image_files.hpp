// Pictures as the bytes of image files.
#pragma once

#include <functional>
#include <string>

#include "brood/ticks.hpp"
#include "sim/picture/picture.hpp"

namespace brood {

std::string encode_png(const Picture& picture);

/// A looping film at 18.2 frames a second, which rests on its last. All frames are of one size.
std::string encode_gif(Ticks frames, const std::function<Picture(Ticks)>& draw);

}  // namespace brood
