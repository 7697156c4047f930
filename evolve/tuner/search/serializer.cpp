#include "evolve/tuner/search/serializer.hpp"

#include <stdexcept>

namespace brood {

void Serializer::expect(bool fits) {
  if (!fits) {
    throw std::runtime_error("the stored search does not fit the job's genes");
  }
}

Node Serializer::real_node(double value) {
  if (std::isnan(value)) {
    return "nan";
  }
  return std::isinf(value) ? Node(value > 0 ? "inf" : "-inf") : Node(value);
}

double Serializer::real_in(const Node& node) {
  return node.kind() == Node::Kind::text ? std::stod(node.text()) : node.number();
}

void Serializer::visit(RunningStats& stats) {
  Serializer& state = *this;
  state("count", stats.count);
  state("sum", stats.sum);
  state("squares", stats.squares);
  state("cubes", stats.cubes);
  state("least", stats.least);
  state("most", stats.most);
  state("binary", stats.binary);
}

void Serializer::visit(SumOfSquares& sum) {
  (*this)("squares", sum.squares);
  (*this)("freedom", sum.freedom);
}

void Serializer::visit(SharedGenome& genome) {
  Genome values = genome ? *genome : Genome();
  (*this)("values", values);
  if (loaded_ != nullptr) {
    genome = shared(std::move(values));
  }
}

void Serializer::visit(EpisodeRequest& request) {
  Serializer& state = *this;
  visit(request.genome);
  state("level", request.scenario.level);
  state("seed", request.scenario.seed);
  state("player", request.scenario.player);
  state("player_traits", request.scenario.player_traits);
  state("candidate", request.candidate);
}

}  // namespace brood
