// A search's state as rows of numbers, from which it is saved and restored.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "evolve/tuner/search/search.hpp"

namespace brood {

[[noreturn]] inline void refuse_state() {
  throw std::runtime_error("the stored search does not fit the job's genes");
}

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
      refuse_state();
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

/// For a state whose length varies: each row goes after its length.
template <class Row>
void append_row(SearchState& state, const Row& row) {
  state.push_back(static_cast<double>(row.size()));
  state.insert(state.end(), row.begin(), row.end());
}

/// Reads back what `append_row` wrote.
class StateRows {
 public:
  explicit StateRows(std::span<const double> state) : rest_(state) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  /// Throws unless there is a row, and it has the `length` if one is given.
  template <class Number = double>
  std::vector<Number> next(std::optional<std::size_t> length = std::nullopt) {
    if (rest_.empty() || !(rest_[0] >= 0 && rest_[0] < static_cast<double>(rest_.size()))) {
      refuse_state();
    }
    const std::span<const double> row = rest_.subspan(1, static_cast<std::size_t>(rest_[0]));
    if (length.value_or(row.size()) != row.size()) {
      refuse_state();
    }
    rest_ = rest_.subspan(1 + row.size());
    return {row.begin(), row.end()};
  }

 private:
  std::span<const double> rest_;
};

}  // namespace brood
