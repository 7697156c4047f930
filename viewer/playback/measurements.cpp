#include "viewer/playback/measurements.hpp"

namespace brood::viewer {

template <class Result>
template <class Work>
bool Measurements::Measurement<Result>::update(const Question& asked, const Work& work) {
  if (asked == question) {
    return task.collect();
  }
  question = asked;
  task.cancel();
  if (asked.simulation) {
    task.start([asked, work](const auto& publish) { work(asked, publish); });
  }
  return true;
}

bool Measurements::update(const Playback& playback, bool with_heat) {
  bool news = false;
  for (std::size_t side = 0; side < scores_.size(); ++side) {
    Question score;
    Question heat;
    if (side < playback.tracks().size()) {
      const Subject& subject = playback.tracks()[side].subject;
      const Setting& setting = playback.setting();
      score = {playback.simulation(),
               subject.genome,
               subject.original ? subject.original->genome : Genome{},
               {{}, setting.rung, setting.player}};
      heat = {with_heat ? playback.simulation() : nullptr,
              subject.genome,
              {},
              {{setting.scenario.level}, setting.rung, setting.player}};
    }
    news |= scores_[side].update(score, [](const Question& asked, const auto& publish) {
      assess(*asked.simulation, asked.genome, asked.original, asked.setting, publish);
    });
    news |= heat_[side].update(heat, [](const Question& asked, const auto& publish) {
      map_heat(*asked.simulation, asked.genome, asked.setting, publish);
    });
  }
  return news;
}

bool Measurements::busy() const {
  return scores_[0].task.busy() || scores_[1].task.busy() || heat_[0].task.busy() ||
         heat_[1].task.busy();
}

}  // namespace brood::viewer
