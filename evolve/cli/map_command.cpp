#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "sim/level/text_level.hpp"
#include "sim/level_files/level_file.hpp"
#include "sim/picture/image_files.hpp"
#include "sim/picture/level_picture.hpp"

namespace brood::cli {
namespace {

constexpr std::int32_t widest_printed = 120;  // cells

Node places_of(const Level& level) {
  Node places = Node::list();
  for (const Mark& mark : level.marks) {
    places.push(
        Node::table({{"kind", name_of(mark.kind)}, {"x", mark.cell.x}, {"y", mark.cell.y}}));
  }
  return places;
}

}  // namespace

int map(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Level level = read_level(arguments.subject, arguments.walls);
  print_notes(level.notes);
  if (!arguments.png.empty()) {
    outputs.add(arguments.png, OutputKind::png, encode_png(draw_level(level)));
    outputs.write();
  }
  const std::int64_t monsters = std::ssize(level.monsters());
  Node facts = Node::table({{"width", level.width},
                            {"height", level.height},
                            {"walkable", level.walkable()},
                            {"marks", std::ssize(level.marks)},
                            {"monsters", monsters},
                            {"stranded_monsters", level.stranded_monsters()}});
  Names counts;
  for (const auto& [name, count] : level.counts) {
    facts.add(name, count);
    counts.push_back(grouped(count) + " " + name);
  }
  if (arguments.json) {
    facts.add("places", places_of(level));
    print_json(facts);
    return exit_done;
  }
  if (level.width <= widest_printed && level.height <= widest_printed) {
    print(level_text(level));
  }
  fmt::print("{} by {} cells, {} walkable, {} marked\n", level.width, level.height,
             grouped(level.walkable()), level.marks.size());
  print(counts.empty() ? "" : listed(counts) + "\n");
  fmt::print("{} of {} monsters cannot reach the player's start\n", level.stranded_monsters(),
             monsters);
  return exit_done;
}

}  // namespace brood::cli
