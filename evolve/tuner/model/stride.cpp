#include "evolve/tuner/model/stride.hpp"

#include <algorithm>
#include <cmath>

namespace brood {

Stride::Stride(const Coordinates& coordinates, std::size_t rungs)
    : last_step_(coordinates.size() * rungs), summits_(rungs, ModelPoint(coordinates.size())) {}

void Stride::adapt(const Surrogate& surrogate, std::span<const Genome> next) {
  constexpr double rate = 0.4;
  constexpr double steady_cosine = 0.2;
  double product = 0;
  double squares = 1e-12;
  double last_squares = 1e-12;
  auto last = last_step_.begin();
  for (std::size_t rung = 0; rung < next.size(); ++rung) {
    const RungModel& model = surrogate.rungs[rung];
    const ModelPoint point = surrogate.coordinates->point_of(next[rung]);
    for (std::size_t index = 0; index < point.size(); ++index, ++last) {
      const double step = (point[index] - model.point[index]) / model.radii[index];
      product += step * *last;
      squares += step * step;
      last_squares += *last * *last;
      *last = step;
    }
  }
  const double cosine = product / std::sqrt(squares * last_squares);
  length_ = std::clamp(length_ * std::exp(rate * (cosine - steady_cosine)), 0.05, 4.0);
}

void Stride::note_height(const Surrogate& surrogate, std::int64_t played) {
  constexpr double least_rise = 0.02;  // as a share of the gain
  for (std::size_t rung = 0; rung < summits_.size(); ++rung) {
    if (const RungModel& model = surrogate.rungs[rung]; model.ascent) {
      const GaussianProcess& objective = model.ascent->model;
      const double height = objective.mean_at(model.point);
      const double gain = std::abs(height - objective.mean_at(ModelPoint(model.point.size())));
      if (height - objective.mean_at(summits_[rung]) > least_rise * gain) {
        summits_[rung] = model.point;
        risen_at_ = played;
      }
    }
  }
}

bool Stride::has_levelled_off(std::int64_t played) const { return played > 2 * risen_at_ + 1000; }

}  // namespace brood
