// Times the viewer with no window: frames, seeks, sliders and opening a long run. It prints
// Markdown.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_writer.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/files.hpp"
#include "viewer/app/app.hpp"

namespace brood::viewer {
namespace {

namespace fs = std::filesystem;

constexpr Size panels{960, 540};  // of a 1920 by 1080 screen
constexpr int repeats = 3;

/// In ms: the least of a few tries, since a longer one has been held up by something else.
template <class Work>
double time_of(const Work& work) {
  double least = 1e9;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min(
        least, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count());
  }
  return least;
}

/// As far as the pixels that SDL is given.
void draw_all(App& app) {
  static std::vector<std::uint32_t> pixels;
  static std::vector<std::uint32_t> game_pixels;
  const Screen screen = app.draw(panels);
  widen(screen.panels, pixels);
  for (const Pane& pane : screen.panes) {
    widen(pane.picture, game_pixels);
  }
}

void type(App& app, std::string_view keys) {
  for (const char key : keys) {
    app.press(Key{key});
  }
  while (app.ui().measurements.busy()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    app.advance({});
  }
}

/// The median and the slowest, over the ticks of the episode.
std::string frame_times(App& app) {
  Playhead& playhead = app.ui().playback.playhead;
  std::vector<double> times;
  for (Ticks tick = 0; tick <= playhead.last_tick(); tick += 2) {
    playhead.seek(tick);
    times.push_back(time_of([&] { draw_all(app); }));
  }
  std::sort(times.begin(), times.end());
  return fmt::format("{:.1f} | {:.1f}", times[times.size() / 2], times.back());
}

/// Each is timed once, from a click on the timeline to its frame.
double slowest_seek(App& app) {
  const std::vector<HitBox> hit_boxes = app.hit_boxes();
  const Box track = std::find_if(hit_boxes.begin(), hit_boxes.end(), [](const HitBox& hit_box) {
                      return hit_box.name == "timeline";
                    })->box;
  Random random(1, 0);
  double slowest = 0;
  for (int seek = 0; seek < 200; ++seek) {
    const auto start = std::chrono::steady_clock::now();
    app.point(Point{track.x + random.below(track.width), track.y});
    app.click(Button::left);
    app.unclick(Button::left);
    draw_all(app);
    slowest = std::max(
        slowest, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                     .count());
  }
  return slowest;
}

void print_row(const std::string& name, const Challenge& challenge) {
  App app(library_for(challenge));
  type(app, " sfam");
  const std::string one = frame_times(app);
  const double seek = slowest_seek(app);
  type(app, "c");
  const std::string two = frame_times(app);
  type(app, "ca");
  Playback& playback = app.ui().playback;
  const Component component{playback.simulation()->traits().all()[0], 0};
  int way = 1;
  const double slide = time_of([&] {
    way = -way;
    playback.tune(component.set_to(playback.tracks()[0].subject.genome,
                                   component.gene->last_grid_index() / 2 + way));
    draw_all(app);
  });
  fmt::print("| {} | {} | {} | {:.1f} | {:.0f} |\n", name, one, two, seek, slide);
}

/// A real run of the dungeon, whose last generation is then stored again until there are so many.
void make_long_run(const fs::path& folder, std::int64_t generations) {
  Job job = ready_job("dungeon");
  job.plan.budget = 20'000;
  make_folder(folder);
  RunWriter::create(folder / store_file, job, true, {});
  RunWriter store(folder / store_file);
  GameLog log;
  std::vector<GenerationRecord> history;
  const RunResult result = evolve(
      job.plan, *job.backend->start(job.plan, {2}, log),
      {.record = [&](GenerationRecord generation) { history.push_back(std::move(generation)); }});
  while (std::ssize(history) < generations) {
    history.push_back(history.back());
    ++history.back().totals.generations;
  }
  store.save(history, nullptr, job);
  store.save_final(job, result, true);
}

int run(const fs::path& scratch, const std::string& large_level) {
  fmt::print(
      "| Episode | A frame: median | slowest | Side by side: median | slowest | Slowest seek | A "
      "slider's step |\n|---|---:|---:|---:|---:|---:|---:|\n");
  for (const Arena& arena : all_arenas()) {
    const std::string name(arena.name);
    write_file(scratch / (name + ".json"), ready_file("champions/" + name + ".json"));
    print_row("`" + name + "`", {name, scratch / (name + ".json")});
  }
  print_row("`dungeon` on " + fs::path(large_level).filename().string(),
            {"dungeon", scratch / "dungeon.json", "", large_level});
  make_long_run(scratch / "run", 10'000);
  const double opening = time_of([&] {
    App app(open_library(scratch / "run"));
    draw_all(app);
  });
  fmt::print(
      "\nA run of 10,000 generations, whose store has {} MB, opens to its first frame in {:.0f} "
      "ms.\n",
      fs::file_size(scratch / "run" / store_file) / 1'000'000, opening);
  return 0;
}

}  // namespace
}  // namespace brood::viewer

int main(int argc, char** argv) {
  return brood::exit_status_of([&] {
    return argc == 3 ? brood::viewer::run(argv[1], argv[2])
                     : throw brood::InputError("usage: brood_viewer_bench FOLDER LEVEL");
  });
}
