#include "evolve/tuner/search/islands/correlations.hpp"

#include <cmath>
#include <numeric>

namespace brood {
namespace {

/// More could not be learnt in any usual budget, and neither could the weights of a network.
constexpr std::size_t most_correlated = 64;

/// Over the first `count` numbers of each.
double dot_of(const Numbers& one, const Numbers& other, std::size_t count) {
  return std::inner_product(one.begin(), one.begin() + static_cast<std::ptrdiff_t>(count),
                            other.begin(), 0.0);
}

}  // namespace

Correlations::Correlations(const GeneSpace& space) {
  for (std::size_t number = 0; number < space.numbers().size(); ++number) {
    if (space.numbers()[number].gene->kind != TraitKind::weights &&
        numbers_.size() < most_correlated) {
      numbers_.push_back(number);
      root_.emplace_back(numbers_.size()).back() = 1;
    }
  }
}

Numbers Correlations::correlated(Numbers deviates) const {
  Numbers own;
  own.reserve(numbers_.size());
  for (const std::size_t number : numbers_) {
    own.push_back(deviates[number]);
    deviates[number] = dot_of(root_[own.size() - 1], own, own.size());
  }
  return deviates;
}

void Correlations::learn(const std::vector<Numbers>& mutations, const std::vector<double>& weights,
                         const Numbers& path, double reliability) {
  const auto entries = static_cast<double>((numbers_.size() + 4) * (numbers_.size() + 4));
  const double rank_one = 2 / entries;
  const double rank_many = reliability * std::min(28 / entries, 0.2);
  const double fading = 0.005 * (1.02 - reliability);
  std::vector<Numbers> covariance = root_;
  for (std::size_t row = 0; row < numbers_.size(); ++row) {
    for (std::size_t column = 0; column <= row; ++column) {
      const std::size_t a = numbers_[row];
      const std::size_t b = numbers_[column];
      double selected = 0;
      for (std::size_t pair = 0; pair < mutations.size(); ++pair) {
        selected +=
            (weights[2 * pair] + weights[2 * pair + 1]) * mutations[pair][a] * mutations[pair][b];
      }
      covariance[row][column] = (1 - rank_one - (row == column ? 0 : fading)) *
                                    dot_of(root_[row], root_[column], column + 1) +
                                rank_one * path[a] * path[b] + rank_many * selected;
    }
  }
  factor(covariance);
}

// Negative weights could leave no variance in some direction, so a pivot is at most halved.
void Correlations::factor(const std::vector<Numbers>& covariance) {
  constexpr double least_pivot = 1e-4;
  for (std::size_t row = 0; row < root_.size(); ++row) {
    Numbers& own = root_[row];
    for (std::size_t column = 0; column < row; ++column) {
      own[column] =
          (covariance[row][column] - dot_of(own, root_[column], column)) / root_[column][column];
    }
    own[row] = std::sqrt(std::max(
        {covariance[row][row] - dot_of(own, own, row), own[row] * own[row] / 2, least_pivot}));
  }
  for (Numbers& row : root_) {
    const double length = std::sqrt(dot_of(row, row, row.size()));
    for (double& entry : row) {
      entry /= length;
    }
  }
}

}  // namespace brood
