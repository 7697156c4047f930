#include "viewer/ui/keys.hpp"

#include <array>

#include "viewer/ui/commands.hpp"
#include "viewer/ui/saving.hpp"

namespace brood::viewer {
namespace {

template <Key... Keys>
constexpr std::array<char, sizeof...(Keys)> key_row{static_cast<char>(Keys)...};
template <Key... Keys>
constexpr std::string_view special{key_row<Keys...>.data(), sizeof...(Keys)};

void back_out(UiState& ui, Stroke /*stroke*/) {
  if (ui.creature >= 0 || ui.middle) {
    choose_creature(ui, -1, 0);
  } else {
    quit(ui);
  }
}

constexpr std::array while_watching{
    Binding{"", "Time"},
    Binding{"Space", "pause, play, or play again", " ",
            [](UiState& ui, Stroke) { ui.playback.playhead.toggle(); }},
    Binding{"Left Right", "a tick back or on; Shift: a second", special<Key::left, Key::right>,
            [](UiState& ui, Stroke key) {
              ui.playback.playhead.pause_at(ui.tick() +
                                            key.way() * (key.shift ? ticks_per_minute / 60 : 1));
            }},
    Binding{", .", "to the mark before or after", ",.",
            [](UiState& ui, Stroke key) {
              const View view = ui.view(ui.mind_side());
              ui.playback.playhead.pause_at(view.marks.next(ui.tick(), key.way(), ui.creature));
            }},
    Binding{"Home End", "to the start or the end", special<Key::home, Key::end>,
            [](UiState& ui, Stroke key) {
              ui.playback.playhead.seek(key.place * ui.playback.playhead.last_tick());
            }},
    Binding{"Down Up", "slower or faster", special<Key::down, Key::up>,
            [](UiState& ui, Stroke key) { ui.playback.playhead.change_speed(key.way()); }},

    Binding{"", "Browse"},
    Binding{"Tab", "the next personality; Shift: back", special<Key::tab>,
            [](UiState& ui, Stroke key) { step_subject(ui, key.turn()); }},
    Binding{"PgUp PgDn", "a generation back or on; Shift: ten",
            special<Key::page_up, Key::page_down>,
            [](UiState& ui, Stroke key) { step_generation(ui, key.way() * (key.shift ? 10 : 1)); }},
    Binding{"W Y B", "its worst, typical or best episode", "wyb",
            [](UiState& ui, Stroke key) { show_pick(ui, static_cast<Pick>(key.place)); }},
    Binding{"N", "another held-out episode", "n",
            [](UiState& ui, Stroke) { show_another_episode(ui); }},
    Binding{"C", "compare two, side by side", "c",
            [](UiState& ui, Stroke) { ui.playback.toggle_pair(); }},
    Binding{"L", "follow a run as it evolves", "l",
            [](UiState& ui, Stroke) { toggle_following(ui); }},
    Binding{"1 2 3", "the Browse, Mind or Traits panel", "123",
            [](UiState& ui, Stroke key) { ui.tab = static_cast<Tab>(key.place); }},

    Binding{"", "Look"},
    Binding{"M", "the next creature's mind; Shift: back", "m",
            [](UiState& ui, Stroke key) { step_creature(ui, key.turn()); }},
    Binding{"S F T", "sight, footprints, states", "sft",
            [](UiState& ui, Stroke key) {
              Overlays& own = ui.overlays;
              *std::array{&own.sight, &own.footprints, &own.states}.at(key.place) ^= true;
            }},
    Binding{"A", "a heat map of many episodes", "a", [](UiState& ui, Stroke) { toggle_heat(ui); }},

    Binding{"", "Tune and fight"},
    Binding{"- +", "step the trait that was last clicked", "-+",
            [](UiState& ui, Stroke key) { nudge_component(ui, key.way()); }},
    Binding{"Backspace", "undo the tuning", special<Key::backspace>,
            [](UiState& ui, Stroke) { undo_tuning(ui); }},
    Binding{"K", "keep the personality as a file", "k",
            [](UiState& ui, Stroke) { save_personality(ui); }},
    Binding{"Enter", "take over the player", special<Key::enter>,
            [](UiState& ui, Stroke) { take_over(ui); }},

    Binding{"", "Window"},
    Binding{"P", "save a picture; Shift: with the panels", "p",
            [](UiState& ui, Stroke) { save_picture(ui); }},
    Binding{"G", "save the episode as a GIF", "g", [](UiState& ui, Stroke) { save_film(ui); }},
    Binding{"F11", "full screen"},
    Binding{"H", "this list", "h", [](UiState& ui, Stroke) { ui.help = true; }},
    Binding{"Esc", "let go of a creature, or else quit", special<Key::escape>, back_out},
    Binding{"Q", "quit", "q", [](UiState& ui, Stroke) { quit(ui); }},
};

constexpr std::array while_playing{
    Binding{"", "Keyboard and mouse"},
    Binding{"Arrows", "move; W A S D too"},
    Binding{"Mouse", "aim"},
    Binding{"Space", "fire; a click too"},
    Binding{"Shift", "dungeon blast; right click too"},
    Binding{"Esc", "pause", special<Key::escape>,
            [](UiState& ui, Stroke) { ui.live_match.value().paused ^= true; }},
    Binding{"Enter", "hand back, and save", special<Key::enter>,
            [](UiState& ui, Stroke) { hand_back(ui); }},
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

bool obey(std::span<const Binding> bindings, UiState& ui, Key key, bool shift) {
  for (const Binding& binding : bindings) {
    if (const std::size_t place = binding.keys.find(static_cast<char>(key));
        place != std::string_view::npos) {
      binding.act(ui, {static_cast<int>(place), shift});
      return true;
    }
  }
  return false;
}

}  // namespace brood::viewer
