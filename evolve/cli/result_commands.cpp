// The commands that use a champion: view, replay and export.
#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/export/exports.hpp"
#include "evolve/store/run_folder.hpp"
#include "evolve/system/posix.hpp"
#include "sim/picture/frame.hpp"
#include "sim/picture/image_files.hpp"
#include "sim/replay/replay_file.hpp"
#include "sim/support/files.hpp"

namespace brood::cli {
namespace {

Overlays overlays_of(const Names& names) {
  Overlays overlays;
  const std::array switches{&overlays.sight, &overlays.footprints, &overlays.states};
  for (const std::string& name : names) {
    *switches.at(index_of_name({"sight", "footprints", "states"}, name, "overlay")) = true;
  }
  return overlays;
}

void write_pictures(const Arguments& arguments, const Replay& replay) {
  const Overlays overlays = overlays_of(arguments.overlays);
  const auto draw = [&](Ticks tick) {
    return draw_frame(replay, tick, overlays).enlarged(arguments.scale);
  };
  if (!arguments.png.empty()) {
    const Ticks tick = arguments.tick.value_or(replay.last_tick() / 2);
    if (tick < 0 || tick > replay.last_tick()) {
      throw InputError(
          fmt::format("--tick is {}; this replay has ticks 0 to {}", tick, replay.last_tick()));
    }
    write_file(arguments.png, encode_png(draw(tick)));
    fmt::print(stderr, "Wrote tick {} to {}\n", tick, arguments.png);
  }
  if (!arguments.gif.empty()) {
    write_file(arguments.gif, encode_gif(replay.last_tick() + 1, draw));
    fmt::print(stderr, "Wrote {}\n", arguments.gif);
  }
}

}  // namespace

int view(const Arguments& arguments) {
  const std::filesystem::path viewer = program_folder() / "brood-viewer";
  if (!std::filesystem::exists(viewer)) {
    throw std::runtime_error(
        fmt::format("this Brood was built without its viewer. Make a GIF instead:\n  {} replay {} "
                    "--gif champion.gif",
                    shell_word(arguments.program), shell_word(arguments.subject)));
  }
  become(viewer, {arguments.subject});
}

int replay(const Arguments& arguments) {
  const Replay replay = load_replay(file_of_run(arguments.subject, champion_replay_file));
  const Recipe& recipe = replay.recipe;
  if (const auto notice = other_rules_notice(recipe); notice && !arguments.verify) {
    print_notes({*notice});
  }
  write_pictures(arguments, replay);
  fmt::print("The {} in {}, on {} with seed {}: {} ticks ({} s). {}.\n", replay.title, recipe.arena,
             recipe.level.name, recipe.seed, replay.last_tick(),
             replay.last_tick() * 60 / ticks_per_minute, replay.ending);
  if (arguments.verify) {
    if (const std::optional<Ticks> tick = first_difference(replay)) {
      throw std::runtime_error(
          fmt::format("played again, the episode differs from its record at tick {}", *tick));
    }
    fmt::print("Verified: played again, all {} checksums match.\n", replay.checksums.size());
  }
  return exit_done;
}

int export_personality(const Arguments& arguments) {
  const ExportFormat& format =
      export_formats()[index_of_name(names_of(export_formats()), arguments.format, "format")];
  const Personality personality = load_personality(file_of_run(arguments.subject, champion_file));
  print_notes(personality.notes);
  const std::string text = format.write(
      personality, arguments.name.empty() ? std::string(personality.arena->name) : arguments.name);
  if (arguments.out.empty()) {
    print(text);
  } else {
    write_file(arguments.out, text);
    fmt::print(stderr, "Wrote {}\n", arguments.out);
  }
  return exit_done;
}

}  // namespace brood::cli
