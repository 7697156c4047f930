#include "viewer/studio/commands.hpp"

#include <algorithm>

#include "viewer/studio/saving.hpp"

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

void expect_generations(const Desk& desk) {
  desk.theatre.expect_lab();
  if (!desk.theatre.library().run) {
    throw InputError("only a run has generations");
  }
}

bool may_discard(Desk& desk, const std::string& deed) {
  for (const Subject* subject : desk.theatre.subjects()) {
    if (subject->unsaved && !desk.message.warns_of_loss) {
      desk.say(quoted_text(subject->name) + " is not saved. K saves it while it is shown; " + deed +
                   " again to lose it.",
               true);
      desk.message.warns_of_loss = true;
      return false;
    }
  }
  return true;
}

}  // namespace

void step_subject(Desk& desk, int way) {
  const std::vector<const Subject*> subjects = desk.theatre.subjects();
  const std::string& shown = desk.theatre.reels()[0].subject.name;
  desk.theatre.show(*subjects[place_after(
      subjects, [&](const Subject* subject) { return subject->name == shown; }, way)]);
}

void step_generation(Desk& desk, std::int64_t count) {
  expect_generations(desk);
  if (const auto last = static_cast<std::int64_t>(desk.theatre.generations()) - 1; last >= 0) {
    const std::optional<std::size_t>& shown = desk.theatre.reels()[0].subject.generation;
    desk.theatre.show_generation(
        shown ? std::clamp<std::int64_t>(static_cast<std::int64_t>(*shown) + count, 0, last)
              : (count > 0 ? 0 : last));
  }
}

void toggle_following(Desk& desk) {
  expect_generations(desk);
  desk.theatre.follow(!desk.theatre.following());
}

void show_pick(Desk& desk, Pick pick) {
  desk.theatre.expect_lab();
  desk.wanted_pick = pick;
}

void show_another_episode(Desk& desk) {
  const Lab& lab = desk.theatre.expect_lab();
  const Setting& setting = desk.theatre.setting();
  const std::vector<Trial> trials = lab.trials(setting.rung).slice(0, assessed_episodes(lab));
  desk.wanted_pick.reset();
  desk.theatre.show_episode(trials[place_after(
      trials, [&](Trial trial) { return trial == setting.trial; }, 1)]);
}

void toggle_heat(Desk& desk) {
  desk.theatre.expect_lab();
  desk.heat = !desk.heat;
}

void choose_creature(Desk& desk, std::int32_t creature, std::size_t side) {
  desk.creature = creature;
  desk.creature_side = side;
  desk.middle.reset();
  desk.tab = creature >= 0 ? Tab::mind : desk.tab;
}

void step_creature(Desk& desk, int way) {
  const std::size_t side = desk.mind_side();
  std::vector<std::int32_t> ids;
  for (const Figure& figure : desk.view(side).scene().figures) {
    if (figure.kind > player_kind) {
      ids.push_back(figure.id);
    }
  }
  std::sort(ids.begin(), ids.end());
  if (!ids.empty()) {
    const auto is_chosen = [&](std::int32_t id) { return id == desk.creature; };
    choose_creature(desk, ids[place_after(ids, is_chosen, way)], side);
  }
}

void nudge_dial(Desk& desk, int rungs) {
  desk.theatre.expect_lab();
  desk.tab = Tab::traits;
  if (!desk.dial) {
    return desk.say("Click a trait first.");
  }
  desk.theatre.tune(desk.dial->turned_by(desk.theatre.reels()[0].subject.genome, rungs));
}

void undo_tuning(Desk& desk) {
  if (const std::shared_ptr<const Subject> original = desk.theatre.reels()[0].subject.original) {
    desk.theatre.tune(original->genome);
  }
}

void take_over(Desk& desk) {
  Theatre& theatre = desk.theatre;
  // Where there is no player to replace, the user takes the enemy's place, and races it.
  if (theatre.expect_lab().job().arena->player.traits.empty() && desk.sides() == 1) {
    theatre.show(theatre.reels()[0].subject, 1);
  }
  const View view = desk.view(0);
  desk.bout.emplace(theatre.lab(), theatre.setting().trial.level, view.replay,
                    view.tick < view.replay.last_tick() ? view.tick : 0);
  theatre.follow(false);
  desk.wanted_pick.reset();
  choose_creature(desk, -1, 0);
}

void hand_back(Desk& desk) {
  Bout bout = std::move(desk.bout.value());
  desk.bout.reset();
  if (!bout.begun()) {
    return;
  }
  Theatre& theatre = desk.theatre;
  const Ticks tick = bout.replay().last_tick();
  const auto film = std::make_shared<const Replay>(std::move(bout).finish());
  const Subject foe = theatre.reels()[0].subject;
  theatre.show(theatre.add({.name = "match",
                            .about = "You played against " + foe.name + ". " + film->ending + ".",
                            .genome = foe.genome,
                            .rung = theatre.setting().rung,
                            .player = foe.player,
                            .trial = theatre.setting().trial,
                            .film = film}));
  theatre.transport.seek(tick);
  save_match(desk, *film);
}

void open_dropped(Desk& desk, const std::filesystem::path& path) {
  if (desk.bout) {
    hand_back(desk);
  }
  Library library = open_library(path);
  const Names notes = library.notes;
  const Subject& first = library.subjects[library.first];
  if (desk.theatre.lab() && library.arena == desk.theatre.library().arena && !library.run &&
      !first.film) {
    library.subjects.pop_back();  // the baseline
    std::vector<Subject> added;
    added.reserve(library.subjects.size());
    for (const Subject& subject : library.subjects) {
      added.push_back(desk.theatre.add(subject));
    }
    desk.theatre.show(added[0]);
  } else if (may_discard(desk, "drop the file")) {
    desk.theatre = Theatre(std::move(library));
    desk.dial.reset();
    desk.wanted_pick.reset();
    choose_creature(desk, -1, 0);
  } else {
    return;
  }
  desk.say(notes.empty() ? "Opened " + path.string() : notes[0]);
}

void quit(Desk& desk) { desk.closed = may_discard(desk, "quit"); }

}  // namespace brood::viewer
