#include "evolve/project/job/linear_expression.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

namespace brood {
namespace {

constexpr std::size_t longest_constraint = 20'000;
constexpr int deepest_brackets = 32;

LinearExpression plus(LinearExpression sum, const LinearExpression& more, double factor) {
  sum.constant += factor * more.constant;
  for (const auto& [variable, weight] : more.weights) {
    sum.weights[variable] += factor * weight;
  }
  return sum;
}

/// By recursive descent.
class RelationParser {
 public:
  RelationParser(const Node& node, std::function<std::size_t(const std::string&)> variable)
      : node_(&node), variable_(std::move(variable)), rest_(node.text()) {}

  std::vector<LinearRelation> chain() {
    std::vector<LinearRelation> relations;
    for (LinearExpression left = sum(0); relations.empty() || !take_end();) {
      const Sign sign = comparison();
      const LinearExpression right = sum(0);
      relations.push_back({sign.turned ? plus(right, left, -1) : plus(left, right, -1), sign.kind});
      left = right;
    }
    return relations;
  }

 private:
  struct Sign {
    std::string_view text;
    LinearRelation::Kind kind;
    bool turned = false;
  };

  [[nodiscard]] InputError fault(const std::string& cause) const {
    return {node_->place(), "the constraint " + quoted_text(node_->text()) + " " + cause};
  }

  [[nodiscard]] InputError expected(const std::string& what) const {
    return fault((rest_.empty() ? "ends too soon" : "has " + quoted_text(rest_)) + "; expected " +
                 what);
  }

  bool take(std::string_view token) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const bool found = rest_.starts_with(token);
    rest_.remove_prefix(found ? token.size() : 0);
    return found;
  }

  bool take_end() { return take("") && rest_.empty(); }

  Sign comparison() {
    using Kind = LinearRelation::Kind;
    for (const Sign& sign :
         {Sign{"<=", Kind::at_most}, Sign{">=", Kind::at_most, true}, Sign{"<", Kind::below},
          Sign{">", Kind::below, true}, Sign{"==", Kind::equal}, Sign{"=", Kind::equal},
          Sign{"≤", Kind::at_most}, Sign{"≥", Kind::at_most, true}}) {
      if (take(sign.text)) {
        return sign;
      }
    }
    throw expected("one of + - * / <= < == >= >");
  }

  LinearExpression sum(int depth) {
    LinearExpression total = product(depth);
    for (bool adds = take("+"); adds || take("-"); adds = take("+")) {
      total = plus(std::move(total), product(depth), adds ? 1 : -1);
    }
    return total;
  }

  LinearExpression product(int depth) {
    LinearExpression total = factor(depth);
    for (bool times = take("*"); times || take("/"); times = take("*")) {
      LinearExpression other = factor(depth);
      if (times && total.weights.empty()) {
        std::swap(total, other);
      }
      if (!other.weights.empty()) {
        throw fault("is not linear; a gene may only be multiplied or divided by a number");
      }
      if (!times && other.constant == 0) {
        throw fault("divides by zero");
      }
      total = plus({}, total, times ? other.constant : 1 / other.constant);
    }
    return total;
  }

  LinearExpression factor(int depth) {
    if (depth > deepest_brackets) {
      throw fault("nests past the limit of " + std::to_string(deepest_brackets) + " deep");
    }
    if (const bool negative = take("-"); negative || take("+")) {
      return plus({}, factor(depth + 1), negative ? -1 : 1);
    }
    if (take("(")) {
      const LinearExpression inner = sum(depth + 1);
      return take(")") ? inner : throw expected("a closing bracket");
    }
    if (rest_.find_first_of("0123456789.") == 0) {
      double value = 0;
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
      if (error != std::errc{}) {
        throw expected("a number");
      }
      rest_.remove_prefix(end - rest_.data());
      return {value};
    }
    return {0, {{variable_(name()), 1}}};
  }

  std::string name() {
    const bool quoted = take("`");
    const std::size_t end = quoted ? rest_.find('`')
                                   : std::min({rest_.find_first_of(" \t\r\n+-*/()<>=!`,^&|"),
                                               rest_.find("≤"), rest_.find("≥"), rest_.size()});
    if (end == 0 || end == std::string_view::npos) {
      throw expected(quoted ? "a name and a closing backtick" : "a gene or a number");
    }
    std::string text(rest_.substr(0, end));
    rest_.remove_prefix(end + (quoted ? 1 : 0));
    return text;
  }

  const Node* node_;
  std::function<std::size_t(const std::string&)> variable_;
  std::string_view rest_;
};

}  // namespace

std::vector<LinearRelation> parse_relations(
    const Node& text, const std::function<std::size_t(const std::string&)>& variable) {
  if (text.kind() != Node::Kind::text || text.text().size() > longest_constraint) {
    throw text.wrong("a text of at most 20,000 bytes, such as \"min_range + 8 <= max_range\"");
  }
  return RelationParser(text, variable).chain();
}

}  // namespace brood
