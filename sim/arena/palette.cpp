#include "sim/arena/palette.hpp"

namespace brood {
namespace {

constexpr int full_shade = 10;

/// Each hue at `full_shade`. Darker shades sink toward night blue, lighter ones rise toward cream.
constexpr std::array<Rgb, 16> full_colours{{
    {40, 40, 42},
    {34, 37, 47},
    {42, 29, 20},
    {58, 13, 14},
    {62, 32, 8},
    {62, 49, 10},
    {32, 42, 18},
    {16, 52, 20},
    {10, 46, 40},
    {16, 52, 62},
    {16, 30, 62},
    {28, 24, 54},
    {42, 20, 58},
    {61, 24, 44},
    {59, 42, 32},
    {52, 49, 40},
}};
constexpr Rgb night{1, 1, 4};
constexpr Rgb cream{63, 63, 58};

constexpr Rgb blend(Rgb from, Rgb to, int part, int whole) {
  Rgb mixed{};
  for (std::size_t channel = 0; channel < mixed.size(); ++channel) {
    mixed[channel] =
        static_cast<std::uint8_t>((from[channel] * (whole - part) + to[channel] * part) / whole);
  }
  return mixed;
}

constexpr auto six_bits = [] {
  std::array<Rgb, 256> palette{};
  for (int index = 0; index < 256; ++index) {
    const Rgb full = full_colours[index / 16];
    const int shade = index % 16;
    palette[index] = shade <= full_shade ? blend(night, full, shade, full_shade)
                                         : blend(full, cream, shade - full_shade, 6);
  }
  palette[black] = {0, 0, 0};
  palette[white] = {63, 63, 63};
  return palette;
}();

constexpr auto eight_bits = [] {
  std::array<Rgb, 256> palette = six_bits;
  for (Rgb& entry : palette) {
    for (std::uint8_t& channel : entry) {
      channel = static_cast<std::uint8_t>(channel << 2 | channel >> 4);
    }
  }
  return palette;
}();

}  // namespace

const std::array<Rgb, 256>& display_palette() { return eight_bits; }

}  // namespace brood
