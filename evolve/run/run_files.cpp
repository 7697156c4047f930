#include "evolve/run/run_files.hpp"

#include "evolve/document/json.hpp"
#include "evolve/job/config.hpp"
#include "evolve/job/goal_config.hpp"
#include "evolve/run/summary.hpp"
#include "evolve/store/run_folder.hpp"
#include "sim/replay/replay_file.hpp"
#include "sim/support/files.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

/// Whether a file holds this genome, as it does unless someone has edited it.
bool holds(const fs::path& file, const Genome& genome) {
  try {
    return load_personality(file).genome == genome;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Names RunFiles::write(const Verdict& verdict, const std::optional<Verdict>& earlier) const {
  Names notes;
  for (std::size_t i = 0; earlier && i < earlier->members.size(); ++i) {
    const fs::path folder = folder_ / member_folder(earlier->members[i]);
    const fs::path file = folder / champion_file;
    const bool goes_on = i < verdict.members.size();
    if (fs::exists(file) && !holds(file, earlier->members[i].genome) &&
        !(goes_on && holds(file, verdict.members[i].genome))) {
      const fs::path kept = unused_path(file.string() + ".edited");
      fs::rename(file, kept);
      notes.push_back("the champion that you edited is kept as " + kept.string());
    }
    if (!goes_on) {
      std::error_code if_not_empty;
      for (const fs::path& own :
           {file, folder / champion_replay_file, folder / baseline_replay_file, folder}) {
        fs::remove(own, if_not_empty);
      }
    }
  }
  for (const Member& member : verdict.members) {
    write_personality(verdict, member);
    write_replays(verdict, member);
  }
  if (fs::exists(folder_ / report_file)) {
    notes.emplace_back("report.html shows the earlier result; brood report renews it");
  }
  return notes;
}

Names RunFiles::restore(const Verdict& verdict) const {
  Names notes;
  for (const Member& member : verdict.members) {
    const fs::path folder = folder_ / member_folder(member);
    if (!fs::exists(folder / champion_file)) {
      write_personality(verdict, member);
    } else if (!holds(folder / champion_file, member.genome)) {
      notes.push_back("this is the champion as it was bred, without your edits to " +
                      (member_folder(member) / champion_file).string());
    }
    if (!fs::exists(folder / champion_replay_file) || !fs::exists(folder / baseline_replay_file) ||
        (!verdict.hall.empty() && !fs::exists(folder / rival_replay_file))) {
      write_replays(verdict, member);
    }
  }
  return notes;
}

void RunFiles::write_personality(const Verdict& verdict, const Member& member) const {
  Node origin = describe_job(*job_);
  // A game's folder is no business of an export.
  for (const char* key : {"arena", "genes", "game", "ladder"}) {
    origin.erase(key);
  }
  origin.set("budget", verdict.budget);
  origin.set("goal", describe_goal(*job_, job_->problem_of(member).goal));
  origin.set("world.player", job_->player_in(member.holdout));
  if (!member.name.empty()) {
    origin.add("member", member.name);
  }
  if (job_->arena != nullptr) {
    origin.add("rules_version", job_->arena->rules_version);
  }
  origin.add("result", scores_node(*job_, verdict, member));
  make_folder(folder_ / member_folder(member));
  write_file(folder_ / member_folder(member) / champion_file,
             json_text(personality_node({.arena = job_->arena,
                                         .genome = member.genome,
                                         .origin = origin,
                                         .declared = job_->genes()})));
}

void RunFiles::write_replays(const Verdict& verdict, const Member& member) const {
  if (job_->game) {
    return;
  }
  const auto write = [&](std::string_view file, const Genome& genome, const std::string& title) {
    save_replay(folder_ / member_folder(member) / file,
                stages_->replay(genome, member.holdout.typical, title));
  };
  write(champion_replay_file, member.genome, trimmed(member.name + " champion"));
  write(baseline_replay_file, job_->genes().baseline(), "baseline");
  if (!verdict.hall.empty()) {
    write(rival_replay_file, pitted(member.genome, verdict.hall.back().era.player),
          "champion's duel");
  }
}

}  // namespace brood
