#include "evolve/output/report/report.hpp"

#include <fmt/core.h>

#include "evolve/output/report/sections.hpp"
#include "evolve/output/report/style.hpp"
#include "evolve/output/words/advice_words.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/headline.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "support/document/stamp.hpp"
#include "support/names.hpp"

namespace brood {
namespace report {
namespace {

Findings findings_in(const std::filesystem::path& folder, Names& notes) {
  expect_run(folder);
  const RunStore store(folder / store_file);
  const std::optional<RunResult> result = store.result();
  if (!result) {
    throw InputError({folder.string()}, "this run has no champion yet; brood resume finishes it");
  }
  Findings run{folder, store.job(), *result, store.history(), &store.searched_by()};
  if (std::ssize(run.history) > result->generations) {
    notes.emplace_back("this is the run as it last ended; brood resume finishes its extension");
    run.history.resize(result->generations);
  } else if (!store.finished() && result->is_finished(run.job.plan.budget)) {
    notes.emplace_back("this run's study of the genes has not ended; brood resume finishes it");
  }
  for (const Member& member : result->members) {
    note_edits(folder / member_folder(member), notes);
  }
  return run;
}

Html head_of(const std::string& title) {
  return tag(
      "head",
      lone_tag("meta", {{"charset", "utf-8"}}) +
          lone_tag("meta",
                   {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
          lone_tag("meta",
                   {{"http-equiv", "Content-Security-Policy"},
                    {"content", "default-src 'none'; img-src data:; style-src 'unsafe-inline'"}}) +
          lone_tag("link", {{"rel", "icon"}, {"href", "data:,"}}) + tag("title", title) +
          tag("style", Html::raw(std::string(style_sheet))));
}

/// So that no line ends between a mean and its interval.
Html with_whole_estimates(const std::string& text) {
  const std::string sign = " ± ";
  const std::size_t at = text.find(sign);
  if (at == std::string::npos || at == 0) {
    return text;
  }
  const std::size_t first = text.rfind(' ', at - 1) + 1;
  const std::size_t end = std::min(text.find(' ', at + sign.size()), text.size());
  return text.substr(0, first) + tag("span.whole", text.substr(first, end - first)) +
         with_whole_estimates(text.substr(end));
}

Html opening(const Findings& run, const std::string& title) {
  const Plan& plan = run.job.plan;
  const std::string goal = plan.problem.ladder.empty()
                               ? goal_text(run.job, plan.problem.goal)
                               : "a ladder of " + joined_by_and(names_of(plan.problem.ladder));
  Html reasons;
  for (const Member& member : run.result.members) {
    for (const std::string& finding : shortfall_findings(run.job, member)) {
      reasons += tag("p", finding);
    }
  }
  // With no fixed budget, each rung has played as many as it needed.
  const Comparison& first = run.result.champion().holdout;
  const bool alike =
      std::all_of(run.result.members.begin(), run.result.members.end(), [&](const Member& member) {
        return member.holdout.champion.episodes == first.champion.episodes;
      });
  return tag(
      "header",
      tag("p.note", title) + tag("h1", with_whole_estimates(headline(run.job, run.result))) +
          tag("p.note",
              fmt::format(
                  "Bred for {}. The baseline is the hand-set personality. Scores are means of {} "
                  "that the search never saw, and ± gives a 95% interval.",
                  goal, alike ? holdout_text(first) : "episodes")) +
          reasons + tag("p", failure_finding(run.job, run.result)));
}

Html closing(const Findings& run) {
  const RunResult& result = run.result;
  return tag(
      "footer",
      fmt::format("Searched by {} with seed {}, in {} generations and {} episodes. Digest "
                  "{}. The intervals cover the luck of episodes, not that of the search. "
                  "Opponents are player models, not people.",
                  run.searched_by->name, run.job.plan.problem.seed, grouped(result.generations),
                  grouped(result.episodes), hex_text(result.digest)));
}

Html page_of(const Findings& run, Names& notes) {
  const std::string title = "Brood report: " + run.job.backend->title;
  const Html body = opening(run, title) + cast_cards(run, notes) + aims_section(run) +
                    progress_section(run) + traits_section(run) + alternatives_section(run) +
                    effects_section(run) + scores_section(run) + overview_section(run) +
                    closing(run);
  return Html::raw(fmt::format("<!DOCTYPE html>\n<!-- {} -->\n", blank_stamp)) +
         tag("html", head_of(title) + "\n" + tag("body", body), {{"lang", "en"}}) + "\n";
}

}  // namespace
}  // namespace report

std::string report_page(const std::filesystem::path& run, Names& notes) {
  return stamped(report::page_of(report::findings_in(run, notes), notes).code());
}

}  // namespace brood
