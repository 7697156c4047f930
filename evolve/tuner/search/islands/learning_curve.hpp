// The mean fitness of an island's children as its episodes go by. It rests on all of them, so it is
// much surer than a contest, but it lies below the fitness of the centre.
#pragma once

#include <deque>

#include "evolve/tuner/search/serializer.hpp"

namespace brood {

class LearningCurve {
 public:
  /// Takes in the generation of an island that is `age` generations old with it.
  void add(double mean, std::int64_t episodes, double age) {
    weight_ = weight_ * (1 - 1 / (1 + age / 4)) + static_cast<double>(episodes);
    now_.level += (mean - now_.level) * static_cast<double>(episodes) / weight_;
    now_.episodes += episodes;
    if (marks_.empty() || 8 * now_.episodes > 9 * marks_.back().episodes) {
      marks_.push_back(now_);
    }
    while (2 * marks_.front().episodes < now_.episodes) {
      marks_.pop_front();
    }
  }

  /// Over about the last fifth of its generations.
  [[nodiscard]] double level() const { return now_.level; }
  /// The episodes on which that rests.
  [[nodiscard]] double weight() const { return weight_; }
  /// Over the second half of its episodes.
  [[nodiscard]] double rise() const { return marks_.empty() ? 0 : level() - marks_.front().level; }

  void serialize(Serializer& state) {
    state("now", now_);
    state("weight", weight_);
    state("marks", marks_, Mark());
    Serializer::expect(now_.episodes >= 0 &&
                       (marks_.empty() || marks_.back().episodes <= now_.episodes));
  }

 private:
  struct Mark {
    std::int64_t episodes = 0;
    double level = 0;

    void serialize(Serializer& state) {
      state("episodes", episodes);
      state("level", level);
    }
  };

  Mark now_;
  double weight_ = 0;
  std::deque<Mark> marks_;
};

}  // namespace brood
