#include "evolve/output/terminal/result_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/score_text.hpp"
#include "evolve/output/words/advice_words.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/headline.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

/// More would not fit side by side, and the report has them all.
constexpr std::size_t most_compared = 4;
constexpr std::size_t most_effects = 5;
constexpr std::size_t most_shown_changes = 10;

std::string traits_text(const GeneSet& genes, const std::vector<Member>& members,
                        std::span<const Rung> ladder = {}, const std::set<const Gene*>& only = {}) {
  std::vector<Names> rows{{"trait", "baseline"}};
  std::vector<Genome> genomes{genes.baseline()};
  for (const Member& member : members) {
    rows[0].push_back(member.title());
    genomes.push_back(member.genome);
  }
  const auto add_row = [&](const std::string& name, const auto& cell, const std::string& unit) {
    Names& row = rows.emplace_back(Names{name});
    std::transform(genomes.begin(), genomes.end(), std::back_inserter(row), cell);
    row.push_back(unit);
    Names by_rung;
    for (const Rung& rung : ladder) {
      by_rung.push_back(cell(rung.baseline.value_or(genomes[0])));
    }
    row[1] = by_rung.empty() ? row[1] : baseline_cell(by_rung);
  };
  for (const GeneGroup& group : genes.groups) {
    for (const Gene& gene : group.genes) {
      const auto uses = [&](const Member& member) { return gene.active(member.genome); };
      if (gene.kind != TraitKind::weights && (only.empty() || only.contains(&gene)) &&
          std::any_of(members.begin(), members.end(), uses)) {
        add_row(
            gene.name, [&](const Genome& genome) { return values_text(gene, gene.in(genome)); },
            gene.unit + (gene.kind == TraitKind::table ? " " + listed(gene.labels) : "") +
                (gene.pinned ? " (pinned)" : ""));
      }
    }
    if (group.allowance > 0) {
      add_row(
          "(points)", [&](const Genome& genome) { return std::to_string(group.points(genome)); },
          fmt::format("of {}", group.allowance));
    }
  }
  return table_text(rows, "l" + std::string(genomes.size(), 'r') + "l");
}

/// An arena has dozens of traits, and a search leaves most of them wherever they have drifted. So
/// if a study has shown that some changes matter, the table has only those. With none, it has all.
std::set<const Gene*> main_changes(const Job& job, const RunResult& result) {
  if (job.backend->arena() == nullptr || result.members.size() > 1) {
    return {};
  }
  const Member& champion = result.champion();
  const std::vector<const Gene*> changed = job.genes().changed_in(champion.genome);
  std::set<const Gene*> main;
  for (const Effect& effect : champion.explanation.effects) {
    const Gene* const gene = &job.genes().named(effect.gene);
    if (changed.size() > most_shown_changes && effect.influence == Influence::matters &&
        std::count(changed.begin(), changed.end(), gene) > 0) {
      main.insert(gene);
    }
  }
  return main;
}

std::string matrix_text(const Gene& gene, const Genome& champion) {
  const auto rows =
      weight_rows<Names>(gene, champion, [](const std::string& value, const std::string& baseline) {
        return value + " (" + baseline + ")";
      });
  return "\nThe champion's " + gene.name + ", with the baseline's in brackets:\n" +
         table_text(rows, "l" + std::string(gene.labels.size(), 'r'));
}

/// The figure and the place of the largest change that is shown, or else of a value that does harm.
std::pair<std::string, std::string> clearest_change(const Gene& gene, const Effect& effect) {
  const std::vector<Nudge> moves = effect.moves();
  const auto size = [&](const Nudge& nudge) {
    return std::pair(effect.size_of(nudge), nudge.difference.harmful);
  };
  const auto move =
      std::max_element(moves.begin(), moves.end(),
                       [&](const Nudge& a, const Nudge& b) { return size(a) < size(b); });
  const auto at = [&](const std::string& label) {
    return gene.kind == TraitKind::weights ? "" : "at " + label;
  };
  if (move != moves.end() && size(*move).first > 0) {
    return {change_text(move->difference.changes.at(effect.measure)), at(move->label)};
  }
  if (effect.estimate) {
    return {change_text(effect.estimate->difference.changes.at(effect.measure)),
            at(effect.estimate->label) + " (estimate)"};
  }
  if (sure_size(effect.reset, effect.measure) > 0) {
    return {change_text(effect.reset[effect.measure]), at("its default")};
  }
  if (move != moves.end() && move->difference.harmful) {
    return {"is worse", at(move->label)};
  }
  return {};
}

Names effect_row(const Job& job, const Member& member, const Effect& effect) {
  const Problem& problem = job.plan.problem;
  const Gene& gene = problem.genes.named(effect.gene);
  const auto [change, place] = clearest_change(gene, effect);
  const std::string safe = safe_text(gene, effect, member.genome);
  const std::string what =
      problem.goal.has_no_first_measure() && !change.empty()
          ? "in " + measure_name(job, problem.goal, goal_measures(problem).at(effect.measure)) + " "
          : "";
  return {gene.name, change, what + place,
          share_text(share_of_gain(problem, member, effect, effect.measure)),
          safe.empty() && !effect.safe.empty() ? "(unsure)" : safe};
}

std::string effects_text(const Job& job, const Member& member) {
  std::vector<Names> rows{{"gene", "clearest change", "", "share of the gain", "safe at"}};
  for (const Effect& effect : member.explanation.effects) {
    if (effect.influence == Influence::matters && rows.size() <= most_effects) {
      rows.push_back(effect_row(job, member, effect));
    }
  }
  const bool some_matter = rows.size() > 1;
  std::string text = some_matter ? "The genes that matter most:\n" + table_text(rows, "lrlrl") : "";
  for (const std::string& finding :
       {some_matter ? margin_finding(job, member) : "", idle_finding(job, member),
        unsure_finding(member), unstudied_finding(job, member)}) {
    text += finding.empty() ? "" : finding + "\n";
  }
  return text.empty() ? "" : "\n" + text;
}

std::string scores_text(const Job& job, const Comparison& comparison, std::string_view where) {
  const Goal& goal = job.plan.problem.goal;
  const std::size_t column = score_column(job.plan.problem);
  const std::string unit = column_unit(job, goal, column);
  std::vector<Names> rows{{"baseline", estimate_text(comparison.baseline[column])},
                          {"champion", estimate_text(comparison.champion[column])}};
  std::string better;
  if (!goal.objectives.empty()) {
    better = fmt::format(" ({}{} is better)", unit.empty() ? "" : unit + ", ",
                         goal.objectives[0].minimize ? "less" : "more");
    rows.push_back({"gain", estimate_text(comparison.gain), gain_finding(goal, comparison)});
  }
  return fmt::format("\n{}{} in {} {}, with 95% intervals:\n{}", column_name(job, goal, column),
                     better, holdout_text(comparison), where, table_text(rows, "lrl"));
}

std::string constraints_text(const Job& job, const Member& member) {
  return table_text(constraint_rows(job, member), "lrrl") +
         matchups_text(job, member.holdout.champion);
}

std::string holdout_levels_text(const Job& job, const Comparison& comparison) {
  const Goal goal = job.plan.problem.goal.on_other_levels();
  return goal.objectives.empty() && goal.is_itemised()
             ? fmt::format("\nIn {} on the held-out levels, with 95% intervals:\n{}",
                           holdout_text(comparison),
                           table_text(constraint_rows(job, goal, comparison, "champion"), "lrrl"))
             : scores_text(job, comparison, "on the held-out levels");
}

std::string hall_text(const Job& job, const RunResult& result) {
  const std::string& model = job.players()[0];
  std::vector<Names> rows{
      {"generation", "its enemy v " + model, "its enemy v last player", "baseline v its player"}};
  for (const EraScores& scores : result.hall) {
    rows.push_back(
        {std::to_string(scores.era.generations), estimate_text(scores.enemy_against_model),
         estimate_text(scores.enemy_against_last), estimate_text(scores.baseline_against_player)});
  }
  const Problem& problem = job.plan.problem;
  return "\nThe player model that was bred against it:\n" +
         traits_text(job.plan.rivalry.value().genes, {{"bred", result.hall.back().era.player}}) +
         fmt::format(
             "\nThe hall of fame's {} against fixed opponents, in {} held-out episodes each:\n",
             column_name(job, problem.goal, score_column(problem)),
             grouped(job.plan.era_episodes())) +
         table_text(rows, "rrrr");
}

std::string champion_text(const Job& job, const RunResult& result) {
  const Member& champion = result.champion();
  const Goal& goal = job.plan.problem.goal;
  std::string text;
  for (const Gene* gene : job.genes().all()) {
    if (gene->kind == TraitKind::weights && gene->active(champion.genome)) {
      text += matrix_text(*gene, champion.genome);
    }
  }
  text += effects_text(job, champion) + (result.hall.empty() ? "" : hall_text(job, result));
  if (!goal.objectives.empty()) {
    text += scores_text(job, champion.holdout, "on held-out seeds");
  }
  if (!goal.constraints.empty()) {
    text += fmt::format("\nIn {} on held-out seeds, with 95% intervals:\n{}",
                        holdout_text(champion.holdout), constraints_text(job, champion));
  }
  if (const std::vector<Names> rows = alternative_rows(job, champion); !rows.empty()) {
    text += "\nOther ways to the goal, with the search's estimates, which are not measured:\n" +
            table_text(rows, "l" + std::string(rows[0].size(), 'r'));
  }
  if (champion.on_holdout_levels) {
    text += holdout_levels_text(job, *champion.on_holdout_levels);
  }
  if (champion.rejected) {
    text += "\n" + handover_finding(job, champion) + "\n";
  }
  return text;
}

std::string ladder_text(const Job& job, const RunResult& result) {
  std::string text;
  for (const Member& member : result.members) {
    const Problem problem = job.problem_of(member);
    const std::string& player = job.player_in(member.holdout);
    text += fmt::format(
        "\n{}{}, in {}, with 95% intervals:\n", member.name,
        player.empty() || !problem.goal.named_players().empty() ? "" : " against " + player,
        holdout_text(member.holdout, "held-out episodes"));
    if (!problem.goal.objectives.empty()) {
      text += fmt::format(
          "  {} is {}, a gain of {}. {}\n", objective_name(job, problem.goal.objectives[0]),
          estimate_text(member.holdout.champion[score_column(problem)]),
          estimate_text(member.holdout.gain), gain_finding(problem.goal, member.holdout));
    }
    text += problem.goal.constraints.empty() ? "" : constraints_text(job, member);
  }
  return text;
}

std::string members_text(const Job& job, const RunResult& result) {
  const std::vector<Names> rows = member_rows(job, result);
  std::vector<Names> descriptions;
  descriptions.reserve(result.members.size());
  for (const Member& member : result.members) {
    descriptions.push_back({member.name, description_of(job, result.members, member)});
  }
  return fmt::format("\nIn {} on held-out seeds, with 95% intervals:\n{}\n{}",
                     holdout_text(result.champion().holdout),
                     table_text(rows, "l" + std::string(rows[0].size(), 'r')),
                     table_text(descriptions, "ll"));
}

/// How a search for a maximum has ended, if it was free to stop. Otherwise it is empty.
std::string stopping_text(const Plan& plan, const RunResult& result) {
  if (!plan.may_settle() || plan.algorithm->fits_model || !result.is_finished(plan.budget)) {
    return "";
  }
  return fmt::format(
      fmt::runtime(result.stopped_early
                       ? "\nThe search stopped after {} episodes, as it had stopped gaining.\n"
                       : "\nThe search played all {} episodes that it may, and had not settled.\n"),
      grouped(result.episodes));
}

}  // namespace

std::string result_text(const Job& job, const RunResult& result) {
  const std::set<const Gene*> main = main_changes(job, result);
  std::string text =
      result.members.size() <= most_compared
          ? "\n" + traits_text(job.genes(), result.members, job.plan.problem.ladder, main)
          : "";
  text += main.empty()
              ? ""
              : "These are the changes that were shown to matter. The report has every trait.\n";
  if (result.champion().name.empty()) {
    text += champion_text(job, result);
  } else {
    text += (job.plan.problem.ladder.empty() ? members_text : ladder_text)(job, result) + "\n" +
            headline(job, result) + "\n";
  }
  for (const Member& member : result.members) {
    for (const std::string& finding : shortfall_findings(job, member)) {
      text += "\n" + finding + "\n";
    }
  }
  text += stopping_text(job.plan, result);
  if (result.failures > 0) {
    text += "\n" + failure_finding(job, result) + "\n";
  }
  return text;
}

}  // namespace brood
