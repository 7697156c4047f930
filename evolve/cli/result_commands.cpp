// The commands that use a champion: view, play, replay, export, report and episodes.
#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/output/export/episodes_csv.hpp"
#include "evolve/output/export/exports.hpp"
#include "evolve/output/report/report.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/how_to_show.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_guards.hpp"
#include "sim/gallery/gallery.hpp"
#include "sim/picture/frame.hpp"
#include "sim/picture/image_files.hpp"
#include "support/document/toml.hpp"
#include "support/files.hpp"
#include "support/system/platform.hpp"
#include "support/system/this_process.hpp"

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

void expect_one_subject(const Arguments& arguments) {
  if (arguments.gallery != arguments.subject.empty()) {
    throw InputError("expected either a run or a file, such as runs/dungeon, or --gallery");
  }
}

void write_pictures(const Arguments& arguments, const Replay& replay, Outputs& outputs) {
  if (arguments.png.empty() && arguments.gif.empty() &&
      (!arguments.overlays.empty() || arguments.scale > 1)) {
    throw InputError("--overlays and --scale are for pictures; add --gif or --png");
  }
  const Overlays overlays = overlays_of(arguments.overlays);
  const auto draw = [&](Ticks tick) {
    return draw_frame(replay, tick, overlays).enlarged(arguments.scale);
  };
  if (!arguments.png.empty()) {
    const auto tick = static_cast<Ticks>(
        arguments.tick ? parse_toml_value(*arguments.tick, "--tick").whole(0, replay.last_tick())
                       : liveliest_tick(replay));
    outputs.add(arguments.png, OutputKind::png, encode_png(draw(tick)));
  }
  if (!arguments.gif.empty()) {
    outputs.add(arguments.gif, OutputKind::gif, encode_gif(replay.last_tick() + 1, draw));
  }
  outputs.write();
}

void write_gallery(const Arguments& arguments) {
  if (belongs_to_a_run(arguments.gif)) {
    throw InputError({arguments.gif}, "this name is part of a run; write to another folder");
  }
  make_folder(arguments.gif);
  Outputs outputs(arguments);
  for (const gallery::Entry& entry : gallery::entries()) {
    outputs.add(std::filesystem::path(arguments.gif) / (std::string(entry.name) + ".gif"),
                OutputKind::gif, gallery::gif_of(entry, arguments.scale));
  }
  outputs.write();
}

[[noreturn]] void start_viewer(const Names& words) {
  const std::filesystem::path viewer =
      program_folder() / ("brood-viewer" + std::string(program_suffix));
  if (!std::filesystem::exists(viewer)) {
    throw std::runtime_error(
        "this Brood was built without its viewer; brood replay --gif makes a GIF instead");
  }
  exec(viewer, words);
}

}  // namespace

int view(const Arguments& arguments) {
  expect_one_subject(arguments);
  if (const auto how = how_to_show(arguments.subject, arguments.member);
      how && !arguments.gallery) {
    print(*how);
    return exit_done;
  }
  start_viewer(arguments.gallery ? Names{"--gallery"}
                                 : Names{"--view", arguments.subject, arguments.member});
}

int play(const Arguments& arguments) {
  Names words{"--play",         arguments.subject, arguments.personality,
              arguments.member, arguments.level,   arguments.seed.value_or("")};
  words.insert(words.end(), arguments.walls.begin(), arguments.walls.end());
  start_viewer(words);
}

int replay(const Arguments& arguments) {
  expect_one_subject(arguments);
  if (arguments.gallery) {
    write_gallery(arguments);
    return exit_done;
  }
  if (const auto how = how_to_show(arguments.subject, arguments.member)) {
    if (arguments.verify || !arguments.gif.empty() || !arguments.png.empty()) {
      throw InputError({arguments.subject},
                       "a run of your own game has no replay to verify or draw");
    }
    print(*how);
    return exit_done;
  }
  Outputs outputs(arguments);
  Names notes;
  const Replay replay =
      champion_replay(member_to_watch(arguments.subject, arguments.member, notes), notes);
  print_notes(notes);
  write_pictures(arguments, replay, outputs);
  const Recipe& recipe = replay.recipe;
  print(fmt::format("The {} in {}, on {} with seed {}: {} ticks ({} s). {}.\n", replay.title,
                    recipe.arena, recipe.level.name, recipe.seed, replay.last_tick(),
                    whole_seconds(replay.last_tick()), replay.ending));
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
  Outputs outputs(arguments);
  const ExportSet exported(personalities_in(arguments.subject, arguments.member));
  for (const Personality& personality : exported.members) {
    print_notes(personality.notes);
  }
  const std::string name = arguments.name.empty() ? exported.members[0].subject() : arguments.name;
  check_export_name(name);
  const std::string text = format.write(exported, name);
  if (arguments.out.empty()) {
    print_verbatim(text);
  } else {
    outputs.add(arguments.out, OutputKind::document, text);
    outputs.write();
  }
  return exit_done;
}

int report(const Arguments& arguments) {
  const std::filesystem::path run = arguments.subject;
  Outputs outputs(arguments);
  Names notes;
  const bool compares = !arguments.second_run.empty();
  const std::string page =
      compares ? comparison_page(run, arguments.second_run, arguments.program, notes)
               : report_page(run, arguments.program, notes);
  print_notes(notes);
  std::filesystem::path file = arguments.out;
  if (file.empty() && !compares) {
    expect_no_links(run);
    file = run / report_file;
  }
  outputs.add(file.empty() ? "comparison.html" : file, OutputKind::document, page);
  outputs.write();
  return exit_done;
}

int list_episodes(const Arguments& arguments) {
  Outputs outputs(arguments);
  Names notes;
  std::string table;
  write_episodes_csv(
      arguments.subject,
      [&](std::string_view row) {
        arguments.out.empty() ? print_verbatim(row) : void(table += row);
      },
      notes);
  print_notes(notes);
  if (!arguments.out.empty()) {
    outputs.add(arguments.out, std::nullopt, std::move(table));
    outputs.write();
  }
  return exit_done;
}

}  // namespace brood::cli
