#pragma once

#include <array>
#include <optional>

#include "viewer/playback/assessment.hpp"
#include "viewer/playback/heat_map.hpp"
#include "viewer/playback/playback.hpp"

namespace brood::viewer {

/// What is measured in the background of each side's subject.
class Measurements {
 public:
  /// Begins again whatever no longer fits what the playback shows, takes up the latest results, and
  /// returns whether there is news.
  bool update(const Playback& playback, bool with_heat);

  [[nodiscard]] bool busy() const;
  [[nodiscard]] const std::optional<Assessment>& assessment(std::size_t side) const {
    return scores_.at(side).task.result();
  }
  [[nodiscard]] const std::optional<HeatMap>& heat(std::size_t side) const {
    return heat_.at(side).task.result();
  }

 private:
  /// All that a result depends on. With no simulation, none is wanted.
  struct Question {
    std::shared_ptr<const Simulation> simulation = {};
    Genome genome = {};
    Genome original = {};
    Setting setting = {};

    friend bool operator==(const Question&, const Question&) = default;
  };

  template <class Result>
  struct Measurement {
    Question question;
    BackgroundTask<Result> task;

    template <class Work>
    bool update(const Question& asked, const Work& work);
  };

  std::array<Measurement<Assessment>, 2> scores_;
  std::array<Measurement<HeatMap>, 2> heat_;
};

}  // namespace brood::viewer
