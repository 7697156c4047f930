// A search's state as rows of numbers of fixed lengths, from which it is saved and restored.
#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

#include "evolve/search/search.hpp"

namespace brood {

class StateParts {
 public:
  void add(std::span<double> row) { rows_.push_back(row); }
  void add(double& number) { add({&number, 1}); }

  [[nodiscard]] SearchState saved() const {
    SearchState state;
    for (const std::span<double> row : rows_) {
      state.insert(state.end(), row.begin(), row.end());
    }
    return state;
  }

  void restore(std::span<const double> state) const {
    if (state.size() != saved().size()) {
      throw std::runtime_error("the stored search does not fit the job's genes");
    }
    for (const std::span<double> row : rows_) {
      std::copy_n(state.begin(), row.size(), row.begin());
      state = state.subspan(row.size());
    }
  }

 private:
  std::vector<std::span<double>> rows_;
};

/// A genome in a form that a state can hold.
class KeptGenome {
 public:
  explicit KeptGenome(const Genome& genome) : values_(genome.begin(), genome.end()) {}

  /// It keeps its place in memory.
  void set(const Genome& genome) { std::copy(genome.begin(), genome.end(), values_.begin()); }
  [[nodiscard]] Genome get() const {
    Genome genome(values_.size());
    std::transform(values_.begin(), values_.end(), genome.begin(),
                   [](double value) { return static_cast<std::int32_t>(value); });
    return genome;
  }
  void join(StateParts& parts) { parts.add(values_); }

 private:
  std::vector<double> values_;
};

}  // namespace brood
