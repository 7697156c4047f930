// Time, the timeline, minds and pictures.
#include <map>
#include <set>

#include "sim/picture/image_files.hpp"
#include "sim/picture/state_looks.hpp"
#include "sim/replay/replay_file.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"
#include "tests/viewer/driver.hpp"
#include "viewer/panels/mind_words.hpp"

namespace brood::test {
namespace {

using namespace std::chrono_literals;
using viewer::Key;
using viewer::Moment;

std::string saved_episode(const Scratch& scratch, const std::string& arena,
                          const std::string& traits = "") {
  save_replay(scratch / "a.replay", Experiment(arena, traits).replay(1));
  return "a.replay";
}

/// The first creature, and the tick, that has a percept of this name.
std::pair<Ticks, const Figure*> first_with(const Replay& replay, Sense sense,
                                           const std::string& name) {
  for (Ticks tick = 0; tick <= replay.last_tick(); ++tick) {
    for (const Figure& figure : replay.scenes[tick].figures) {
      for (const Percept& percept : figure.thought.percepts) {
        if (replay.legend.cues[percept.cue] == Cue{sense, name}) {
          return {tick, &figure};
        }
      }
    }
  }
  return {0, nullptr};
}

}  // namespace

TEST_CASE("An episode runs at 18.2 ticks a second, however its time is cut up") {
  viewer::Playhead playhead;
  playhead.set_length(1000);
  const auto slice = GENERATE(1ms, 40ms, 10'000ms);
  for (auto time = 0ms; time < 10s; time += slice) {
    playhead.advance(slice);
  }
  CHECK(playhead.tick() == 182);
}

TEST_CASE("Watching at any speed ends as the headless episode does") {
  const Scratch scratch;
  for (const Arena& arena : all_arenas()) {
    CAPTURE(arena.name);
    Driver driver(scratch, write_champion(scratch, std::string(arena.name)));
    const viewer::Playback& playback = driver.ui().playback;
    const Outcome headless =
        playback.simulation()->levels().play(driver.subject().genome, playback.setting().scenario);
    driver.press(Key::down, 5);
    for (int power = 0; power <= 7; ++power) {
      driver.press(Key::home);
      driver.app.advance(1s);
      CHECK(driver.ui().tick() ==
            std::min(static_cast<int>(4.55 * (1 << power)), driver.replay().last_tick()));
      while (playback.playhead.moving()) {
        driver.app.advance(170ms);
      }
      CHECK(driver.replay().checksums[driver.ui().tick()] == headless.checksum);
      driver.press(Key::up);
    }
    driver.press(Key::home);
    CHECK(driver.app.next_change() == viewer::Time{0});
    CHECK_THAT(driver.app.title(), has("speed max"));
  }
}

TEST_CASE("Seeking to tick 900, to 100 and to 900 again gives the same screen as playing there") {
  const Scratch scratch;
  const std::string arena = GENERATE("marauder", "squad", "forage", "floater", "dungeon", "maze");
  CAPTURE(arena);
  save_replay(scratch / "a.replay", Experiment(arena, "").replay(2));
  Replay watch_only = load_replay(scratch / "a.replay");
  watch_only.recipe.rules_version = 0;  // so that no score changes meanwhile
  save_replay(scratch / "a.replay", watch_only);
  const Ticks far = std::min(900, watch_only.last_tick() - 1);
  Driver driver(scratch, "a.replay");
  driver.type("sfm");
  while (driver.ui().tick() < far) {
    driver.app.advance(viewer::tick_time);
  }
  driver.type(" ");
  const Picture played = driver.screen();
  driver.ui().playback.playhead.seek(100);
  CHECK_FALSE(driver.screen() == played);
  driver.ui().playback.playhead.seek(far);
  CHECK(driver.screen() == played);
}

TEST_CASE("The timeline seeks both ways, and the keys step within the episode") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "floater"));
  driver.click("timeline", 75);
  CHECK(driver.ui().tick() == Approx(819).margin(3));
  driver.app.point(driver.place_of("timeline"));
  driver.app.click(viewer::Button::left);
  driver.app.point(Point{-50, 0});
  driver.app.unclick(viewer::Button::left);
  driver.app.point(driver.place_of("timeline"));
  driver.press(Key::left);
  driver.press(Key::right, 3);
  CHECK(driver.app.title() == "Brood: floater test, paused at tick 3, speed 1");
  driver.press(Key::end);
  driver.press(Key::right);
  CHECK(driver.ui().tick() == 1092);
  driver.type(" ");
  CHECK_THAT(driver.app.title(), has("playing"));
  CHECK(driver.ui().tick() == 0);
}

TEST_CASE("Paused, and with its measuring done, the viewer waits for nothing but the user") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "floater"));
  driver.type(" a");
  driver.settle();
  CHECK_FALSE(driver.app.advance(1s));
  CHECK_FALSE(driver.app.next_change());
}

TEST_CASE("The timeline marks each hit, death and change of state") {
  const Experiment experiment("dungeon", "");
  const Replay replay = experiment.replay(1);
  viewer::Marks marks;
  marks.extend(replay);
  const auto count = [&](Moment::Kind kind, Ticks tick) {
    return std::count_if(marks.moments().begin(), marks.moments().end(),
                         [&](const Moment& one) { return one.kind == kind && one.tick == tick; });
  };
  Ticks first_hurt = 0;
  for (Ticks tick = 1; tick < replay.last_tick(); ++tick) {
    const Scene& before = replay.scenes[tick - 1];
    const Scene& now = replay.scenes[tick];
    CAPTURE(tick);
    const bool hurt = now.gauges[0] < before.gauges[0];
    first_hurt = first_hurt == 0 && hurt ? tick : first_hurt;
    REQUIRE((count(Moment::Kind::player_hit, tick) > 0) == hurt);
    REQUIRE(count(Moment::Kind::death, tick) == now.gauges[3] - before.gauges[3]);
    REQUIRE(count(Moment::Kind::state, tick) ==
            std::count_if(before.figures.begin(), before.figures.end(), [&](const Figure& old) {
              return old.state >= 0 &&
                     (now.creature(old.id) == nullptr || now.creature(old.id)->state != old.state);
            }));
  }
  REQUIRE(first_hurt > 0);
  CHECK(marks.next(first_hurt - 1, 1, -1) == first_hurt);
  CHECK(marks.next(first_hurt + 1, -1, -1) == first_hurt);
  CHECK(marks.next(1, -1, -1) == 0);
}

TEST_CASE("A click picks the creature under it, and the camera then follows that") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "dungeon"));
  const auto [tick, seer] = first_with(driver.replay(), Sense::sight, "the player");
  REQUIRE(seer != nullptr);
  driver.type(" ");
  driver.ui().playback.playhead.seek(tick);
  driver.click(driver.place_of_creature(seer->id));
  CHECK(driver.ui().creature == seer->id);
  CHECK(driver.ui().tab == viewer::Tab::mind);
  CHECK(driver.ui().view(0).camera.top_left(driver.replay(), tick) !=
        camera_at(driver.replay(), tick));
  driver.press(Key::escape);
  CHECK(driver.ui().creature == -1);
  CHECK_FALSE(driver.app.closed());
}

TEST_CASE("Every cue of every arena shows in some mind, and each readout has its numbers") {
  for (const Arena& arena : all_arenas()) {
    // A monster hears the player only outside its cone, and a tank regroups only when it has
    // strayed.
    std::map<std::string_view, std::string> traits{
        {"dungeon", "field_of_view = 60\nstand_off = 0"},
        {"squad", "leader.regroup_distance = 32\nleader.hearing = 100"}};
    const Experiment experiment(std::string(arena.name), traits[arena.name]);
    std::set<std::int32_t> cues;
    std::set<std::size_t> sizes;
    for (std::int32_t seed = 1; seed <= 4; ++seed) {
      for (const Scene& scene : experiment.replay(seed).scenes) {
        for (const Figure& figure : scene.figures) {
          sizes.insert(figure.thought.readings.size());
          for (const Percept& percept : figure.thought.percepts) {
            cues.insert(percept.cue);
          }
        }
      }
    }
    std::size_t labels = 0;
    for (const Readout& readout : arena.legend.readouts) {
      labels += readout.labels.size();
    }
    CAPTURE(arena.name, cues);
    CHECK(cues.size() == arena.legend.cues.size());
    sizes.erase(0);
    CHECK(sizes == std::set{labels});
  }
}

TEST_CASE("A mind shows the weights, the odds and the footprint that really decided") {
  for (const Scene& scene : Experiment("marauder", "").replay(1).scenes) {
    for (const Figure& ship : scene.figures) {
      if (const auto& weights = ship.thought.readings; !weights.empty()) {
        REQUIRE(weights[ship.state] == *std::max_element(weights.begin(), weights.begin() + 4));
      }
    }
  }
  const Replay replay =
      Experiment("dungeon",
                 "state_odds = { attack = 10, retreat = 20, random = 30, pattern = 40 }\n"
                 "health_shift = 0\npayoff_shift = 0\nfootprint_depth = 20")
          .replay(1);
  const auto [tick, tracker] = first_with(replay, Sense::purpose, "a footprint");
  REQUIRE(tracker != nullptr);
  CHECK(replay.legend.states[tracker->state] == "track");
  const std::vector<Cell>& prints = replay.scenes[tick - 1].footprints;
  CHECK(std::any_of(prints.begin(), prints.end(), [at = tracker->thought.attends](Cell print) {
    return at == point_of(centre_of(print));
  }));
  std::set<Values> odds;
  for (const Scene& scene : replay.scenes) {
    for (const Figure& figure : scene.figures) {
      if (const Values& readings = figure.thought.readings; !readings.empty()) {
        odds.emplace(readings.begin(), readings.begin() + 4);
      }
    }
  }
  CHECK(odds == std::set{Values{10, 20, 30, 40}});
}

TEST_CASE("Senses are put in words, with a bearing") {
  const Legend& legend = find_arena("dungeon").legend;
  Figure figure{.at = {100, 100}, .id = 2, .kind = 3};
  figure.thought.percepts = {{0, {130, 60}}, {3, {100, 124}}, {6, {8, 8}}, {6, {24, 8}}};
  Names lines;
  for (const viewer::SenseWords& line : viewer::senses_in_words(legend, figure)) {
    lines.push_back(line.verb + ":" + line.object);
  }
  CHECK(viewer::name_of(legend, figure) == "stalker 3");
  CHECK(lines == Names{"Sees:the player, 50 px NE", "Hears:", "Feels:a hit, to the S",
                       "Follows:", "Recalls:footprints: 2"});
}

TEST_CASE("States differ by their icons, and not by colour alone") {
  for (const Arena& arena : all_arenas()) {
    std::set<std::string_view> icons{look_of_state("unheard of").icon};
    for (const std::string& state : arena.legend.states) {
      CAPTURE(arena.name, state);
      CHECK(icons.insert(look_of_state(state).icon).second);
    }
  }
}

TEST_CASE("The heat map is of many episodes, and shows where creatures spend their time") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "floater", "hover_height = 20\nspeed = 2"));
  driver.type(" ");
  const Picture cold = driver.game();
  driver.type("a");
  driver.settle();
  const viewer::HeatMap& heat = driver.ui().measurements.heat(0).value();
  CHECK(heat.episodes == 200);
  CHECK(heat.warmth[20] >= 8);
  CHECK(heat.warmth[120] == 0);
  CHECK_FALSE(driver.game() == cold);

  // Ghosts reach every cell of a maze, and no wall.
  Driver maze(scratch, saved_episode(scratch, "maze"));
  maze.type("a");
  maze.settle();
  const std::vector<std::uint8_t>& warmth = maze.ui().measurements.heat(0).value().warmth;
  const std::vector<std::uint8_t>& floor = maze.replay().recipe.level.floor;
  for (std::size_t cell = 0; cell < floor.size(); ++cell) {
    REQUIRE((warmth[cell] > 0) == (floor[cell] != 0));
  }
}

TEST_CASE("The map moves the camera, and a right click lets it follow again") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "dungeon"));
  driver.type(" ");
  const Picture following = driver.game();
  driver.click("map 1", 100);
  CHECK(driver.ui().view(0).camera.top_left(driver.replay(), 0).x ==
        driver.replay().recipe.level.width * 16 - 320);
  driver.click("map 1", 50, viewer::Button::right);
  CHECK(driver.game() == following);
}

TEST_CASE("P and G save what is shown, and replace no file", "[slow]") {
  const Scratch scratch;
  Driver driver(scratch, saved_episode(scratch, "maze"));
  driver.press(Key::right, 30);
  driver.type("spp");
  CHECK(driver.game() == draw_frame(driver.replay(), 30, {.sight = true, .states = true}));
  CHECK(text_of(scratch / "maze.png") == encode_png(driver.game().enlarged(2)));
  CHECK(text_of(scratch / "maze-2.png") == text_of(scratch / "maze.png"));
  driver.app.press(Key::shift);
  driver.type("p");
  driver.app.release(Key::shift);
  driver.type("g");
  driver.app.finish();
  CHECK(shell(scratch, "identify -format %wx%h maze-viewer.png").out == "1280x800");
  CHECK(shell(scratch,
              "brood replay a.replay --gif b.gif --overlays sight,states && cmp b.gif maze.gif")
            .status == 0);

  driver.ui().folder = scratch / "nowhere";
  for (const char* key : {"p", "g", "k"}) {
    driver.ui().message = {};
    driver.type(key);
    driver.settle();
    CHECK_THAT(driver.ui().message.text, has("cannot write the file"));
  }
}

}  // namespace brood::test
