#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

std::string verdict_sentence(const Job& job, const RunResult& result);

/// One for each champion that gave way to the baseline, or is the baseline. It is mostly empty.
std::string handover_sentences(const Job& job, const RunResult& result);

inline std::string headline(const Job& job, const RunResult& result) {
  return trimmed(verdict_sentence(job, result) + " " + handover_sentences(job, result));
}

}  // namespace brood
