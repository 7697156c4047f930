#include "evolve/tuner/model/least_squares.hpp"

#include <Eigen/SparseCholesky>
#include <algorithm>

namespace brood {
namespace {

/// Whole steps usually end it in a few, but may go round. So the later ones search their line.
constexpr int whole_steps = 8;
constexpr int most_steps = 40;

/// The derivative rises along the step, so bisection finds where it is 0.
double best_share(std::span<const SquaresRow> rows, std::span<const double> sums,
                  std::span<const double> step) {
  std::vector<double> rates;
  rates.reserve(rows.size());
  for (const SquaresRow& row : rows) {
    rates.push_back(row.sum_at(step));
  }
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < 30; ++halving) {
    const double share = (low + high) / 2;
    double derivative = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      derivative +=
          rows[i].weight * rates[i] * rows[i].interval.excess_of(sums[i] + share * rates[i]);
    }
    (derivative > 0 ? high : low) = share;
  }
  return high;
}

/// The normal matrix with a place for each two numbers that share a row. With a gene for each
/// level, few do.
Eigen::SparseMatrix<double> pattern_of(std::span<const SquaresRow> rows, Eigen::Index size) {
  std::vector<Eigen::Triplet<double>> places;
  for (const SquaresRow& row : rows) {
    for (const LinearTerm& one : row.terms) {
      for (const LinearTerm& other : row.terms) {
        places.emplace_back(other.number, one.number, 0);
      }
    }
  }
  Eigen::SparseMatrix<double> pattern(size, size);
  pattern.setFromTriplets(places.begin(), places.end());
  return pattern;
}

}  // namespace

double SquaresRow::sum_at(std::span<const double> numbers) const {
  double sum = 0;
  for (const auto& [number, factor] : terms) {
    sum += factor * numbers[number];
  }
  return sum;
}

std::vector<double> solve_least_squares(std::span<const SquaresRow> rows,
                                        std::vector<double> start) {
  const auto size = static_cast<Eigen::Index>(start.size());
  Eigen::Map<Eigen::VectorXd> numbers(start.data(), size);
  Eigen::SparseMatrix<double> normal = pattern_of(rows, size);
  Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> cholesky;
  cholesky.analyzePattern(normal);
  Eigen::VectorXd step(size);
  std::vector<double> sums(rows.size());
  for (int count = 0; count < most_steps && size > 0; ++count) {
    normal.coeffs().setZero();
    step.setZero();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto& [terms, interval, weight] = rows[i];
      sums[i] = rows[i].sum_at(start);
      const double excess = interval.excess_of(sums[i]);
      if (excess == 0 && interval.low < interval.high) {
        continue;
      }
      for (const LinearTerm& one : terms) {
        step(one.number) -= weight * excess * one.weight;
        for (const LinearTerm& other : terms) {
          normal.coeffRef(other.number, one.number) += weight * one.weight * other.weight;
        }
      }
    }
    const Eigen::VectorXd gradient = step;
    cholesky.factorize(normal);
    step = cholesky.solve(gradient);
    if (!(step.dot(gradient) > 1e-9)) {
      break;
    }
    numbers +=
        (count < whole_steps ? 1 : best_share(rows, sums, {step.data(), start.size()})) * step;
  }
  return start;
}

}  // namespace brood
