#include "evolve/project/store/stored_advice.hpp"

#include "evolve/project/store/stored_lists.hpp"

namespace brood {
namespace {

Node stored_alternative(const Alternative& alternative) {
  return Node::table({{"genome", numbers_node(alternative.genome)},
                      {"estimates", list_of(alternative.estimates, stored_estimate)}});
}

Alternative alternative_from(const Node& node) {
  return {genome_from(node.at("genome")), each_of(node.at("estimates"), estimate_from)};
}

Node stored_shortfall(const Shortfall& shortfall) {
  return Node::table({{"constraint", static_cast<int>(shortfall.constraint)},
                      {"cause", cause_names()[static_cast<std::size_t>(shortfall.cause)]},
                      {"genes", Node::list(shortfall.genes)},
                      {"values", numbers_node(shortfall.values)},
                      {"rival", static_cast<int>(shortfall.rival)}});
}

Shortfall shortfall_from(const Node& node) {
  return {static_cast<std::size_t>(node.at("constraint").whole(0, INT32_MAX)),
          static_cast<Shortfall::Cause>(node.at("cause").choice(cause_names(), "cause")),
          each_of(node.at("genes"), [](const Node& gene) { return gene.text(); }),
          genome_from(node.at("values")),
          static_cast<std::size_t>(node.at("rival").whole(0, INT32_MAX))};
}

}  // namespace

Node stored_advice(const Advice& advice) {
  return Node::table({{"alternatives", list_of(advice.alternatives, stored_alternative)},
                      {"shortfalls", list_of(advice.shortfalls, stored_shortfall)}});
}

Advice advice_from(const Node& node) {
  return {each_of(node.at("alternatives"), alternative_from),
          each_of(node.at("shortfalls"), shortfall_from)};
}

}  // namespace brood
