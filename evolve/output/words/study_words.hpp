// What a study has shown of the genes, in the words that the terminal and the report share.
#pragma once

#include <optional>
#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The values between which a gene is shown to be safe, within the allowance, or the choices that
/// are. Empty if that is only the champion's own value, and no other is shown to be unsafe.
std::string safe_text(const GeneSet& genes, const Gene& gene, const Effect& effect,
                      const Genome& champion);

/// The share of the champion's lead over the baseline that goes with a reset. Nothing if the gene
/// is at its default, or the lead in the goal's measure of that `index` is within the noise or is
/// a loss, or the share is in doubt by more than the whole lead.
std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t index = 0);

/// The episodes of a study that would tell more of the genes. Nothing if none is left unsure.
std::optional<std::int64_t> study_to_settle(const Job& job, const Member& member);

/// Each is a sentence or two, or empty if there is nothing to say: what "safe" means in this study,
/// which genes have no effect, of which it could not tell, and why there was none.
std::string margin_finding(const Job& job, const RunResult& result, const Member& member);
std::string idle_finding(const Job& job, const RunResult& result, const Member& member);
std::string unsure_finding(const Member& member);
std::string unstudied_finding(const Job& job, const Member& member);

}  // namespace brood
