#pragma once

#include <array>
#include <optional>

#include "viewer/theatre/assessment.hpp"
#include "viewer/theatre/heat_map.hpp"
#include "viewer/theatre/theatre.hpp"

namespace brood::viewer {

/// What is measured in the background of each side's subject.
class Surveys {
 public:
  /// Begins again whatever no longer fits what the theatre shows, takes up the latest results, and
  /// returns whether there is news.
  bool update(const Theatre& theatre, bool with_heat);

  [[nodiscard]] bool busy() const;
  [[nodiscard]] const std::optional<Assessment>& assessment(std::size_t side) const {
    return scores_.at(side).errand.result();
  }
  [[nodiscard]] const std::optional<HeatMap>& heat(std::size_t side) const {
    return heat_.at(side).errand.result();
  }

 private:
  /// All that a result depends on. With no lab, none is wanted.
  struct Question {
    std::shared_ptr<const Lab> lab = {};
    Genome genome = {};
    Genome original = {};
    Setting setting = {};

    friend bool operator==(const Question&, const Question&) = default;
  };

  template <class Result>
  struct Survey {
    Question question;
    Errand<Result> errand;

    template <class Work>
    bool update(const Question& asked, const Work& work);
  };

  std::array<Survey<Assessment>, 2> scores_;
  std::array<Survey<HeatMap>, 2> heat_;
};

}  // namespace brood::viewer
