#include "viewer/playback/playback.hpp"

#include <algorithm>

#include "sim/replay/replay_file.hpp"
#include "viewer/library/run_subjects.hpp"

namespace brood::viewer {
namespace {

auto named(const std::string& name) {
  return [name](const Subject& subject) { return subject.name == name; };
}

}  // namespace

Playback::Playback(Library library) : library_(std::move(library)) {
  const Subject& first = library_.subjects.at(library_.first);
  load_tracks(
      first, first.scenario.value_or(simulation() ? simulation()->scenarios(0).at(0) : Scenario{}));
  if (simulation() && library_.run && !library_.run->finished() && !library_.run->result()) {
    follow(true);
  }
}

const Simulation& Playback::expect_simulation() const {
  if (!simulation()) {
    throw InputError(library_.notice + ", so it can be watched but not played again");
  }
  return *simulation();
}

std::vector<const Subject*> Playback::subjects() const {
  std::vector<const Subject*> all;
  for (const Subject& subject : library_.subjects) {
    all.push_back(&subject);
  }
  // Before a roster's cells, which may be hundreds.
  auto place = std::find_if(all.begin(), all.end(),
                            [](const Subject* subject) { return subject->name == "baseline"; });
  place += place == all.end() ? 0 : 1;
  for (const Subject& subject : added_) {
    place = all.insert(place, &subject) + 1;
  }
  return all;
}

std::size_t Playback::generations() const {
  return simulation() && library_.run ? library_.run->generations().size() : 0;
}

void Playback::show(const Subject& subject, std::size_t side) {
  if (side == 0) {
    load_tracks(subject,
                subject.film ? subject.scenario.value_or(setting_.scenario) : setting_.scenario);
    following_ = false;
  } else {
    set_tracks({tracks_[0], track_of(subject, setting_)});
  }
}

void Playback::show_generation(std::size_t place, std::size_t side) {
  if (side >= tracks_.size() || tracks_[side].subject.generation != place) {
    show(generation_subject(expect_simulation(), library_.run.value(), place), side);
  }
}

void Playback::show_episode(const Scenario& scenario) {
  expect_simulation();
  load_tracks(tracks_[0].subject, scenario);
  playhead.seek(0);
}

void Playback::toggle_pair() {
  if (tracks_.size() > 1) {
    return set_tracks({tracks_[0]});
  }
  const Subject& first = tracks_[0].subject;
  const std::vector<Subject>& listed = library_.subjects;
  const auto baseline = std::find_if(listed.begin(), listed.end(), named("baseline"));
  const Subject& rival =
      baseline == listed.end() || first.name == "baseline" ? listed[0] : *baseline;
  show(first.original ? *first.original : rival, 1);
}

void Playback::follow(bool following) {
  following_ = following;
  if (following && show_newest() && playhead.paused()) {
    playhead.toggle();
  }
}

const Subject& Playback::add(Subject subject) {
  const std::vector<const Subject*> all = subjects();
  const std::string stem = subject.name;
  for (int number = 2;
       std::any_of(all.begin(), all.end(),
                   [&](const Subject* other) { return other->name == subject.name; });
       ++number) {
    subject.name = stem + " " + std::to_string(number);
  }
  subject.group = "Yours";
  return added_.emplace_back(std::move(subject));
}

void Playback::tune(const Genome& genome) {
  Subject tuned = tracks_[0].subject;
  if (genome == tuned.genome) {
    return;
  }
  const auto listed = std::find_if(added_.begin(), added_.end(), named(tuned.name));
  if (!tuned.original) {
    tuned = add({.name = tuned.name + ", tuned",
                 .about = "Tuned by hand from " + tuned.name + ".",
                 .genome = genome,
                 .rung = tuned.rung,
                 .player = tuned.player,
                 .original = std::make_shared<const Subject>(tuned),
                 .unsaved = true});
  } else if (genome == tuned.original->genome) {
    added_.erase(listed);
    tuned = Subject(*tuned.original);
  } else {
    tuned.genome = genome;
    tuned.unsaved = true;
    *listed = tuned;
  }
  load_tracks(tuned, setting_.scenario);
  following_ = false;
}

void Playback::note_saved() {
  for (Subject& subject : added_) {
    subject.unsaved = subject.unsaved && subject.name != tracks_[0].subject.name;
  }
  tracks_[0].subject.unsaved = false;
}

bool Playback::advance(Time elapsed) {
  const bool moved = playhead.advance(elapsed);
  return (following_ && playhead.ended() && !playhead.paused() && show_newest()) || moved;
}

bool Playback::refresh() {
  if (!refresh_library(library_)) {
    return false;
  }
  // Neither the baseline nor the champion is worth waiting out an episode for.
  if (following_ && !playhead.paused() &&
      (library_.run->finished() || !tracks_[0].subject.generation)) {
    show_newest();
  }
  return true;
}

Track Playback::track_of(const Subject& subject, const Setting& setting) const {
  Track track{subject, subject.film, {}};
  if (!subject.film_file.empty()) {
    track.replay = std::make_shared<const Replay>(load_replay(subject.film_file));
  } else if (!subject.film || subject.scenario.value_or(setting.scenario) != setting.scenario) {
    simulation()->check(subject.genome, setting);
    track.replay = std::make_shared<const Replay>(
        simulation()->levels().replay(subject.genome, setting.in(setting.scenario), subject.name));
  }
  track.marks.extend(*track.replay);
  return track;
}

// While it is paused, the tick stays, so that two subjects can be compared at one moment.
void Playback::load_tracks(const Subject& first, const Scenario& scenario) {
  Setting setting{scenario, first.rung.value_or(setting_.rung),
                  first.player.empty() ? library_.player : first.player};
  if (simulation()) {
    simulation()->check(first.genome, setting);
    // Another rung may not meet this player model.
    const Scenarios scenarios = simulation()->scenarios(setting.rung);
    if (std::none_of(scenarios.setups().begin(), scenarios.setups().end(),
                     [&](const Setup& setup) { return setup.player == scenario.player; })) {
      setting.scenario.player = scenarios.at(0).player;
    }
  }
  std::vector<Track> tracks{track_of(first, setting)};
  if (tracks_.size() > 1) {
    tracks.push_back(setting == setting_ ? tracks_[1] : track_of(tracks_[1].subject, setting));
  }
  setting_ = setting;
  set_tracks(std::move(tracks));
  if (!playhead.paused()) {
    playhead.seek(0);
  }
}

void Playback::set_tracks(std::vector<Track> tracks) {
  tracks_ = std::move(tracks);
  playhead.set_length(std::max(tracks_[0].replay->last_tick(), tracks_.back().replay->last_tick()));
}

bool Playback::show_newest() {
  const RunReader& run = library_.run.value();
  following_ = false;  // and stays so if this throws
  if (run.finished()) {
    load_tracks(library_.subjects[0], setting_.scenario);
    return true;
  }
  const bool newer = generations() > 0 && tracks_[0].subject.generation != generations() - 1;
  if (newer) {
    load_tracks(generation_subject(*simulation(), run, generations() - 1), setting_.scenario);
  }
  following_ = true;
  return newer;
}

}  // namespace brood::viewer
