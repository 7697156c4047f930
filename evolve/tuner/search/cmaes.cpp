// Active CMA-ES, with the rates of Hansen's tutorial (arXiv:1604.00772).
//
// Children are drawn as centre + y, where y is normal with covariance C. With w for each child's
// weight by rank, which is negative for the worse half, and p for the evolution path:
//
//     centre ← centre + Σ max(w, 0) y
//     C      ← (1 - c₁ - cμ Σ w) C + c₁ p pᵀ + cμ Σ w y yᵀ
//
// The step size is kept inside C, and a Cholesky factor takes the place of C's root, which saves an
// eigendecomposition. No sigma falls far below a gene's step, so that a whole number never freezes.
#include "evolve/tuner/search/cmaes.hpp"

#include <Eigen/Cholesky>
#include <cmath>

namespace brood {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int most_doublings = 5;

/// The constants for `count` children in `size` dimensions.
struct Rates {
  Rates(double size, Index count) : weights(count) {
    for (Index rank = 0; rank < count; ++rank) {
      weights[rank] = std::log(static_cast<double>(count + 1) / static_cast<double>(2 * rank + 2));
    }
    auto good = weights.head(count / 2);
    auto bad = weights.tail(count - count / 2);
    parents = good.sum() * good.sum() / good.squaredNorm();
    step_path = (parents + 2) / (size + parents + 5);
    damping = 1 + step_path + 2 * std::max(std::sqrt((parents - 1) / (size + 1)) - 1, 0.0);
    shape_path = (4 + parents / size) / (size + 4 + 2 * parents / size);
    rank_one = 2 / ((size + 1.3) * (size + 1.3) + parents);
    rank_many = std::min(1 - rank_one,
                         2 * (parents - 1.75 + 1 / parents) / ((size + 2) * (size + 2) + parents));
    const double outcasts = bad.sum() * bad.sum() / bad.squaredNorm();
    good /= good.sum();
    bad *= std::min({1 + rank_one / rank_many, 1 + 2 * outcasts / (parents + 2),
                     (1 - rank_one - rank_many) / (size * rank_many)}) /
           -bad.sum();
  }

  VectorXd weights;  // by rank; the worse half's are negative
  double parents;    // in effect
  double step_path;
  double damping;
  double shape_path;
  double rank_one;
  double rank_many;
};

template <class Dense>
std::span<double> span_of(Dense& dense) {
  return {dense.data(), static_cast<std::size_t>(dense.size())};
}

class Cmaes final : public SearchDistribution {
 public:
  explicit Cmaes(const GeneSpace& space)
      : space_(&space),
        size_(std::ssize(space.numbers())),
        centre_(size_),
        step_path_(size_),
        shape_path_(size_),
        covariance_(size_, size_) {}

  void reset(const Numbers& centre, const Numbers& sigmas) override {
    step_path_.setZero();
    shape_path_.setZero();
    covariance_.setZero();
    for (Index i = 0; i < size_; ++i) {
      centre_[i] = centre[i];
      covariance_(i, i) = sigmas[i] * sigmas[i];
    }
  }

  // Each restart doubles the population, to see past more of a rugged landscape.
  [[nodiscard]] std::size_t population(std::size_t scheduled, bool noiseless,
                                       int restarts) const override {
    const auto pairs =
        static_cast<std::size_t>(2.5 + 1.5 * std::log(static_cast<double>(size_) + 2));
    return std::max(2 * pairs << std::min(restarts, most_doublings), noiseless ? 0 : scheduled);
  }

  std::vector<Numbers> draw(std::size_t count, Random& random) override {
    normals_.resize(size_, static_cast<Index>(count));
    for (double& normal : span_of(normals_)) {
      normal = bell_curve(random);
    }
    Eigen::LLT<MatrixXd> factor(covariance_);
    if (factor.info() != Eigen::Success) {  // rounding has flattened it
      covariance_.diagonal() *= 1 + 1e-6;
      factor.compute(covariance_);
    }
    root_ = factor.matrixL();
    steps_ = root_.lazyProduct(normals_);
    std::vector<Numbers> children(count, centre());
    for (Index child = 0; child < steps_.cols(); ++child) {
      for (Index i = 0; i < size_; ++i) {
        children[child][i] += steps_(i, child);
      }
    }
    return children;
  }

  void learn(const Ranking& ranking) override {
    if (size_ == 0) {
      return;
    }
    const auto size = static_cast<double>(size_);
    const Rates rates(size, steps_.cols());
    const VectorXd before = centre_;
    MatrixXd weighted = steps_;
    for (Index rank = 0; rank < steps_.cols(); ++rank) {
      const auto child = static_cast<Index>(ranking.order[rank]);
      const double weight = rates.weights[rank];
      centre_ += std::max(weight, 0.0) * steps_.col(child);
      weighted.col(child) *=
          weight > 0 ? weight : weight * size / (normals_.col(child).squaredNorm() + 1e-12);
    }

    // The paths follow the step that was really taken. Pushing at a limit would lengthen them for
    // ever.
    space_->confine(span_of(centre_), sigmas());
    const VectorXd step = centre_ - before;
    VectorXd normal = step;
    for (Index i = 0; i < size_; ++i) {
      normal[i] = (step[i] - root_.row(i).head(i).dot(normal.head(i))) / root_(i, i);
    }

    const auto renewed = [&](double rate) { return std::sqrt(rate * (2 - rate) * rates.parents); };
    step_path_ = (1 - rates.step_path) * step_path_ + renewed(rates.step_path) * normal;
    const double stride =
        step_path_.norm() / (std::sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size)));
    const bool steady = stride < 1.4 + 2 / (size + 1);
    shape_path_ =
        (1 - rates.shape_path) * shape_path_ + (steady ? renewed(rates.shape_path) : 0) * step;

    covariance_ *= 1 - rates.rank_one - rates.rank_many * rates.weights.sum();
    covariance_ += rates.rank_one * shape_path_.lazyProduct(shape_path_.transpose());
    covariance_ += rates.rank_many * weighted.lazyProduct(steps_.transpose());
    const double growth = std::exp(std::min(rates.step_path / rates.damping * (stride - 1), 1.0));
    covariance_ *= growth * growth;
    shape_path_ *= growth;
    limit_sigmas();
  }

  [[nodiscard]] Numbers centre() const override { return {centre_.begin(), centre_.end()}; }

  [[nodiscard]] Numbers sigmas() const override {
    Numbers sigmas(size_);
    for (Index i = 0; i < size_; ++i) {
      sigmas[i] = std::sqrt(covariance_(i, i));
    }
    return sigmas;
  }

  void serialize(Serializer& state) override {
    const auto save_or_load = [&](std::string_view name, std::span<double> numbers) {
      state(name, numbers);
    };
    save_or_load("centre", span_of(centre_));
    save_or_load("step_path", span_of(step_path_));
    save_or_load("shape_path", span_of(shape_path_));
    save_or_load("covariance", span_of(covariance_));
  }

 private:
  /// Neither change can spoil a covariance: one scales an axis, and the other adds noise along it.
  void limit_sigmas() {
    for (Index i = 0; i < size_; ++i) {
      const GeneSpace::Number& number = space_->numbers()[i];
      const double scale = std::min(widest_sigma(number) / std::sqrt(covariance_(i, i)), 1.0);
      covariance_.row(i) *= scale;
      covariance_.col(i) *= scale;
      shape_path_[i] *= scale;
      const double narrowest = narrowest_sigma(number, centre_[i]);
      covariance_(i, i) = std::max(covariance_(i, i), narrowest * narrowest);
    }
  }

  const GeneSpace* space_;
  Index size_;
  VectorXd centre_;
  VectorXd step_path_;
  VectorXd shape_path_;
  MatrixXd covariance_;  // the step size is in it
  MatrixXd root_;        // its Cholesky factor
  MatrixXd normals_;     // of the last draw, a child to a column
  MatrixXd steps_;
};

}  // namespace

std::unique_ptr<SearchDistribution> cmaes_distribution(const GeneSpace& space) {
  return std::make_unique<Cmaes>(space);
}

}  // namespace brood
