#pragma once

#include <cstdint>

#include "evolve/backends/common/backend.hpp"

namespace brood {

struct Teaching {
  Genome pupil;
  std::int64_t lessons = 0;  // decisions that it learnt from
  std::int64_t tested = 0;   // decisions from held-out episodes
  double agreement = 0;      // the share of those in which it chose as its teacher had
};

/// Records what `teacher` decides in `episodes` of the job's episodes, teaches a neural brain to
/// decide alike, and tests it on as many held-out ones. Throws InputError if the arena cannot.
Teaching teach(const Backend& backend, const Plan& plan, const Genome& teacher,
               std::int64_t episodes);

}  // namespace brood
