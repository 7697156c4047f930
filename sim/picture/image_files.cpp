#include "sim/picture/image_files.hpp"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

namespace brood {
namespace {

constexpr int last_frame_rest = 150;  // hundredths of a second

/// GIFs count in hundredths of a second; rounding the running total keeps the average exact.
int hundredths_until(Ticks tick) { return tick * 6000 / ticks_per_minute; }

/// One index is spared for the pixels that a frame leaves as they were. The palette's last colour
/// gives way to white.
constexpr Colour unchanged = 255;

void expect_gif(bool written) {
  if (!written) {
    throw std::runtime_error("cannot make the GIF");
  }
}

int append_to_string(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

void put_header(GifFileType* gif, const Picture& first) {
  std::vector<GifColorType> colours;
  for (const Rgb& entry : display_palette()) {
    colours.push_back({entry[0], entry[1], entry[2]});
  }
  const ColorMapObject palette{static_cast<int>(colours.size()), 8, false, colours.data()};
  constexpr std::string_view loop_extension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  EGifSetGifVersion(gif, true);
  expect_gif(EGifPutScreenDesc(gif, first.width(), first.height(), 8, 0, &palette) == GIF_OK &&
             EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
             EGifPutExtensionBlock(gif, loop_extension.size(), loop_extension.data()) == GIF_OK &&
             EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()) == GIF_OK &&
             EGifPutExtensionTrailer(gif) == GIF_OK);
}

/// Writes the rows in which the frame differs from what is `shown`, and then brings that up to
/// date.
void put_frame(GifFileType* gif, std::vector<Colour> pixels, std::vector<Colour>& shown,
               int hundredths) {
  for (std::size_t index = 0; index < pixels.size(); ++index) {
    const Colour colour = pixels[index] == unchanged ? white : pixels[index];
    pixels[index] = std::exchange(shown[index], colour) == colour ? unchanged : colour;
  }
  const auto is_new = [](Colour colour) { return colour != unchanged; };
  const int width = gif->SWidth;
  const auto last = std::max<std::ptrdiff_t>(
      pixels.rend() - std::find_if(pixels.rbegin(), pixels.rend(), is_new) - 1, 0);
  const auto first = std::find_if(pixels.begin(), pixels.begin() + last, is_new) - pixels.begin();
  const auto top = static_cast<int>(first / width);
  const auto rows = static_cast<int>(last / width) + 1 - top;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  expect_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) == GIF_OK &&
             EGifPutImageDesc(gif, 0, top, width, rows, false, nullptr) == GIF_OK &&
             EGifPutLine(gif, &pixels[std::ptrdiff_t{top} * width], rows * width) == GIF_OK);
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
  const auto close = [](GifFileType* open) { return EGifCloseFile(open, nullptr); };
  std::string bytes;
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append_to_string, nullptr));
  expect_gif(gif != nullptr);
  std::vector<Colour> shown;
  for (Ticks tick = 0; tick < frames; ++tick) {
    const Picture frame = draw(tick);
    if (tick == 0) {
      put_header(gif.get(), frame);
      shown.assign(frame.pixels().size(), unchanged);
    }
    put_frame(
        gif.get(), frame.pixels(), shown,
        tick + 1 == frames ? last_frame_rest : hundredths_until(tick + 1) - hundredths_until(tick));
  }
  expect_gif(close(gif.release()) == GIF_OK);
  return bytes;
}

}  // namespace brood
