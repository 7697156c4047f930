#include "viewer/ui/commands.hpp"

#include <algorithm>

#include "viewer/ui/saving.hpp"

namespace brood::viewer {
namespace {

template <class Items, class Test>
std::size_t place_after(const Items& items, const Test& is_current, int way) {
  const auto found = std::find_if(items.begin(), items.end(), is_current);
  if (found == items.end()) {
    return way > 0 ? 0 : items.size() - 1;
  }
  return (found - items.begin() + items.size() + way) % items.size();
}

void expect_generations(const UiState& ui) {
  ui.playback.expect_simulation();
  if (!ui.playback.library().run) {
    throw InputError("only a run has generations");
  }
}

bool may_discard(UiState& ui, const std::string& deed) {
  for (const Subject* subject : ui.playback.subjects()) {
    if (subject->unsaved && !ui.message.warns_of_loss) {
      ui.say(quoted_text(subject->name) + " is not saved. K saves it while it is shown; " + deed +
                 " again to lose it.",
             true);
      ui.message.warns_of_loss = true;
      return false;
    }
  }
  return true;
}

}  // namespace

void step_subject(UiState& ui, int way) {
  const std::vector<const Subject*> subjects = ui.playback.subjects();
  const std::string& shown = ui.playback.tracks()[0].subject.name;
  ui.playback.show(*subjects[place_after(
      subjects, [&](const Subject* subject) { return subject->name == shown; }, way)]);
}

void step_generation(UiState& ui, std::int64_t count) {
  expect_generations(ui);
  if (const auto last = static_cast<std::int64_t>(ui.playback.generations()) - 1; last >= 0) {
    const std::optional<std::size_t>& shown = ui.playback.tracks()[0].subject.generation;
    ui.playback.show_generation(
        shown ? std::clamp<std::int64_t>(static_cast<std::int64_t>(*shown) + count, 0, last)
              : (count > 0 ? 0 : last));
  }
}

void toggle_following(UiState& ui) {
  expect_generations(ui);
  ui.playback.follow(!ui.playback.following());
}

void show_pick(UiState& ui, Pick pick) {
  ui.playback.expect_simulation();
  ui.wanted_pick = pick;
}

void show_another_episode(UiState& ui) {
  const Simulation& simulation = ui.playback.expect_simulation();
  const Setting& setting = ui.playback.setting();
  const std::vector<Scenario> scenarios =
      simulation.scenarios(setting.rung).slice(0, assessed_episodes(simulation));
  ui.wanted_pick.reset();
  ui.playback.show_episode(scenarios[place_after(
      scenarios, [&](const Scenario& scenario) { return scenario == setting.scenario; }, 1)]);
}

void toggle_heat(UiState& ui) {
  ui.playback.expect_simulation();
  ui.heat = !ui.heat;
}

void choose_creature(UiState& ui, std::int32_t creature, std::size_t side) {
  ui.creature = creature;
  ui.creature_side = side;
  ui.middle.reset();
  ui.tab = creature >= 0 ? Tab::mind : ui.tab;
}

void step_creature(UiState& ui, int way) {
  const std::size_t side = ui.mind_side();
  std::vector<std::int32_t> ids;
  for (const Figure& figure : ui.view(side).scene().figures) {
    if (figure.kind > player_kind) {
      ids.push_back(figure.id);
    }
  }
  std::sort(ids.begin(), ids.end());
  if (!ids.empty()) {
    const auto is_chosen = [&](std::int32_t id) { return id == ui.creature; };
    choose_creature(ui, ids[place_after(ids, is_chosen, way)], side);
  }
}

void nudge_component(UiState& ui, int grid_steps) {
  ui.playback.expect_simulation();
  ui.tab = Tab::traits;
  if (!ui.component) {
    return ui.say("Click a trait first.");
  }
  ui.playback.tune(ui.component->moved_by(ui.playback.tracks()[0].subject.genome, grid_steps));
}

void undo_tuning(UiState& ui) {
  if (const std::shared_ptr<const Subject> original = ui.playback.tracks()[0].subject.original) {
    ui.playback.tune(original->genome);
  }
}

void take_over(UiState& ui) {
  Playback& playback = ui.playback;
  // Where there is no player to replace, the user takes the enemy's place, and races it.
  if (playback.expect_simulation().job().backend->arena()->player.traits.empty() &&
      ui.sides() == 1) {
    playback.show(playback.tracks()[0].subject, 1);
  }
  const View view = ui.view(0);
  ui.live_match.emplace(playback.simulation(), playback.setting().scenario.level, view.replay,
                        view.tick < view.replay.last_tick() ? view.tick : 0);
  playback.follow(false);
  ui.wanted_pick.reset();
  choose_creature(ui, -1, 0);
}

void hand_back(UiState& ui) {
  LiveMatch live_match = std::move(ui.live_match.value());
  ui.live_match.reset();
  if (!live_match.begun()) {
    return;
  }
  Playback& playback = ui.playback;
  const Ticks tick = live_match.replay().last_tick();
  const auto film = std::make_shared<const Replay>(std::move(live_match).finish());
  const Subject foe = playback.tracks()[0].subject;
  playback.show(playback.add({.name = "match",
                              .about = "You played against " + foe.name + ". " + film->ending + ".",
                              .genome = foe.genome,
                              .rung = playback.setting().rung,
                              .player = foe.player,
                              .scenario = playback.setting().scenario,
                              .film = film}));
  playback.playhead.seek(tick);
  save_match(ui, *film);
}

void open_dropped(UiState& ui, const std::filesystem::path& path) {
  if (ui.live_match) {
    hand_back(ui);
  }
  Library library = open_library(path);
  const Names notes = library.notes;
  const Subject& first = library.subjects[library.first];
  const auto arena_of = [](const Library& one) {
    return one.simulation ? one.simulation->job().backend->arena() : nullptr;
  };
  if (ui.playback.simulation() && arena_of(library) == arena_of(ui.playback.library()) &&
      !library.run && !first.film) {
    library.subjects.pop_back();  // the baseline
    std::vector<Subject> added;
    added.reserve(library.subjects.size());
    for (const Subject& subject : library.subjects) {
      added.push_back(ui.playback.add(subject));
    }
    ui.playback.show(added[0]);
  } else if (may_discard(ui, "drop the file")) {
    ui.playback = Playback(std::move(library));
    ui.component.reset();
    ui.wanted_pick.reset();
    choose_creature(ui, -1, 0);
  } else {
    return;
  }
  ui.say(notes.empty() ? "Opened " + path.string() : notes[0]);
}

void quit(UiState& ui) { ui.closed = may_discard(ui, "quit"); }

}  // namespace brood::viewer
