#include "viewer/studio/keys.hpp"

#include <array>

#include "viewer/studio/commands.hpp"
#include "viewer/studio/saving.hpp"

namespace brood::viewer {
namespace {

template <Key... Keys>
constexpr std::array<char, sizeof...(Keys)> key_row{static_cast<char>(Keys)...};
template <Key... Keys>
constexpr std::string_view special{key_row<Keys...>.data(), sizeof...(Keys)};

void back_out(Desk& desk, Stroke /*stroke*/) {
  if (desk.creature >= 0 || desk.middle) {
    choose_creature(desk, -1, 0);
  } else {
    quit(desk);
  }
}

constexpr std::array while_watching{
    Binding{"", "Time"},
    Binding{"Space", "pause, play, or play again", " ",
            [](Desk& desk, Stroke) { desk.theatre.transport.toggle(); }},
    Binding{"Left Right", "a tick back or on; Shift: a second", special<Key::left, Key::right>,
            [](Desk& desk, Stroke key) {
              desk.theatre.transport.pause_at(desk.tick() +
                                              key.way() * (key.shift ? ticks_per_minute / 60 : 1));
            }},
    Binding{", .", "to the mark before or after", ",.",
            [](Desk& desk, Stroke key) {
              const View view = desk.view(desk.mind_side());
              desk.theatre.transport.pause_at(
                  view.marks.next(desk.tick(), key.way(), desk.creature));
            }},
    Binding{"Home End", "to the start or the end", special<Key::home, Key::end>,
            [](Desk& desk, Stroke key) {
              desk.theatre.transport.seek(key.place * desk.theatre.transport.last_tick());
            }},
    Binding{"Down Up", "slower or faster", special<Key::down, Key::up>,
            [](Desk& desk, Stroke key) { desk.theatre.transport.change_speed(key.way()); }},

    Binding{"", "Browse"},
    Binding{"Tab", "the next personality; Shift: back", special<Key::tab>,
            [](Desk& desk, Stroke key) { step_subject(desk, key.turn()); }},
    Binding{
        "PgUp PgDn", "a generation back or on; Shift: ten", special<Key::page_up, Key::page_down>,
        [](Desk& desk, Stroke key) { step_generation(desk, key.way() * (key.shift ? 10 : 1)); }},
    Binding{"W Y B", "its worst, typical or best episode", "wyb",
            [](Desk& desk, Stroke key) { show_pick(desk, static_cast<Pick>(key.place)); }},
    Binding{"N", "another held-out episode", "n",
            [](Desk& desk, Stroke) { show_another_episode(desk); }},
    Binding{"C", "compare two, side by side", "c",
            [](Desk& desk, Stroke) { desk.theatre.toggle_pair(); }},
    Binding{"L", "follow a run as it evolves", "l",
            [](Desk& desk, Stroke) { toggle_following(desk); }},
    Binding{"1 2 3", "the Browse, Mind or Traits panel", "123",
            [](Desk& desk, Stroke key) { desk.tab = static_cast<Tab>(key.place); }},

    Binding{"", "Look"},
    Binding{"M", "the next creature's mind; Shift: back", "m",
            [](Desk& desk, Stroke key) { step_creature(desk, key.turn()); }},
    Binding{"S F T", "sight, footprints, states", "sft",
            [](Desk& desk, Stroke key) {
              Overlays& own = desk.overlays;
              *std::array{&own.sight, &own.footprints, &own.states}.at(key.place) ^= true;
            }},
    Binding{"A", "a heat map of many episodes", "a", [](Desk& desk, Stroke) { toggle_heat(desk); }},

    Binding{"", "Tune and fight"},
    Binding{"- +", "step the trait that was last clicked", "-+",
            [](Desk& desk, Stroke key) { nudge_dial(desk, key.way()); }},
    Binding{"Backspace", "undo the tuning", special<Key::backspace>,
            [](Desk& desk, Stroke) { undo_tuning(desk); }},
    Binding{"K", "keep the personality as a file", "k",
            [](Desk& desk, Stroke) { save_personality(desk); }},
    Binding{"Enter", "take over the player", special<Key::enter>,
            [](Desk& desk, Stroke) { take_over(desk); }},

    Binding{"", "Window"},
    Binding{"P", "save a picture; Shift: with the panels", "p",
            [](Desk& desk, Stroke) { save_picture(desk); }},
    Binding{"G", "save the episode as a GIF", "g", [](Desk& desk, Stroke) { save_film(desk); }},
    Binding{"F11", "full screen"},
    Binding{"H", "this list", "h", [](Desk& desk, Stroke) { desk.help = true; }},
    Binding{"Esc", "let go of a creature, or else quit", special<Key::escape>, back_out},
    Binding{"Q", "quit", "q", [](Desk& desk, Stroke) { quit(desk); }},
};

constexpr std::array while_playing{
    Binding{"", "Keyboard and mouse"},
    Binding{"Arrows", "move; W A S D too"},
    Binding{"Mouse", "aim"},
    Binding{"Space", "fire; a click too"},
    Binding{"Shift", "dungeon blast; right click too"},
    Binding{"Esc", "pause", special<Key::escape>,
            [](Desk& desk, Stroke) { desk.bout.value().paused ^= true; }},
    Binding{"Enter", "hand back, and save", special<Key::enter>,
            [](Desk& desk, Stroke) { hand_back(desk); }},
    Binding{"", "Controller"},
    Binding{"Left stick", "move; the pad too"},
    Binding{"Right stick", "aim"},
    Binding{"A", "fire; right trigger too"},
    Binding{"B", "blast; left trigger too"},
    Binding{"Start", "pause"},
};

}  // namespace

std::span<const Binding> watching_keys() { return while_watching; }

std::span<const Binding> playing_keys() { return while_playing; }

bool obey(std::span<const Binding> bindings, Desk& desk, Key key, bool shift) {
  for (const Binding& binding : bindings) {
    if (const std::size_t place = binding.keys.find(static_cast<char>(key));
        place != std::string_view::npos) {
      binding.act(desk, {static_cast<int>(place), shift});
      return true;
    }
  }
  return false;
}

}  // namespace brood::viewer
