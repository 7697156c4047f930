// What a run has found, in the sentences that the terminal and the report share.
#pragma once

#include <string>

#include "evolve/job/job.hpp"

namespace brood {

/// Whether the aim was met; if not, the nearest that was reached.
std::string aim_finding(const Aim& aim, const Estimate& value);
/// Whether the champion beats the baseline.
std::string gain_finding(const Estimate& gain);

/// The values between which a gene can be moved, or the choices that it can take, without harm.
std::string safe_text(const Gene& gene, const Effect& effect, const Genome& champion);
/// The share of the champion's lead over the baseline that goes with a reset. Nothing if the gene
/// is at its default, or the lead in that column is within the noise.
std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t goal_column = 0);
/// Such as "45% ± 3".
std::string share_text(const std::optional<Estimate>& share);

}  // namespace brood
