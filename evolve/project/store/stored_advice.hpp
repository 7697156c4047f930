// A model's advice, to and from the JSON of a run's store.
#pragma once

#include "evolve/tuner/model/advice.hpp"
#include "support/document/node.hpp"

namespace brood {

Node stored_advice(const Advice& advice);
Advice advice_from(const Node& node);

}  // namespace brood
