#include "evolve/backends/checks/repeat_check.hpp"

#include <algorithm>
#include <utility>

#include "evolve/backends/common/episode_queue.hpp"
#include "evolve/backends/game/game.hpp"
#include "evolve/tuner/loop/plan.hpp"

namespace brood {
namespace {

/// So many episodes must differ before a run is stopped.
constexpr std::size_t proof_of_fault = 10;
/// On resuming, one that differs shows a change. Up to so many are examined, in case one varies.
constexpr std::size_t proof_of_change = 3;
/// At most so many are examined at a time.
constexpr std::size_t most_examined = 64;
/// A leak may come to rest, and a repeat in the same process then agrees with its episode. So after
/// the first evidence, so many more checks look in fresh processes whatever they find.
constexpr int follow_ups = 4;
/// So many are played again on resuming, or twice as many if each gave only a win or a loss.
constexpr std::size_t repeats_on_resuming = 8;

bool sets_off_a_repeat(std::int64_t id) {
  std::int64_t next = next_repeat_after(0);
  while (next < id) {
    next = next_repeat_after(next);
  }
  return next == id;
}

bool is_won_or_lost(const EpisodeRecord& episode) {
  return episode.metrics[0] == 0 || episode.metrics[0] == 1;
}

std::string fault_text(Replayer::Cause cause) {
  const std::string remedy = ", and brood resume then searches afresh";
  switch (cause) {
    case Replayer::Cause::leak:
      return "the game keeps state from one episode to the next: an episode goes one way in a "
             "fresh process, and another way after other episodes. "
             "So the run has stopped. Reset everything at the start of each episode, and load any "
             "data files again, or run a new "
             "job with game.protocol = \"once\". Mend the game" +
             remedy;
    case Replayer::Cause::interference:
      return "the game's processes disturb each other: an episode goes one way alone, and another "
             "way while others play. So the run has stopped. "
             "Do they share a file or a port? Each has its own folder in TMPDIR and its own number "
             "in BROOD_WORKER. Use those, or give --threads 1" +
             remedy;
    case Replayer::Cause::change:
      break;
  }
  return "the game no longer plays as it did earlier in this run, so the run has stopped. Either "
         "it has changed, or it keeps state in a file. "
         "Let it rest while Brood plays it, or have it keep such files in TMPDIR" +
         remedy;
}

}  // namespace

bool RepeatCheck::has_changed_since(EpisodeSample earlier) {
  std::vector<EpisodeRecord> episodes = earlier.take(repeats_on_resuming);
  if (std::all_of(episodes.begin(), episodes.end(), is_won_or_lost)) {
    std::vector<EpisodeRecord> more = earlier.take(repeats_on_resuming);
    move_all(more, episodes);
  }
  episodes = replayer_.differing(episodes);
  if (!episodes.empty()) {
    std::vector<EpisodeRecord> more = earlier.take(most_examined / 2);
    move_all(more, episodes);
    examine(episodes, proof_of_change);
  }
  const bool changed = repeatable_ && !evidence_.empty();
  evidence_.clear();
  if (!changed) {
    sample_ = std::move(earlier);
  }
  return changed;
}

bool RepeatCheck::now_plays_any(std::span<const EpisodeRecord> failures) {
  return std::any_of(failures.begin(), failures.end(), [this](const EpisodeRecord& failure) {
    return !failed(play_alone(*pool_, replayer_.repeat_of(failure, Isolation::none)).metrics);
  });
}

void RepeatCheck::check_at_end() {
  if (repeatable_) {
    suspects_ = replayer_.differing(sample_.take_oldest());
  }
  if (!suspects_.empty()) {
    investigate();
  }
}

void RepeatCheck::submit(EpisodeRecord episode) {
  ++in_play_;
  pool_->submit(std::move(episode));
}

void RepeatCheck::collect(std::vector<EpisodeRecord>& ended, double patience) {
  std::vector<EpisodeRecord> played;
  pool_->collect(played, patience);
  for (EpisodeRecord& episode : played) {
    take(std::move(episode));
  }
  if (!suspects_.empty()) {
    investigate();
  }
  move_all(checked_, ended);
}

void RepeatCheck::take(EpisodeRecord episode) {
  --in_play_;
  if (auto ended = checks_.extract(episode.id)) {
    Check& check = ended.mapped();
    if (repeatable_ && replayer_.differ(check.earlier, episode)) {
      suspects_.insert(suspects_.end(), {check.earlier, episode});
    } else if (repeatable_ && !evidence_.empty() && investigations_ <= follow_ups) {
      suspects_.push_back(check.earlier);
    }
    return checked_.push_back(std::move(check.waiting));
  }
  // An old episode shows any change since the run began, and a later one shows what touches only
  // the genes that the search has come to.
  std::vector<EpisodeRecord> earlier;
  if (repeatable_ && sets_off_a_repeat(episode.id)) {
    earlier = ++checks_begun_ % 2 == 0 ? sample_.take_oldest() : sample_.take(1);
  }
  sample_.offer(episode);
  if (earlier.empty()) {
    return checked_.push_back(std::move(episode));
  }
  EpisodeRecord repeat = replayer_.repeat_of(earlier[0], Isolation::none);
  checks_.emplace(repeat.id, Check{std::move(earlier[0]), std::move(episode)});
  submit(std::move(repeat));
}

void RepeatCheck::investigate() {
  while (in_play_ > 0) {
    for (EpisodeRecord& episode : await_episodes(*pool_)) {
      take(std::move(episode));
    }
  }
  const bool warned = !evidence_.empty();
  investigations_ = warned ? investigations_ + 1 : 1;
  std::vector<EpisodeRecord> episodes = std::exchange(suspects_, {});
  std::vector<EpisodeRecord> more = sample_.take(most_examined);
  move_all(more, episodes);
  examine(episodes, proof_of_fault);
  if (repeatable_ && evidence_.size() == proof_of_fault) {
    throw UnrepeatableGame(fault_text(replayer_.find_cause(evidence_)));
  }
  if (repeatable_ && !warned && !evidence_.empty()) {
    log_->warning(
        "an episode went one way in this run, and another way alone in a fresh process. The game "
        "may keep state between episodes, "
        "or its processes may disturb each other. Brood stops if it finds more of that");
  }
}

void RepeatCheck::examine(std::vector<EpisodeRecord> episodes, std::size_t enough) {
  for (auto episode = episodes.begin();
       episode != episodes.end() && repeatable_ && evidence_.size() < enough; ++episode) {
    const Replayer::Finding finding = replayer_.examine(*episode);
    if (finding == Replayer::Finding::differs) {
      evidence_.push_back(*episode);
    } else if (finding == Replayer::Finding::varies) {
      repeatable_ = false;
      log_->warning(not_deterministic);
      on_varying_();
    }
  }
}

}  // namespace brood
