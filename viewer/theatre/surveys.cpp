#include "viewer/theatre/surveys.hpp"

namespace brood::viewer {

template <class Result>
template <class Work>
bool Surveys::Survey<Result>::update(const Question& asked, const Work& work) {
  if (asked == question) {
    return errand.collect();
  }
  question = asked;
  errand.cancel();
  if (asked.lab) {
    errand.start([asked, work](const auto& post) { work(asked, post); });
  }
  return true;
}

bool Surveys::update(const Theatre& theatre, bool with_heat) {
  bool news = false;
  for (std::size_t side = 0; side < scores_.size(); ++side) {
    Question score;
    Question heat;
    if (side < theatre.reels().size()) {
      const Subject& subject = theatre.reels()[side].subject;
      const Setting& setting = theatre.setting();
      score = {theatre.lab(),
               subject.genome,
               subject.original ? subject.original->genome : Genome{},
               {{}, setting.rung, setting.player}};
      heat = {with_heat ? theatre.lab() : nullptr,
              subject.genome,
              {},
              {{setting.trial.level}, setting.rung, setting.player}};
    }
    news |= scores_[side].update(score, [](const Question& asked, const auto& post) {
      assess(*asked.lab, asked.genome, asked.original, asked.setting, post);
    });
    news |= heat_[side].update(heat, [](const Question& asked, const auto& post) {
      map_heat(*asked.lab, asked.genome, asked.setting, post);
    });
  }
  return news;
}

bool Surveys::busy() const {
  return scores_[0].errand.busy() || scores_[1].errand.busy() || heat_[0].errand.busy() ||
         heat_[1].errand.busy();
}

}  // namespace brood::viewer
