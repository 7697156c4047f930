// One command's work on a run: playing what is left of it, and saving that as it goes.
#include <fmt/core.h>

#include <algorithm>

#include "evolve/backends/checks/repeat_check.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/project/run/logged_pool.hpp"
#include "evolve/project/run/run.hpp"
#include "evolve/project/run/run_files.hpp"
#include "evolve/project/run/warm_start.hpp"
#include "evolve/project/store/background_saver.hpp"
#include "evolve/project/store/run_folder.hpp"

namespace brood {

/// An episode goes from the scheduler to the log, through the check for repeats, to the workers.
class Run::Session {
 public:
  Session(Run& run, const Settings& settings)
      : run_(&run),
        job_(&run.job_),
        store_(&run.store_.value()),
        settings_(&settings),
        files_(run.folder_, run.job_, run.job_.backend->rules_version),
        log_(GameLog::in_file(run.folder_ / log_file, settings.warn)),
        workers_(
            *job_->backend, job_->plan, settings.machines,
            [this] { return record_of(*job_).texts(); }, log_),
        saver_(*store_, *job_) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { run_->played_ += workers_.played(); }

  RunResult play() {
    if (const std::optional<std::filesystem::path> copy = store_->upgrade(*job_)) {
      settings_->warn("this run is now in format 2; its store as it was is kept as " +
                      copy->string());
    }
    Journal journal(run_->folder_ / journal_file, *store_);
    try {
      RunResult result = play_all(journal);
      if (check_) {
        check_->check_at_end();
      }
      add_notes(files_.write(result, store_->champions()));
      add_notes(workers_.doubts());
      job_->backend->exact ? journal.discard() : journal.fold();
      store_->save_final(*job_, result, run_->searched_ || result.is_finished(job_->plan.budget));
      return result;
    } catch (const UnrepeatableGame&) {
      save_what_was_played(journal);
      store_->give_up_search(GiveUpCause::unrepeatable_game);
      if (measured_) {
        const std::vector<Member> members = store_->champions();
        add_notes(files_.write_unmeasured(members, members));
        store_->withdraw_result();
      }
      throw;
    } catch (...) {
      save_what_was_played(journal);
      throw;
    }
  }

 private:
  RunResult play_all(Journal& journal) {
    check_game();
    journal.fold();  // so that what follows is logged in the present part
    const SavedSearch saved = store_->saved_search(*job_);
    const LogState log = store_->log_state();
    // The game or its rules have changed, and no result has been measured since.
    const bool result_is_stale =
        saved.given_up.value_or(GiveUpCause::older_search) != GiveUpCause::older_search &&
        (log.part == log.first_valid_part || store_->other_rules_notice(*job_));
    EpisodeIndex earlier;
    each_usable_episode([&](std::int64_t part, const EpisodeRecord& episode) {
      if ((episode.phase != Phase::search || episode.id >= saved.checkpoint.totals.episodes) &&
          !(mended_ && failed(episode.metrics))) {
        earlier.add(part, episode);
      }
    });
    LoggedPool pool(check_ ? *check_ : workers_.pool(), journal, earlier, job_->backend->exact);
    if (run_->searched_) {
      if (result_is_stale) {
        settings_->warn(
            give_up_text(saved.given_up.value()) +
            ", so its champion is measured afresh; a larger --budget searches on from it");
      }
      const Remeasure what = result_is_stale ? Remeasure{true, true} : run_->again_;
      return remeasure(job_->plan, pool, store_->result().value(), what,
                       {.report = settings_->report},
                       saved.given_up ? Checkpoint() : saved.checkpoint);
    }
    const Checkpoint from = saved.given_up ? start_warm(*saved.given_up) : saved.checkpoint;
    store_->begin_search(*job_, from);
    return evolve(job_->plan, pool, hooks(from, journal), from);
  }

  /// No change can be seen in a game that does not repeat itself. So of such a game, only the
  /// episodes since the run's last result are used again.
  void each_usable_episode(
      const std::function<void(std::int64_t, const EpisodeRecord&)>& visit) const {
    const LogState state = store_->log_state();
    each_stored_episode(run_->folder_, *store_, *job_,
                        [&](std::int64_t part, const EpisodeRecord& episode) {
                          if (part >= (state.repeatable ? state.first_valid_part : state.part)) {
                            visit(part, episode);
                          }
                        });
  }

  void check_game() {
    if (job_->backend->exact || !workers_.ranks_agree() || !store_->log_state().repeatable) {
      return;
    }
    check_.emplace(workers_.pool(), job_->backend->goal_metrics, log_, [this] {
      saver_.wait();
      store_->note_not_repeatable();
    });
    constexpr std::size_t failures_tried = 2;
    EpisodeSample sample;
    std::vector<EpisodeRecord> failures;  // the first, and the last
    each_usable_episode([&](std::int64_t, const EpisodeRecord& episode) {
      sample.offer(episode);
      if (failed(episode.metrics)) {
        failures.resize(std::min(failures.size() + 1, failures_tried));
        failures.back() = episode;
      }
    });
    if (check_->has_changed_since(std::move(sample))) {
      store_->give_up_search(GiveUpCause::changed_game);
    } else {
      mended_ = check_->now_plays_any(failures);
    }
  }

  Checkpoint start_warm(GiveUpCause cause) {
    Checkpoint from = warm_start_of(*store_, *job_);
    store_->save({}, &from, *job_);
    if (from.totals.generations > 0) {
      settings_->warn(
          fmt::format("{}, so it keeps its history and goes on as a new search from its best "
                      "personality, with {} episodes of its budget",
                      give_up_text(cause), from.warm_start.left_of(job_->plan.budget)));
    }
    return from;
  }

  Hooks hooks(const Checkpoint& from, Journal& journal) {
    Hooks hooks{.report = settings_->report};
    hooks.record = [this](GenerationRecord generation) { saver_.record(std::move(generation)); };
    hooks.wants_checkpoint = [this] { return saver_.wants_checkpoint(); };
    hooks.save = [this, &journal](Checkpoint checkpoint) {
      saver_.wait();
      journal.fold_if_large();
      saver_.save(std::move(checkpoint));
    };
    hooks.chosen = [this](const std::vector<Member>& members) { write_chosen(members); };
    hooks.measured = [this](const RunResult& result) {
      add_notes(files_.write(result, store_->champions()));
      store_->save_measured(*job_, result);
      measured_ = true;
    };
    if (settings_->deadline) {
      hooks.has_time_for = [this, limit = TimeLimit(*settings_->deadline, from.totals.episodes > 0),
                            before = workers_.played()](std::int64_t episodes) mutable {
        return limit.allows(episodes, workers_.played() - before);
      };
    }
    return hooks;
  }

  // A champion that has been measured stays until its successor has been measured too.
  void write_chosen(const std::vector<Member>& members) {
    saver_.flush();
    const std::vector<Member> earlier = store_->champions();
    const auto same = [](const Member& a, const Member& b) { return a.genome == b.genome; };
    if (!store_->result() &&
        !std::equal(members.begin(), members.end(), earlier.begin(), earlier.end(), same)) {
      add_notes(files_.write_unmeasured(members, earlier));
      store_->save_chosen(members);
    }
  }

  // The error that has stopped the run matters more than any here, and the journal holds all that
  // it would fold.
  void save_what_was_played(Journal& journal) {
    try {
      journal.flush();
      saver_.flush();
      journal.fold();
    } catch (const std::exception&) {
      return;
    }
  }

  void add_notes(const Names& notes) {
    Names& all = run_->notes_;
    std::copy_if(notes.begin(), notes.end(), std::back_inserter(all), [&](const std::string& note) {
      return std::find(all.begin(), all.end(), note) == all.end();
    });
  }

  Run* run_;
  const Job* job_;
  RunWriter* store_;
  const Settings* settings_;
  RunFiles files_;
  GameLog log_;
  Workers workers_;
  std::optional<RepeatCheck> check_;
  bool mended_ = false;    // whether the game now plays episodes that the log has as failed
  bool measured_ = false;  // whether this command has written scores

  BackgroundSaver saver_;
};

RunResult Run::finish(const Settings& settings) {
  if (!finished()) {
    return Session(*this, settings).play();
  }
  RunResult result = store_->result().value();
  notes_ = RunFiles(folder_, job_, store_->rules_version()).restore(result);
  if (const std::optional<std::string> notice = store_->other_rules_notice(job_)) {
    notes_.push_back(*notice);
  }
  return result;
}

}  // namespace brood
