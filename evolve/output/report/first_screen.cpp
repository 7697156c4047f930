#include <algorithm>

#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/aim_words.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/gene_rows.hpp"
#include "evolve/output/words/headline.hpp"
#include "evolve/output/words/reasons.hpp"
#include "evolve/output/words/side_effects.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood::report {
namespace {

Html aims_part(const StoredRun& run) {
  const Job& job = run.job;
  return tag("div",
             (run.job.plan.yields_population()
                  ? paragraph("You asked for " + goal_text(job, job.plan.problem.goal) + ".")
                  : table(aim_rows(job, run.result, most_first_aims))) +
                 paragraph(aims_count(job, run.result), "p.note"),
             {{"id", "aims"}});
}

// The first reason and its remedy come first. All else may lie below a phone's first screen.
Html next_part(const StoredRun& run, const std::vector<Reason>& reasons) {
  const NextSteps next = run.next_steps();
  const Steps remedies = next.remedies();
  const Steps use{next.uses()[0]};
  if (reasons.empty()) {
    const Html choice = paragraph(
        run.job.plan.yields_population() && run.result.members.size() > 1
            ? "Choose a member by what else it moves, too. Each has its own commands below."
            : "");
    return tag("div.card", tag("div", choice + steps_list(use), {{"id", "next"}}));
  }
  const auto rest = remedies.begin() + (remedies.empty() ? 0 : 1);
  Html html = tag("div", paragraph(reasons[0].text) + steps_list({remedies.begin(), rest}),
                  {{"id", "next"}}) +
              steps_list({rest, remedies.end()});
  for (const Reason& reason : std::span(reasons).subspan(1)) {
    html += paragraph(reason.text);
  }
  return tag("div.card",
             html + tag("p", remedies.empty() ? "To take it as it is:" : "Or take it as it is:") +
                 steps_list(use));
}

}  // namespace

Html steps_list(const Steps& steps) {
  Html html;
  for (const auto& [label, command, note] : steps) {
    Html words;  // so that no line ends between an option's dashes
    for (const std::string& word : split(command, ' ')) {
      words += Html(words.empty() ? "" : " ") + tag("span", word);
    }
    html +=
        tag("div.step", tag("b", label) + " " + tag("small", note) + tag("code.command", words));
  }
  return html;
}

Html side_effects_part(const SideEffects& effects) {
  const Names limits = effects.limits();
  Html lines;
  for (const std::string& line : limits) {
    lines += tag("code.limit", line);
  }
  const Table rows = effects.rows();
  return rows.empty()
             ? Html()
             : paragraph(SideEffects::note, "p.note") + table(rows) +
                   paragraph(limits.empty() ? "" : effects.limits_note(), "p.note") + lines;
}

Html first_screen(const StoredRun& run) {
  const Job& job = run.job;
  const RunResult& result = run.result;
  const std::vector<Reason> reasons = reasons_for(job, result);
  const Html verdict = tag("h1", breakable(verdict_sentence(job, result)), {{"id", "verdict"}});
  const Html decision = paragraph(handover_sentences(job, result)) + aims_part(run) +
                        paragraph(basis_text(job, result), "p.note") + next_part(run, reasons) +
                        paragraph(failure_finding(job, result));
  if (run.job.plan.yields_population()) {
    return verdict + tag("div.columns", tag("div", population_charts(run)) +
                                            tag("div", decision + table(member_rows(job, result))));
  }
  // The rungs of a ladder are meant to differ, so their side effects need no warning.
  const SideEffects effects(job, result, result.members);
  const Html warning = paragraph(result.members.size() > 1 ? "" : effects.sentence(), "p.warning") +
                       paragraph(levels_finding(job, result), "p.warning");
  const Html moved = side_effects_part(effects);
  const Html others = moved.empty() ? moved : tag("h2", "What else moved") + moved;
  // On a wide screen, the side effects go in whichever column is likely to be the shorter.
  const GeneChanges changes = gene_changes(job, result);
  const bool are_few = changes.rows.size() <= 7 || !reasons.empty();
  return verdict +
         tag("div.columns.opening",
             tag("div", warning + decision) +
                 tag("div", tag("h2", "What changed") + paragraph(changes.note, "p.note") +
                                table(changes.rows) + (are_few ? others : Html())) +
                 tag("div", are_few ? Html() : others));
}

}  // namespace brood::report
