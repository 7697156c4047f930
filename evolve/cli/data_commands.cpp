// The commands that close the loop with the game's own files: apply and check.
#include <fmt/core.h>

#include "evolve/cli/job_arguments.hpp"
#include "evolve/cli/outputs.hpp"
#include "evolve/cli/subject.hpp"
#include "evolve/output/json/check_summary.hpp"
#include "evolve/output/report/markdown.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/run/apply.hpp"
#include "evolve/project/run/check_record.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "support/document/toml.hpp"

namespace brood::cli {
namespace {

/// Every rung of a ladder, unless the arguments name one or a personality that was bred for one.
std::vector<RungCheck> rungs_to_check(const Arguments& arguments) {
  const Job job = quiet_job_of(arguments);
  Names members{arguments.member};
  if (arguments.member.empty() && !job.plan.problem.ladder.empty() &&
      (arguments.personality.empty() || personalities_in(arguments.personality).size() > 1)) {
    members = names_of(job.plan.problem.ladder);
  }
  std::vector<RungCheck> rungs;
  for (const std::string& member : members) {
    Arguments own = arguments;
    own.member = member;
    auto [own_job, rung, genome] = Subject(own, job);
    rungs.push_back({std::move(own_job), std::move(rung), std::move(genome)});
  }
  return rungs;
}

std::string check_text(const std::vector<CheckPart>& parts) {
  Names texts;
  for (const auto& [sentence, rows, alignment] : parts) {
    texts.push_back(sentence + "\n" + (rows.empty() ? "" : table_text(rows, alignment)));
  }
  return joined(texts, '\n');
}

/// If this check cannot end, CI must not publish an earlier one's verdict.
void withdraw_markdown(const std::filesystem::path& path) {
  if (std::error_code if_missing; std::filesystem::is_regular_file(path, if_missing) &&
                                  std::filesystem::file_size(path) < mebibyte &&
                                  is_check_markdown(read_file(path, mebibyte))) {
    write_file(path, check_markdown(std::vector<CheckPart>{{"The check has not come to an end."}}));
  }
}

int exit_status_for(const Arguments& arguments, std::optional<Status> status) {
  if (status == Status::unsure && !arguments.strict) {
    print_note(
        "warning: the check is unsure, and passes only because nothing is shown to be off; "
        "--strict would fail it");
  }
  if (status == Status::missed) {
    return exit_missed;
  }
  return status == Status::unsure && arguments.strict ? exit_unsure : exit_done;
}

}  // namespace

int apply(const Arguments& arguments) {
  const Job job = quiet_job_of(arguments);
  if (job.backend->bindings() == nullptr || job.backend->bindings()->genes.empty()) {
    throw InputError({arguments.subject},
                     "no gene here is bound to a data file by file and at; brood export writes the "
                     "numbers as code");
  }
  const std::vector<Personality> members =
      personalities_in(arguments.personality, arguments.member);
  Names notes;
  for (const Personality& member : members) {
    expect_same_subject(arguments, job, member);
    print_notes(member.notes);
  }
  const std::vector<FileEdits> files = edits_to_apply(job, members, arguments.force, notes);
  print_notes(notes);
  if (!arguments.dry_run) {
    write_edits(files);
  }
  std::size_t values = 0;
  for (const auto& [file, edits] : files) {
    print(diff_text(file->path.generic_string(), file->bytes, edits));
    values += edits.size();
  }
  std::fflush(stdout);
  const std::string what = fmt::format("{} value{} in {} file{}", values, values == 1 ? "" : "s",
                                       files.size(), files.size() == 1 ? "" : "s");
  if (files.empty()) {
    tell("The files hold these values already, so nothing was written.\n");
  } else if (arguments.dry_run) {
    tell("This would change " + what + ". Nothing was written.\n");
  } else {
    tell(fmt::format("Changed {}. To confirm it:\n  {} check {}\n", what,
                     program_word(arguments.program), shell_word(arguments.subject)));
  }
  return exit_done;
}

int check(const Arguments& arguments) {
  withdraw_markdown(arguments.markdown);
  Outputs outputs(arguments);
  std::vector<RungCheck> rungs = rungs_to_check(arguments);
  share_episodes(
      rungs, arguments.episodes
                 ? std::optional(
                       parse_toml_value(*arguments.episodes, "--episodes").whole(2, most_checked))
                 : std::nullopt);
  std::optional<EarlierCheck> earlier;
  if (!arguments.against.empty()) {
    earlier.emplace(arguments.against);
    for (const RungCheck& checked : rungs) {
      earlier->expect_shared_episodes(checked);
    }
  }
  if (!arguments.markdown.empty()) {
    outputs.expect_free(arguments.markdown, OutputKind::document);
  }
  std::int64_t played = 0;
  for (RungCheck& checked : rungs) {
    const Plan& plan = checked.job.plan;
    EpisodeRunner runner(arguments, checked.job,
                         {checked.most, !checked.rung.goal.constraints.empty()});
    checked.check = check_goal(plan.problem_of(checked.rung), runner.scheduler(), checked.genome,
                               plan.holdout_scenarios(checked.rung), checked.most);
    played += runner.finish();
    if (earlier) {
      earlier->compare(checked);
    }
  }
  const std::vector<CheckPart> parts = check_parts(rungs, arguments.against);
  if (arguments.json) {
    Node result = check_node(rungs, earlier.has_value());
    result.add("played", played);
    print_json(result);
  } else {
    print(check_text(parts));
  }
  if (!arguments.markdown.empty()) {
    outputs.add(arguments.markdown, OutputKind::document, check_markdown(parts));
    outputs.write();
  }
  return exit_status_for(arguments, status_of(rungs));
}

}  // namespace brood::cli
