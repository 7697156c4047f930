#include "evolve/cli/subject.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/backends/bindings/bindings.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/job/constraints_config.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/project/personality/held_values.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "support/document/json.hpp"

namespace brood::cli {
namespace {

/// The one that `--member` names, or else that the personality was bred for, or else the first.
Rung rung_to_score(const Arguments& arguments, const Job& job,
                   const std::optional<Personality>& personality) {
  const std::vector<Rung> rungs = job.plan.rungs();
  if (!arguments.member.empty() && !job.plan.problem.ladder.empty()) {
    return rungs[index_of_name(names_of(rungs), arguments.member, "rung")];
  }
  const auto own = std::find_if(rungs.begin(), rungs.end(), [&](const Rung& rung) {
    return personality && rung.name == personality->bred_as;
  });
  return own != rungs.end() ? *own : rungs[0];
}

}  // namespace

void expect_same_subject(const Arguments& arguments, const Job& job,
                         const Personality& personality) {
  if (personality.arena != job.backend->arena()) {
    throw InputError({arguments.personality},
                     fmt::format("this is a personality for {}, but the job is for {}",
                                 personality.subject_text(), job.subject()));
  }
}

Genome genome_to_play(const Arguments& arguments, const Job& job,
                      const std::optional<Personality>& given) {
  if (!given) {
    return job.genes().baseline();
  }
  const Personality personality =
      rebased(suited_to(job.backend->arena(), *given), job.genes(), job.backend->bindings());
  expect_same_subject(arguments, job, personality);
  print_notes(personality.notes);
  if (personality.arena == nullptr) {
    Genome genome = job.genes().baseline();
    const Node traits = parse_json(json_text(genome_node(personality.genes(), personality.genome)),
                                   arguments.personality + ", among its traits");
    if (const Names missing = read_genome(job.genes(), traits, "gene", genome); !missing.empty()) {
      print_note("these genes are not in the personality, and keep their defaults: " +
                 listed(missing));
    }
    return genome;
  }
  if (job.genes().baseline() != personality.arena->hand_set()) {
    print_note("the personality plays as it is; the job's [genes] do not apply to it");
  }
  for (const GeneGroup& group : job.genes().groups) {
    if (const int points = group.points(personality.genome); points > group.allowance) {
      print_note(fmt::format("this {} spends {} points, over the job's allowance of {}", group.role,
                             points, group.allowance));
    }
  }
  return personality.genome;
}

std::optional<Personality> personality_of(const Arguments& arguments, const Job& job) {
  const bool has_rungs = !job.plan.problem.ladder.empty();
  if (arguments.personality.empty()) {
    return arguments.member.empty() || has_rungs
               ? std::nullopt
               : throw InputError(
                     "--member needs a job with a ladder, or a --personality that has members");
  }
  const bool only_rung = has_rungs && personalities_in(arguments.personality)[0].name.empty();
  return champion_personality(arguments.personality, only_rung ? "" : arguments.member);
}

// Each rung of a ladder may have values of its own in the data files.
Subject::Subject(const Arguments& arguments, Job loaded) : job(std::move(loaded)) {
  const std::optional<Personality> personality = personality_of(arguments, job);
  rung = rung_to_score(arguments, job, personality);
  if (const Bindings* const bindings = job.backend->bindings();
      bindings != nullptr && bindings->has_rungs() && rung.name != job.plan.rungs()[0].name) {
    job = quiet_job_of(arguments, rung.name);
  }
  tell_notes_of(arguments, job);
  genome = job.genes().as_sent(genome_to_play(arguments, job, personality));
  if (const GeneConstraint* const broken = job.genes().broken_by(genome)) {
    throw InputError({arguments.personality}, "this personality breaks the job's constraint " +
                                                  breach_text(job.genes(), *broken, genome));
  }
}

EpisodeRunner::EpisodeRunner(const Arguments& arguments, Job& job, Workload work)
    : smoke_test_(try_backend(arguments, job, work)),
      log_(GameLog::in_file({}, print_note)),
      workers_(
          *job.backend, job.plan, {arguments.threads, arguments.cluster},
          [&job] { return record_of(job).texts(); }, log_),
      scheduler_(workers_.pool(), job.plan.problem.parallel) {}

std::int64_t EpisodeRunner::finish() const {
  print_notes(workers_.doubts());
  return smoke_test_.played + workers_.played();
}

}  // namespace brood::cli
