// Brood against Tiled itself. Tiled draws a random map, and Brood's walls and marks must lie where
// the paint is.
#include <algorithm>
#include <array>
#include <cmath>

#include "brood/random.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

constexpr int cell_pixels = 10;
constexpr int plot_cells = 20;  // each thing has a square plot to itself
constexpr int plots_across = 9;
constexpr int plot_pixels = plot_cells * cell_pixels;
constexpr int map_cells = plots_across * plot_cells;
constexpr int map_pixels = map_cells * cell_pixels;

const Names alignments{"unspecified", "topleft", "top",        "topright", "left",
                       "center",      "right",   "bottomleft", "bottom",   "bottomright"};

/// Tiled needs no screen, and keeps its settings in the test's folder.
const std::string headless =
    "export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD "
    "XDG_RUNTIME_DIR=$PWD; ";

/// Writes a map whose things are all at random, with the files that it needs.
class RandomMap {
 public:
  /// With `wedges`, each tile is painted only inside its collision shape, which has no symmetry.
  RandomMap(const Scratch& scratch, Seed seed, bool wedges) : scratch_(scratch), random_(seed, 0) {
    const std::string wedge = "0,0 60,8 20,40";
    REQUIRE(shell(scratch,
                  "convert -size 60x40 xc:" +
                      (wedges ? "none +antialias -fill red -draw 'polygon " + wedge + "'" : "red") +
                      " PNG32:tile.png")
                .status == 0);
    const std::string image = "<image source='tile.png' width='60' height='40'/>";
    const std::string shape =
        "<objectgroup><object><polygon points='" + wedge + "'/></object></objectgroup>";
    for (std::size_t set = 0; set < alignments.size(); ++set) {
      const std::string name = "set" + std::to_string(set) + ".tsx";
      std::string offset = "<tileoffset" + attribute("x", -8, 8);
      offset += attribute("y", -8, 8) + "/>";
      const bool collection = set % 2 == 1;
      scratch.write(
          name,
          "<tileset name='t' objectalignment='" + alignments[set] + "' " +
              (collection ? "tilewidth='90' tileheight='90'>" + offset + "<tile id='0'>" + image
                          : "tilewidth='60' tileheight='40'>" + offset + image + "<tile id='0'>") +
              shape + "</tile></tileset>");
      content_ += "<tileset firstgid='" + std::to_string(set + 1) + "' source='" + name + "'/>";
    }
    for (int plot = 0; plot < plots_across * plots_across; ++plot) {
      // Offsets are not negative, since Tiled would then move the corner of its picture.
      content_ += "<group" + attribute("offsetx", 0, 9) + ">";
      const Cell middle{plot % plots_across * plot_cells + 9, plot / plots_across * plot_cells + 9};
      if (wedges && plot % 3 == 0) {
        add_tile(middle, plot / 3 % 8);
      } else {
        add_object(middle, wedges || plot % 3 != 0);
      }
      content_ += "</group>";
    }
    const std::string side = std::to_string(map_cells);
    scratch.write("a.tmx", tmx_of(content_ + "<objectgroup name='Empty'/>",
                                  "width='" + side + "' height='" + side + "'"));
  }

 private:
  std::string attribute(const std::string& name, int low, int high) {
    return " " + name + "='" + std::to_string(random_.between(low, high)) + "'";
  }

  std::string rotation() { return random_.chance(20) ? "" : attribute("rotation", -400, 400); }

  std::string size() {
    const std::string width = attribute("width", 25, 55);
    return width + attribute("height", 25, 55);
  }

  std::uint32_t any_tile() { return 1 + random_.below(static_cast<int>(alignments.size())); }

  void add_tile(Cell cell, std::uint32_t flips) {
    std::string gids;
    for (int i = 0; i < map_cells * map_cells; ++i) {
      gids += i == cell.y * map_cells + cell.x ? std::to_string(any_tile() + (flips << 29)) + ","
                                               : "0,";
    }
    gids.pop_back();
    const std::string side = std::to_string(map_cells);
    content_ += "<layer width='" + side + "' height='" + side + "'" + attribute("offsety", 0, 9) +
                "><data encoding='csv'>" + gids + "</data></layer>";
  }

  void add_object(Cell cell, bool of_tile) {
    std::string model = "<object type='guard'" + rotation();
    std::string tileset;
    const bool from_template = random_.chance(30);
    if (of_tile) {
      const std::uint32_t tile = any_tile();
      const auto flips = static_cast<std::uint32_t>(random_.below(4)) << 30;
      tileset = "<tileset firstgid='1' source='set" + std::to_string(tile - 1) + ".tsx'/>";
      model += " gid='" + std::to_string((from_template ? 1 : tile) + flips) + "'";
      model += (random_.chance(20) ? "" : size()) + ">";
    } else {
      // Each has its middle at the middle of its paint. Tiled draws a dot on a polygon's first
      // point, so that point is inside it.
      const std::array<std::string, 3> shapes{
          "", "<ellipse/>", "<polygon points='23,15 -9,0 30,-8 55,30 16,38 -9,0'/>"};
      model += size() + ">";
      model += shapes[random_.below(3)];
    }
    std::string place = attribute("x", cell.x * cell_pixels, cell.x * cell_pixels + 9);
    place += attribute("y", cell.y * cell_pixels, cell.y * cell_pixels + 9);
    content_ += "<objectgroup" + attribute("offsety", 0, 9) + ">";
    if (from_template) {
      const std::string name = std::to_string(cell.x) + "-" + std::to_string(cell.y) + ".tx";
      scratch_.write(name, "<template>" + tileset + model + "</object></template>");
      content_ += "<object template='" + name + "'" + place + rotation() + "/>";
    } else {
      content_ += model.insert(model.find(' '), place) + "</object>";
    }
    content_ += "</objectgroup>";
  }

  const Scratch& scratch_;
  Random random_;
  std::string content_;
};

/// The pixels that Tiled paints for a map. Its editor applies the templates first, since its
/// rasterizer does not read them.
class Paint {
 public:
  explicit Paint(const Scratch& scratch) {
    const std::string side = std::to_string(map_pixels);
    const Ended ended =
        shell(scratch, headless +
                           "tiled --detach-templates --export-map tmx a.tmx b.tmx && "
                           "tmxrasterizer --no-smoothing b.tmx a.png && convert a.png -crop " +
                           side + "x" + side + "+0+0 -alpha extract -depth 8 gray:-");
    INFO(ended.errors);
    alpha_ = ended.out;
    REQUIRE(std::ssize(alpha_) == map_pixels * map_pixels);
  }

  /// Calls `visit(x, y)` for each painted pixel of a square.
  template <class Visit>
  void each_in(Cell corner, int side, const Visit& visit) const {
    for (int y = std::max(corner.y, 0); y < std::min(corner.y + side, map_pixels); ++y) {
      for (int x = std::max(corner.x, 0); x < std::min(corner.x + side, map_pixels); ++x) {
        if (alpha_[y * map_pixels + x] != 0) {
          visit(x, y);
        }
      }
    }
  }

  [[nodiscard]] int count_in(Cell corner, int side) const {
    int count = 0;
    each_in(corner, side, [&](int, int) { ++count; });
    return count;
  }

 private:
  std::string alpha_;
};

/// A painted centre must be wall, and a wall must have paint. Tiled's outlines blur an edge by a
/// pixel or two, and a sharp tip may be too thin to show, so both have some slack.
void check_walls(const Level& level, const Paint& paint) {
  int walls = 0;
  Names wrong;
  for (int i = 0; i < map_cells * map_cells; ++i) {
    const Cell cell{i % map_cells, i / map_cells};
    const Cell corner{cell.x * cell_pixels, cell.y * cell_pixels};
    const bool covered = paint.count_in(corner + Cell{2, 2}, 6) == 36;
    walls += covered ? 1 : 0;
    if (level.open(cell) ? covered : paint.count_in(corner - Cell{1, 1}, cell_pixels + 2) == 0) {
      wrong.push_back(std::to_string(cell.x) + "," + std::to_string(cell.y));
    }
  }
  CHECK(wrong == Names{});
  CHECK(walls > 2 * plots_across * plots_across);
}

void check_marks(const Level& level, const Paint& paint) {
  REQUIRE(std::ssize(level.marks) == plots_across * plots_across);
  for (const Mark& mark : level.marks) {
    double across = 0;
    double down = 0;
    double count = 0;
    paint.each_in({mark.cell.x / plot_cells * plot_pixels, mark.cell.y / plot_cells * plot_pixels},
                  plot_pixels, [&](int x, int y) {
                    across += x + 0.5;
                    down += y + 0.5;
                    ++count;
                  });
    CAPTURE(mark.cell.x, mark.cell.y);
    CHECK(std::abs(across / count - (mark.cell.x + 0.5) * cell_pixels) < 6.5);
    CHECK(std::abs(down / count - (mark.cell.y + 0.5) * cell_pixels) < 6.5);
  }
}

/// Tiled saves the map again as JSON, with its tilesets inside it.
void check_as_json(const Scratch& scratch, const Level& level, const std::string& rule) {
  REQUIRE(
      shell(scratch, headless + "tiled --embed-tilesets --export-map json a.tmx a.tmj").status ==
      0);
  CHECK(rows_of(read_level(scratch / "a.tmj", {rule})) == rows_of(level));
}

}  // namespace

TEST_CASE("Objects make walls and marks where Tiled draws them") {
  const Scratch scratch;
  const RandomMap map(scratch, 1, false);
  const Paint paint(scratch);
  const Level level = read_level(scratch / "a.tmx", {"objects:guard"});
  check_walls(level, paint);
  check_marks(read_level(scratch / "a.tmx", {"objects:Empty"}), paint);
  check_as_json(scratch, level, "objects:guard");
}

TEST_CASE("Collision shapes make walls where Tiled draws their tiles") {
  const Scratch scratch;
  const RandomMap map(scratch, 2, true);
  const Level level = read_level(scratch / "a.tmx", {"collision"});
  check_walls(level, Paint(scratch));
  check_as_json(scratch, level, "collision");
}

}  // namespace brood::test
