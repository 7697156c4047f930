#include "tests/bed/trials.hpp"

#include <tbb/parallel_for.h>

#include <cmath>

namespace brood::test {
namespace {

bool holds(const Estimate& estimate, double truth) {
  return estimate.low() <= truth && truth <= estimate.high();
}

bool is_safe(const BedJob& job, const Goal& goal, const Genome& champion, const Gene& gene,
             std::int32_t value) {
  Genome variant = champion;
  variant[gene.offset] = value;
  return std::all_of(goal.constraints.begin(), goal.constraints.end(), [&](const Constraint& aim) {
    return std::abs(job.mean(variant, aim.metric) - job.mean(champion, aim.metric)) <=
           2 * aim.within;
  });
}

void judge_study(const BedJob& job, const Goal& goal, const Member& member, Trials& trials) {
  bool false_matters = false;
  bool false_safe = false;
  for (const Effect& effect : member.explanation.effects) {
    const Gene& gene = job.genes().named(effect.gene);
    const bool matters = effect.influence == Influence::matters;
    const bool idle = gene.offset < static_cast<std::size_t>(job.game().idle_genes);
    false_matters = false_matters || (matters && idle);
    trials.live_genes += idle ? 0 : 1;
    trials.live_genes_found += matters && !idle ? 1 : 0;
    for (const SafeRange& range : effect.safe) {
      trials.safe_ranges += range.min < range.max ? 1 : 0;
      false_safe = false_safe || !is_safe(job, goal, member.genome, gene, range.min) ||
                   !is_safe(job, goal, member.genome, gene, range.max);
    }
  }
  trials.false_matters += false_matters ? 1 : 0;
  trials.false_safe += false_safe ? 1 : 0;
}

}  // namespace

void Trials::add(const BedJob& job, const Plan& plan) {
  const Goal& goal = plan.problem.goal;
  std::int64_t played = 0;
  const Member member = job.run(plan, &played).champion();
  const bool lands = job.lands(member.genome);
  const Status status = member.holdout.champion.status(goal);

  ++runs;
  episodes.push_back(played);
  landed += lands ? 1 : 0;
  genes_moved += static_cast<int>(job.genes().changed_in(member.genome).size());
  moved_idle += job.moves_idle_genes(member.genome) ? 1 : 0;
  met += status == Status::met ? 1 : 0;
  false_met += status == Status::met && !lands ? 1 : 0;
  false_missed += status == Status::missed && lands ? 1 : 0;
  covered += holds(member.holdout.champion[0], job.mean(member.genome)) ? 1 : 0;
  for (const Alternative& alternative : member.advice.alternatives) {
    ++alternatives;
    alternatives_covered += holds(alternative.estimates[0], job.mean(alternative.genome)) ? 1 : 0;
    alternatives_landed += job.lands(alternative.genome) ? 1 : 0;
  }
  judge_study(job, goal, member, *this);
}

void Trials::add(const Trials& more) {
  for (int Trials::*count :
       {&Trials::runs, &Trials::landed, &Trials::genes_moved, &Trials::moved_idle, &Trials::met,
        &Trials::false_met, &Trials::false_missed, &Trials::covered, &Trials::alternatives,
        &Trials::alternatives_landed, &Trials::alternatives_covered, &Trials::live_genes,
        &Trials::live_genes_found, &Trials::false_matters, &Trials::safe_ranges,
        &Trials::false_safe}) {
    this->*count += more.*count;
  }
  episodes.insert(episodes.end(), more.episodes.begin(), more.episodes.end());
}

Trials try_seeds(const BedJob& job, const Plan& plan, int count) {
  std::vector<Trials> each(count);
  tbb::parallel_for(0, count, [&](int index) {
    Plan own = plan;
    own.problem.seed += index;
    each[index].add(job, own);
  });
  Trials all;
  for (const Trials& one : each) {
    all.add(one);
  }
  return all;
}

}  // namespace brood::test
