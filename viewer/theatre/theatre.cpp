#include "viewer/theatre/theatre.hpp"

#include <algorithm>

#include "sim/replay/replay_file.hpp"
#include "viewer/library/run_subjects.hpp"

namespace brood::viewer {
namespace {

auto named(const std::string& name) {
  return [name](const Subject& subject) { return subject.name == name; };
}

}  // namespace

Theatre::Theatre(Library library) : library_(std::move(library)) {
  const Subject& first = library_.subjects.at(library_.first);
  stage(first, first.trial.value_or(lab() ? lab()->trials(0).at(0) : Trial{}));
  if (lab() && library_.run && !library_.run->finished() && !library_.run->verdict()) {
    follow(true);
  }
}

const Lab& Theatre::expect_lab() const {
  if (!lab()) {
    throw InputError(library_.notice + ", so it can be watched but not played again");
  }
  return *lab();
}

std::vector<const Subject*> Theatre::subjects() const {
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

std::size_t Theatre::generations() const {
  return lab() && library_.run ? library_.run->generations().size() : 0;
}

void Theatre::show(const Subject& subject, std::size_t side) {
  if (side == 0) {
    stage(subject, subject.film ? subject.trial.value_or(setting_.trial) : setting_.trial);
    following_ = false;
  } else {
    set_reels({reels_[0], reel_of(subject, setting_)});
  }
}

void Theatre::show_generation(std::size_t place, std::size_t side) {
  if (side >= reels_.size() || reels_[side].subject.generation != place) {
    show(generation_subject(expect_lab(), library_.run.value(), place), side);
  }
}

void Theatre::show_episode(Trial trial) {
  expect_lab();
  stage(reels_[0].subject, trial);
  transport.seek(0);
}

void Theatre::toggle_pair() {
  if (reels_.size() > 1) {
    return set_reels({reels_[0]});
  }
  const Subject& first = reels_[0].subject;
  const std::vector<Subject>& listed = library_.subjects;
  const auto baseline = std::find_if(listed.begin(), listed.end(), named("baseline"));
  const Subject& rival =
      baseline == listed.end() || first.name == "baseline" ? listed[0] : *baseline;
  show(first.original ? *first.original : rival, 1);
}

void Theatre::follow(bool following) {
  following_ = following;
  if (following && show_newest() && transport.paused()) {
    transport.toggle();
  }
}

const Subject& Theatre::add(Subject subject) {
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

void Theatre::tune(const Genome& genome) {
  Subject tuned = reels_[0].subject;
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
  stage(tuned, setting_.trial);
  following_ = false;
}

void Theatre::note_saved() {
  for (Subject& subject : added_) {
    subject.unsaved = subject.unsaved && subject.name != reels_[0].subject.name;
  }
  reels_[0].subject.unsaved = false;
}

bool Theatre::advance(Time elapsed) {
  const bool moved = transport.advance(elapsed);
  return (following_ && transport.ended() && !transport.paused() && show_newest()) || moved;
}

bool Theatre::refresh() {
  if (!refresh_library(library_)) {
    return false;
  }
  // Neither the baseline nor the champion is worth waiting out an episode for.
  if (following_ && !transport.paused() &&
      (library_.run->finished() || !reels_[0].subject.generation)) {
    show_newest();
  }
  return true;
}

Reel Theatre::reel_of(const Subject& subject, const Setting& setting) const {
  Reel reel{subject, subject.film, {}};
  if (!subject.film_file.empty()) {
    reel.replay = std::make_shared<const Replay>(load_replay(subject.film_file));
  } else if (!subject.film || subject.trial.value_or(setting.trial) != setting.trial) {
    lab()->check(subject.genome, setting);
    reel.replay = std::make_shared<const Replay>(lab()->stages().replay(
        pitted(subject.genome, setting.player), setting.trial, subject.name));
  }
  reel.marks.extend(*reel.replay);
  return reel;
}

// While it is paused, the tick stays, so that two subjects can be compared at one moment.
void Theatre::stage(const Subject& first, Trial trial) {
  Setting setting{trial, first.rung.value_or(setting_.rung),
                  first.player.empty() ? library_.player : first.player};
  if (lab()) {
    lab()->check(first.genome, setting);
    setting.trial.player = lab()->trials(setting.rung).at(0).player;
  }
  std::vector<Reel> reels{reel_of(first, setting)};
  if (reels_.size() > 1) {
    reels.push_back(setting == setting_ ? reels_[1] : reel_of(reels_[1].subject, setting));
  }
  setting_ = setting;
  set_reels(std::move(reels));
  if (!transport.paused()) {
    transport.seek(0);
  }
}

void Theatre::set_reels(std::vector<Reel> reels) {
  reels_ = std::move(reels);
  transport.set_length(std::max(reels_[0].replay->last_tick(), reels_.back().replay->last_tick()));
}

bool Theatre::show_newest() {
  const RunReader& run = library_.run.value();
  following_ = false;  // and stays so if this throws
  if (run.finished()) {
    stage(library_.subjects[0], setting_.trial);
    return true;
  }
  const bool newer = generations() > 0 && reels_[0].subject.generation != generations() - 1;
  if (newer) {
    stage(generation_subject(*lab(), run, generations() - 1), setting_.trial);
  }
  following_ = true;
  return newer;
}

}  // namespace brood::viewer
