#include "evolve/tuner/search/serializer.hpp"

#include <fmt/format.h>

#include <bit>
#include <sstream>
#include <stdexcept>

namespace brood {
namespace {

template <class Whole>
std::vector<Whole> wholes_in(const Node& node) {
  std::istringstream text(node.text());
  std::vector<Whole> values;
  for (Whole value = 0; text >> value;) {
    values.push_back(value);
  }
  Serializer::expect(text.eof());
  return values;
}

}  // namespace

void Serializer::expect(bool fits) {
  if (!fits) {
    throw std::runtime_error("the stored search does not fit the job's genes");
  }
}

Node Serializer::packed(const Genome& values) { return fmt::to_string(fmt::join(values, " ")); }

Node Serializer::packed(const std::vector<double>& values) {
  std::vector<std::int64_t> bits(values.size());
  std::transform(values.begin(), values.end(), bits.begin(),
                 [](double value) { return std::bit_cast<std::int64_t>(value); });
  return fmt::to_string(fmt::join(bits, " "));
}

void Serializer::unpack(const Node& node, Genome& values) {
  values = wholes_in<std::int32_t>(node);
}

void Serializer::unpack(const Node& node, std::vector<double>& values) {
  for (const std::int64_t bits : wholes_in<std::int64_t>(node)) {
    values.push_back(std::bit_cast<double>(bits));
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
  state("sides", request.scenario.sides);
  state("candidate", request.candidate);
}

}  // namespace brood
