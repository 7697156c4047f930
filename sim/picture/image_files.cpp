#include "sim/picture/image_files.hpp"

#include <cgif.h>
#include <png.h>

#include <memory>
#include <stdexcept>

namespace brood {
namespace {

constexpr int last_frame_rest = 150;  // hundredths of a second

/// GIFs count in hundredths of a second; rounding the running total keeps the average exact.
int hundredths_until(Ticks tick) { return tick * 6000 / ticks_per_minute; }

int append_to_string(void* context, const std::uint8_t* bytes, std::size_t count) {
  static_cast<std::string*>(context)->append(bytes, bytes + count);
  return 0;
}

}  // namespace

std::string encode_png(const Picture& picture) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width();
  image.height = picture.height();
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = 256;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels().data(), 0,
                                display_palette().data()) == 0) {
    throw std::runtime_error(std::string("cannot make the PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

std::string encode_gif(Ticks frames, const std::function<Picture(Ticks)>& draw) {
  std::vector<std::uint8_t> palette;
  for (const Rgb& entry : display_palette()) {
    palette.insert(palette.end(), entry.begin(), entry.end());
  }
  // The encoder needs one index to spare, for the pixels that a frame leaves as they were. The
  // palette's last colour gives way to white.
  constexpr Colour spare = 255;
  const Picture first = draw(0);
  std::string bytes;
  CGIF_Config config{};
  config.pGlobalPalette = palette.data();
  config.numGlobalPaletteEntries = spare;
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(first.width());
  config.height = static_cast<std::uint16_t>(first.height());
  config.pWriteFn = append_to_string;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
  for (Ticks tick = 0; gif && tick < frames; ++tick) {
    std::vector<Colour> pixels = draw(tick).pixels();
    std::replace(pixels.begin(), pixels.end(), spare, white);
    CGIF_FrameConfig frame{};
    frame.pImageData = pixels.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = static_cast<std::uint16_t>(
        tick + 1 == frames ? last_frame_rest : hundredths_until(tick + 1) - hundredths_until(tick));
    cgif_addframe(gif.get(), &frame);
  }
  // Closing reports any frame's failure.
  if (!gif || cgif_close(gif.release()) != CGIF_OK) {
    throw std::runtime_error("cannot make the GIF");
  }
  return bytes;
}

}  // namespace brood
