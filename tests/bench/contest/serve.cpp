#include "tests/bench/contest/serve.hpp"

#include <fmt/format.h>

#include <iostream>
#include <iterator>
#include <sstream>

#include "tests/bench/contest/cube.hpp"

namespace brood::contest {

Genome serve(const GeneSet& genes, const PeerLoss& loss) {
  std::vector<std::string> axes;
  for (const Axis& axis : axes_of(genes)) {
    axes.push_back(
        fmt::format(R"({{"values":{},"ordered":{},"baseline":{},"needs":{},"needed":{}}})",
                    axis.values, axis.ordered, axis.baseline,
                    axis.needs ? std::to_string(*axis.needs) : "null", axis.needed));
  }
  std::cout << fmt::format("[{}]", fmt::join(axes, ",")) << std::endl;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::int64_t first = 0;
    std::int64_t episodes = 0;
    words >> first >> episodes;
    const std::vector<double> point(std::istream_iterator<double>(words), {});
    if (point.size() != axes.size()) {
      throw std::invalid_argument("expected a number for each axis in: " + line);
    }
    Genome genome = genome_at(genes, point);
    if (episodes == 0) {
      return genome;
    }
    std::cout << fmt::to_string(loss(genome, first, episodes)) << std::endl;
  }
  throw std::invalid_argument("the peer gave no answer");
}

}  // namespace brood::contest
