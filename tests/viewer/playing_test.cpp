// The user as the player.
#include <SDL.h>

#include "sim/arenas/arenas.hpp"
#include "sim/replay/replay_file.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"
#include "tests/viewer/driver.hpp"
#include "viewer/window/events.hpp"

namespace brood::test {
namespace {

using viewer::Key;

void play_ticks(Driver& driver, Ticks ticks) {
  for (Ticks tick = 0; tick < ticks; ++tick) {
    driver.app.advance(viewer::tick_time);
  }
}

Input last_input(Driver& driver) { return driver.replay().recipe.inputs.back().value(); }

/// SDL's queue of events, with no window.
class EventQueue {
 public:
  explicit EventQueue(viewer::Application& show) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0);
    events_.emplace(
        show, [](Point point) { return point; }, [] {});
  }
  EventQueue(const EventQueue&) = delete;
  EventQueue& operator=(const EventQueue&) = delete;
  ~EventQueue() {
    events_.reset();
    SDL_Quit();
  }

  void pass_on() {
    for (int round = 0; round < 2; ++round) {  // a controller's state comes after its arrival
      events_.value().pass_on();
    }
  }

 private:
  std::optional<viewer::Events> events_;
};

}  // namespace

TEST_CASE("In every arena a played match differs from the model's, and passes replay --verify") {
  for (const Arena& arena : all_arenas()) {
    const std::string name(arena.name);
    CAPTURE(name);
    const Scratch scratch;
    Driver driver(scratch, write_champion(scratch, name));
    const Replay watched = driver.replay();
    driver.press(Key::right, 20);
    driver.press(Key::enter);
    play_ticks(driver, 5);
    CHECK(driver.ui().tick() == 20);
    for (const Key key : {Key::up, Key{'a'}, Key::space, Key::down, Key{'d'}}) {
      driver.app.press(key);
      play_ticks(driver, 8);
      driver.app.release(key);
    }
    CHECK(driver.ui().tick() == 60);
    driver.press(Key::enter);
    CHECK(driver.subject().name == "match");

    const Replay played = load_replay(scratch / (name + "-match.replay"));
    CHECK(played.scenes == driver.replay().scenes);
    CHECK(played.checksums[20] == watched.checksums[20]);
    CHECK(played.checksums[60] != watched.checksums[60]);
    CHECK(played.recipe.traits == watched.recipe.traits);
    CHECK_THAT(shell(scratch, "brood replay --verify " + name + "-match.replay").out,
               has("Verified"));
  }
}

TEST_CASE("A match that is played to its end is saved, and can be taken over again anywhere") {
  const Scratch scratch;
  Driver driver(scratch, viewer::library_for({.arena = "squad", .seed = 7}));
  driver.type("\r ");
  play_ticks(driver, 30);
  driver.press(Key::enter);
  driver.press(Key::right, 30);
  driver.type("\r ");
  play_ticks(driver, 2000);
  CHECK_FALSE(driver.app.in_match());
  const Replay second = load_replay(scratch / "squad-match-2.replay");
  CHECK(second.recipe.seed == 7);
  CHECK(second.recipe.inputs.size() == 1092);
  CHECK(std::count(second.recipe.inputs.begin(), second.recipe.inputs.end(), std::nullopt) == 30);
  CHECK_FALSE(first_difference(second));
}

TEST_CASE("A match that has not begun leaves no file, and closing the window saves one that has") {
  const Scratch scratch;
  Driver driver(scratch, viewer::library_for({.arena = "maze"}));
  driver.type("\r\r");
  CHECK(std::filesystem::is_empty(scratch.path()));
  driver.type("\ra");
  play_ticks(driver, 3);
  driver.press(Key::escape);
  play_ticks(driver, 3);
  driver.app.finish();
  CHECK(load_replay(scratch / "maze-match.replay").recipe.inputs.size() == 3);
}

TEST_CASE("The player aims at the mouse, or else the way that it went before it fired") {
  const Scratch scratch;
  Driver driver(scratch, viewer::library_for({.arena = "dungeon"}));
  driver.type("\rws");
  driver.type("d ");
  play_ticks(driver, 1);
  CHECK(last_input(driver) == Input{Angle::degrees(45), Angle::degrees(45), true, true});
  driver.type("a ");
  play_ticks(driver, 1);
  CHECK(last_input(driver) == Input{half_turn, Angle::degrees(45), true, true});
  play_ticks(driver, 12);
  CHECK_FALSE(last_input(driver).move);

  driver.app.point(driver.place_of_creature(driver.replay().scenes.back().player()->id) +
                   Point{60, 0});
  driver.app.click(viewer::Button::right);
  play_ticks(driver, 1);
  CHECK(last_input(driver).fire_loud);
  CHECK(last_input(driver).aim.magnitude() < Angle::degrees(4).raw());
}

TEST_CASE("In a maze the last way asked for holds") {
  viewer::PlayerInput player_input({}, true);
  player_input.press(Key::right);
  player_input.input({});
  player_input.press(Key::down);
  CHECK(player_input.input({}).heading == quarter_turn);
  player_input.release(Key::right);
  player_input.release(Key::down);
  player_input.input({});
  CHECK(player_input.input({}) == Input{quarter_turn, quarter_turn, true});
}

TEST_CASE("A game controller that is plugged in moves, aims, fires and pauses") {
  const Scratch scratch;
  Driver driver(scratch, viewer::library_for({.arena = "dungeon"}));
  EventQueue queue(driver.app);
  driver.press(Key::enter);
  queue.pass_on();
  const int device = SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick* const stick = SDL_JoystickOpen(device);
  REQUIRE(stick != nullptr);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 3000);
  queue.pass_on();
  play_ticks(driver, 1);
  CHECK(driver.ui().tick() == 0);

  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_RIGHTY, 30000);
  SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
  queue.pass_on();
  play_ticks(driver, 1);
  REQUIRE(driver.ui().tick() == 1);
  CHECK(last_input(driver) == Input{half_turn, quarter_turn, true, true});

  SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_START, 1);
  queue.pass_on();
  play_ticks(driver, 1);
  CHECK(driver.ui().tick() == 1);
  SDL_JoystickClose(stick);
}

TEST_CASE("SDL's event for a dropped file opens it") {
  const Scratch scratch;
  Driver driver(scratch, viewer::library_for({.arena = "floater"}));
  EventQueue queue(driver.app);
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup((scratch / write_champion(scratch, "maze")).c_str());
  SDL_PushEvent(&event);
  queue.pass_on();
  CHECK_THAT(driver.app.title(), has("maze maze.json"));
}

TEST_CASE("brood play names what is wrong before it opens a window") {
  const Scratch scratch;
  write_champion(scratch, "maze");
  scratch.write("tiny.txt", "###\n#.#\n###\n");
  for (const auto& [words, cause] :
       {std::pair("dungoen", "dungeon"),
        {"dungeon --personality maze.json", "for maze, not for dungeon"},
        {"dungeon --level tiny.txt", "tiny.txt"},
        {"maze --seed -1", "--seed"},
        {"maze --member easy", "no --member"}}) {
    const Ended ended = shell(scratch, std::string("brood play ") + words);
    CHECK(ended.status == 2);
    CHECK_THAT(ended.errors, has(cause));
  }
}

}  // namespace brood::test
