// What a study has shown of the genes, in the words that the terminal and the report share.
#pragma once

#include <optional>
#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The values between which a gene is shown to be safe, or the choices that are. Empty if that is
/// only the champion's own value, and no other is shown to be unsafe.
std::string safe_text(const Gene& gene, const Effect& effect, const Genome& champion);
/// The wider range of which the study could not tell. Empty if there is none.
std::string unsure_text(const Gene& gene, const Effect& effect);

/// The share of the champion's lead over the baseline that goes with a reset. Nothing if the gene
/// is at its default, or the lead in the goal's measure of that `index` is within the noise, or
/// the share is in doubt by more than the whole lead.
std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t index = 0);
/// Such as "45% ± 3".
std::string share_text(const std::optional<Estimate>& share);

/// Each is a sentence or two, or empty if there is nothing to say: what "safe" means in this study,
/// which genes have no effect, of which it could not tell, and why there was none.
std::string margin_finding(const Job& job, const Member& member);
std::string idle_finding(const Job& job, const Member& member);
std::string unsure_finding(const Member& member);
std::string unstudied_finding(const Job& job, const Member& member);

}  // namespace brood
