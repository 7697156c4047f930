// The commands that Brood suggests when a run has ended.
#pragma once

#include "evolve/project/store/run_store.hpp"

namespace brood {

struct Step {
  std::string label;  // such as "Export it"
  std::string command;
  std::string note = {};
};
using Steps = std::vector<Step>;

class NextSteps {
 public:
  /// The job and the result must outlive it. `program` and `folder` are as the user gave them.
  NextSteps(const Job& job, const RunResult& result, std::string program,
            const std::filesystem::path& folder, std::optional<Invocation> invocation);

  /// What to do about a miss or a doubt, with the likeliest first. None if the goal is met.
  [[nodiscard]] Steps remedies() const;
  /// To take a member into the game, check it there and watch it. With none, it is for them all or,
  /// where only one will do, for the first that has not missed.
  [[nodiscard]] Steps uses(const Member* member = nullptr) const;
  /// To search or to study for longer, where the remedies do not say so.
  [[nodiscard]] Steps extensions() const;
  /// The second of those alone.
  [[nodiscard]] Steps study() const;
  [[nodiscard]] Step report() const { return {"Read why", command({{"report", folder_}})}; }

 private:
  [[nodiscard]] std::string command(std::initializer_list<Names> parts) const;
  /// The words that name the config, with its settings and any `change` to those. None if they are
  /// not known.
  [[nodiscard]] Names config_words(const std::string& change = "") const;
  [[nodiscard]] Step search_on(std::int64_t times) const;
  [[nodiscard]] Steps settling() const;
  [[nodiscard]] Steps breeding_again(const std::string& change, const std::string& note) const;
  [[nodiscard]] bool applies_whole() const;

  const Job* job_;
  const RunResult* result_;
  std::string program_;
  std::string folder_;
  std::optional<Invocation> invocation_;
};

}  // namespace brood
