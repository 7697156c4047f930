#include <fmt/core.h>

#include <algorithm>

#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "sim/picture/frame.hpp"
#include "sim/picture/image_files.hpp"
#include "sim/replay/replay_file.hpp"
#include "support/codecs.hpp"

namespace brood::report {
namespace {

/// So that a report stays small enough to mail, its films share this many frames, and only the
/// first so many members have one.
constexpr Ticks all_frames = 4500;
constexpr std::size_t most_films = 12;
/// A film that never stops scrolling counts as so many.
constexpr Ticks scrolling_cost = 5;

struct Card {
  std::string title;
  std::string description;
  std::string scores;
  std::filesystem::path file = {};  // empty if it has no film
  std::optional<Replay> replay = {};
};

std::string score_text(const Job& job, const Member& member, const Scorecard& scores) {
  const Problem problem = job.problem_of(member);
  Names parts;
  constexpr std::size_t most_told = 5;
  for (const Measure& measure : goal_measures(problem)) {
    parts.push_back(measure_name(job, problem.goal, measure) + " " +
                    estimate_text(scores[measure]));
  }
  const std::string& player = job.player_in(member.holdout);
  return listed(first_few(parts, most_told, "and ", " aims")) +
         (job.plan.problem.ladder.empty() || player.empty() ? "" : " against " + player) + ".";
}

std::vector<Card> cards_of(const Findings& run) {
  const Job& job = run.job;
  const auto file_of = [&](const Member& member, std::string_view name) {
    return job.backend->arena() == nullptr ? std::filesystem::path()
                                           : run.folder / member_folder(member) / name;
  };
  std::vector<Card> cards;
  for (const Member& member : run.result.members) {
    const bool described = job.plan.algorithm->yield != Yield::champion;
    cards.push_back({member.title(),
                     described ? description_of(job, run.result.members, member) : "",
                     score_text(job, member, member.holdout.champion),
                     cards.size() < most_films ? file_of(member, champion_replay_file) : ""});
  }
  const Member& first = run.result.champion();
  cards.insert(cards.begin(), {"baseline", "", score_text(job, first, first.holdout.baseline),
                               file_of(first, baseline_replay_file)});
  if (!run.result.hall.empty()) {
    cards.push_back({"against the bred player", "",
                     objective_name(job, job.plan.problem.goal.objectives[0]) + " " +
                         estimate_text(run.result.hall.back().enemy_against_last) + ".",
                     file_of(first, rival_replay_file)});
  }
  return cards;
}

// All films have as many frames, so that they stay in step. A reader who has asked for less motion
// gets a still.
Html film_of(const Card& card, Ticks first, Ticks frames) {
  const Replay& replay = card.replay.value();
  const std::vector<Point> cameras = steady_cameras(replay);
  const auto draw = [&](Ticks frame) {
    const Ticks tick = std::min(first + frame, replay.last_tick());
    return draw_frame(replay, tick, {.footprints = true, .states = true}, cameras[tick]);
  };
  const Html still = Html::raw("data:image/png;base64," +
                               base64_text(encode_png(draw(liveliest_tick(replay) - first))));
  const Html film = Html::raw("data:image/gif;base64," + base64_text(encode_gif(frames, draw)));
  return tag("picture",
             lone_tag("source",
                      {{"media", "(prefers-reduced-motion: reduce)"}, {"srcset", still}}) +
                 lone_tag("img", {{"src", film}, {"alt", "An episode: " + card.title}})) +
         tag("p.note", fmt::format("On {}, {} after {}\u00a0s.", replay.recipe.level.name,
                                   lower_case(replay.ending), whole_seconds(replay.last_tick())));
}

}  // namespace

Html cast_cards(const Findings& run, Names& notes) {
  // With no films, they would only repeat the start of the table of aims.
  if (run.job.backend->arena() == nullptr && run.job.plan.problem.goal.is_itemised() &&
      run.job.plan.algorithm->yield == Yield::champion) {
    return {};
  }
  std::vector<Card> cards = cards_of(run);
  Ticks longest = 0;
  Ticks films = 0;
  for (Card& card : cards) {
    try {
      if (!card.file.empty()) {
        longest = std::max(longest, card.replay.emplace(load_replay(card.file)).last_tick() + 1);
        films += card.replay->legend.backdrop == Backdrop::hills ? scrolling_cost : 1;
      }
    } catch (const InputError& error) {
      notes.push_back(std::string("the report lacks a film, which brood resume can restore. ") +
                      error.what());
    }
  }
  const Ticks frames = std::min(longest, all_frames / std::max(films, 1));
  const Ticks liveliest = cards[1].replay ? liveliest_tick(*cards[1].replay) : 0;
  const Ticks first = std::clamp(liveliest - frames / 2, 0, longest - frames);
  Html html;
  for (const Card& card : cards) {
    html +=
        tag("figure.card",
            tag("h3", card.title) +
                (card.replay
                     ? film_of(card, std::clamp(card.replay->last_tick() + 1 - frames, 0, first),
                               frames)
                     : Html()) +
                tag("p", card.description) + tag("p", tag("b", card.scores)));
  }
  std::string note =
      run.job.plan.problem.ladder.empty()
          ? "All films are of one held-out seed: that of the median episode of "
          : "Each rung's film is its median held-out episode. The baseline plays the seed of ";
  note += (run.result.champion().name.empty() ? "the " : "") + run.result.champion().title() + "." +
          (frames < longest ? fmt::format(" They are cut to {} s.", whole_seconds(frames)) : "");
  return tag(cards.size() > 2 ? "div.grid" : "div.grid.wide", html) +
         tag("p.note", films == 0 ? "" : note);
}

}  // namespace brood::report
