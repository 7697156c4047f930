#pragma once

#include <memory>

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// The yardstick: it races as the other searches do and keeps the best few, but never breeds.
/// `problem` must outlive it.
std::unique_ptr<Search> random_search(const Problem& problem, const Scenarios& scenarios);

}  // namespace brood
