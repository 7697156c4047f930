#include "sim/picture/state_looks.hpp"

#include <algorithm>
#include <array>

namespace brood {
namespace {

constexpr std::string_view sword = "...## ..### ####. .##.. #.#..";
constexpr std::string_view back = "..#.. .#... ##### .#... ..#..";
constexpr std::string_view die = "#...# ..... ..#.. ..... #...#";
constexpr std::string_view steps = "...## ...#. .###. .#... ##...";
constexpr std::string_view wave = "..... .#... #.#.# ...#. .....";
constexpr std::string_view inward = "##.## ##.## ..#.. ##.## ##.##";

constexpr std::array looks{
    StateLook{"attack", Hue::red, sword},
    StateLook{"hunt", Hue::red, sword},
    StateLook{"pirate", Hue::red, sword},
    StateLook{"retreat", Hue::cyan, back},
    StateLook{"flee", Hue::cyan, back},
    StateLook{"scatter", Hue::cyan, back},
    StateLook{"random", Hue::pink, die},
    StateLook{"jitter", Hue::pink, die},
    StateLook{"pattern", Hue::violet, steps},
    StateLook{"drill", Hue::violet, steps},
    StateLook{"offsets", Hue::violet, steps},
    StateLook{"segments", Hue::violet, steps},
    StateLook{"roam", Hue::moss, wave},
    StateLook{"wander", Hue::moss, wave},
    StateLook{"regroup", Hue::teal, inward},
    StateLook{"converge", Hue::teal, inward},
    StateLook{"track", Hue::gold, "##... ##... ##.## ...## ...##"},
    StateLook{"lurk", Hue::teal, "..... .###. #.#.# .###. ....."},
    StateLook{"asleep", Hue::stone, ".##.. ##... ##... ###.# .###."},
    StateLook{"buy", Hue::orange, "..#.. ..#.. ##### .###. ..#.."},
    StateLook{"probe", Hue::orange, "..#.. ..#.. ##### .###. ..#.."},
    StateLook{"sell", Hue::green, "..#.. .###. ##### ..#.. ..#.."},
    StateLook{"home", Hue::stone, "..#.. .###. ##### ##.## ##.##"},
    StateLook{"listen", Hue::orange, "...#. .#..# ##..# .#..# ...#."},
    StateLook{"formation", Hue::blue, "..#.. ..... .#.#. ..... #.#.#"},
    StateLook{"morph", Hue::bone, "..#.. .###. ##### ##### .###."},
    StateLook{"eat", Hue::gold, "#.#.# #.#.# ##### ..#.. ..#.."},
    StateLook{"dying", Hue::stone, ".###. #.#.# ##### .###. .#.#."},
    StateLook{"dead", Hue::grey, "..#.. ##### ..#.. ..#.. ..#.."},
    StateLook{"numbers", Hue::blue, ".#.#. ##### .#.#. ##### .#.#."},
    StateLook{"table", Hue::blue, ".#.#. ##### .#.#. ##### .#.#."},
    StateLook{"", Hue::stone, "##### #...# #...# #...# #####"},
};

}  // namespace

const StateLook& look_of_state(std::string_view name) {
  return *std::find_if(looks.begin(), looks.end() - 1,
                       [name](const StateLook& look) { return look.name == name; });
}

}  // namespace brood
