#include "evolve/backends/cluster/worker_rank.hpp"

#include <array>
#include <utility>

#include "evolve/project/job/job_record.hpp"
#include "evolve/project/run/evaluators.hpp"

namespace brood {
namespace {

Job job_in(Message& parcel) {
  JobRecord record{parcel.take(), {}};
  while (!parcel.spent()) {
    record.levels.push_back(parcel.take());
  }
  return job_in_record(record, "the job from rank 0");
}

/// The metrics, and then the further readings: their slots, their values and each one's name.
Message parcel_of(const Results& results) {
  std::vector<std::size_t> slots;
  std::vector<double> values;
  Names names;
  for (std::size_t slot = 0; slot < results.candidates() * results.episodes(); ++slot) {
    for (const auto& [metric, value] :
         results.further(slot / results.episodes(), slot % results.episodes())) {
      slots.push_back(slot);
      values.push_back(value);
      names.push_back(metric);
    }
  }
  Message parcel(Topic::played);
  parcel.put(results.values()).put(slots).put(values);
  for (const std::string& name : names) {
    parcel.put(name);
  }
  return parcel;
}

class Follower {
 public:
  explicit Follower(int threads) : threads_(threads) {}

  Message answer(Message request) {
    try {
      Message parcel = request.topic() == Topic::job ? take_job(request) : play(request);
      parcel.put(std::exchange(printed_, {}));
      for (const std::string& failure : std::exchange(failures_, {})) {
        parcel.put(failure);
      }
      return parcel;
    } catch (const Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      return Message(Topic::trouble)
          .put(error.what() + (failures_.empty() ? "" : "\n" + failures_.back()));
    }
  }

 private:
  Message take_job(Message& request) {
    job_ = job_in(request);
    evaluator_ = evaluator_for(job_, stages_.emplace(job_), {threads_}, log_);
    return Message(Topic::ready).put(std::array{threads_}).put(probe(job_, *evaluator_));
  }

  Message play(Message& request) {
    const auto scenarios = request.take<std::vector<Scenario>>();
    std::vector<Genome> candidates;
    while (!request.spent()) {
      candidates.push_back(request.take<Genome>());
    }
    return parcel_of(evaluator_->play(candidates, scenarios));
  }

  int threads_;
  std::string printed_;
  Names failures_;
  GameLog log_{[this](std::string_view text) { printed_ += text; },
               [this](const std::string& text) { failures_.push_back(text); }};
  Job job_;
  std::optional<PreparedLevels> stages_;
  std::unique_ptr<Evaluator> evaluator_;
};

}  // namespace

void follow(Post& post, int threads) {
  Follower follower(threads);
  for (Message request(await_letter(post).bytes); request.topic() != Topic::stop;
       request = Message(await_letter(post).bytes)) {
    post.send(0, follower.answer(request).bytes());
  }
  post.close();
}

std::vector<double> probe(const Job& job, Evaluator& evaluator) {
  for (const Scenario scenario : job.plan.smoke_test_scenarios().slice(0, smoke_test_seeds)) {
    const Results results =
        evaluator.play(std::array{job.genes().baseline()}, std::array{scenario});
    if (!failed(results.values())) {
      return {results.values().begin(), results.values().end()};
    }
  }
  throw std::runtime_error(
      "the game failed its trial episode; it must be in the same folder on every machine");
}

Results take_results(Message& answer, Results results) {
  const auto metrics = answer.take<std::vector<double>>();
  if (metrics.size() != results.values().size()) {
    throw std::runtime_error("a rank has answered for other episodes");
  }
  std::copy(metrics.begin(), metrics.end(), results.at(0, 0).data());
  const auto slots = answer.take<std::vector<std::size_t>>();
  const auto values = answer.take<std::vector<double>>();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    results.add_further(slots[i] / results.episodes(), slots[i] % results.episodes(),
                        {answer.take(), values.at(i)});
  }
  return results;
}

void pass_on_notes(int rank, Message& answer, GameLog& log) {
  log.output(answer.take());
  while (!answer.spent()) {
    log.failure("on rank " + std::to_string(rank) + ", " + answer.take());
  }
}

}  // namespace brood
