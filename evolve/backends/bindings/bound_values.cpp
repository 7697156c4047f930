#include "evolve/backends/bindings/bound_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/document/json.hpp"

namespace brood {
namespace {

/// The most decimals that leave a gene with numbers of this size within its nine digits.
int decimals_that_fit(double size) {
  return size > 0 ? std::clamp(8 - static_cast<int>(std::floor(std::log10(size))), 0, 36) : 3;
}

bool is_real(const Node* node) { return node != nullptr && node->kind() == Node::Kind::real; }

Node number_node(double value, bool is_whole) {
  return is_whole && std::abs(value) < 1e18 ? Node(static_cast<std::int64_t>(value)) : Node(value);
}

class Declaration {
 public:
  Declaration(BoundGene gene, const Matcher& matcher, bool as_it_is, Names& notes)
      : gene_(std::move(gene)), matcher_(&matcher), as_it_is_(as_it_is), notes_(&notes) {}

  Node make() && {
    const std::optional<Node> given =
        find("default") != nullptr ? std::optional(*find("default")) : std::nullopt;
    if (find("probabilities") != nullptr) {
      throw InputError(gene_.setting.place(),
                       "probabilities cannot be bound to a file; bind each share as a number, and "
                       "keep their sum by constraints");
    }
    if (find("scale") != nullptr) {
      declare_scale();
    } else if (find("choices") != nullptr) {
      declare_choices();
    } else if (find("range") != nullptr) {
      declare_range();
    } else {
      declare_bounds();
    }
    if (given && given->is_number() && find("default")->is_number() &&
        given->number() != find("default")->number() && !as_it_is_) {
      notes_->push_back(
          fmt::format("the baseline of {} is {}, as its file has it, and not its default of {}",
                      gene_.name, find("default")->number(), given->number()));
    }
    return std::move(gene_.setting);
  }

 private:
  [[nodiscard]] const Node* find(std::string_view key) const { return gene_.setting.find(key); }
  [[nodiscard]] const DataMatch& present() const { return gene_.matches[gene_.present]; }
  static double number_in(const DataMatch& match) { return match.slot.number().value().value; }

  void set(std::string_view key, Node value) {
    value.set_place(gene_.setting.place());
    gene_.setting.set(key, std::move(value));
  }
  void set_number(std::string_view key, double value, bool is_whole) {
    set(key, number_node(value, is_whole));
  }
  Node take(std::string_view key) {
    Node taken = gene_.setting.at(key);
    gene_.setting.erase(taken.key());
    return taken;
  }

  void refuse_outside_range(const DataMatch& match, const std::string& what) const {
    if (!as_it_is_) {
      throw InputError(gene_.setting.place(),
                       fmt::format("{} holds {}, which is outside {} of {}", matcher_->where(match),
                                   quoted_text(match.slot.text), what, gene_.name));
    }
  }

  void declare_scale() {
    const Node scale = take("scale");
    scale.allow_only({"min", "max", "step"}, "key of scale");
    for (const std::string_view key : {"min", "max", "choices", "range", "default"}) {
      if (const Node* const other = find(key)) {
        throw InputError(
            other->place(),
            fmt::format("{} has a scale, so it takes no {} beside that", gene_.name, key));
      }
    }
    if (scale.at("min").number() > 1 || scale.at("max").number() < 1) {
      throw scale.wrong("a min and a max with 1 between them, which is the values as they are");
    }
    for (const Node& member : scale.members()) {
      set(lower_case(member.key()), member.number());
    }
    set("default", 1.0);
    set("scales", true);
  }

  /// A match's value, of the kind of a choice.
  static Node as_choice(const DataMatch& match, const Node& choice) {
    if (choice.is_number()) {
      const double number = number_in(match);
      return number_node(number, number == std::floor(number));
    }
    return choice.kind() == Node::Kind::boolean ? Node(match.slot.flag().value())
                                                : Node(match.slot.text);
  }

  void declare_choices() {
    Node choices = *find("choices");
    const Node first = choices.items().empty() ? Node("") : choices.items()[0];
    for (const Node& choice : choices.items()) {
      expect_writable(choice);
    }
    for (const DataMatch& match : gene_.matches) {
      const Node value = as_choice(match, first);
      const auto is_value = [&](const Node& choice) {
        return choice.is_number() && value.is_number()
                   ? choice.number() == value.number()
                   : compact_json_text(choice) == compact_json_text(value);
      };
      if (std::none_of(choices.items().begin(), choices.items().end(), is_value)) {
        refuse_outside_range(match, "the choices");
        choices.push(value);
      }
    }
    set("choices", choices);
    set("default", as_choice(present(), first));
  }

  void expect_writable(const Node& choice) const {
    for (const DataMatch& match : gene_.matches) {
      if (choice.kind() == Node::Kind::text && choice.text() != match.slot.text &&
          !match.slot.bytes_for(choice.text())) {
        throw choice.wrong("text that " + matcher_->where(match) +
                           " can hold; an INI value holds any text only if it stands in quotes");
      }
    }
  }

  /// Whole bounds give a whole grid, even if the file's value lies between two of its steps.
  void declare_bounds() {
    const double min = gene_.setting.at("min").number();
    const double max = gene_.setting.at("max").number();
    const auto fitted = [&](const DataMatch& match) {
      return rounded_to(
          number_in(match),
          decimals_that_fit(std::max({std::abs(min), std::abs(max), std::abs(number_in(match))})));
    };
    const bool is_whole = !is_real(find("min")) && !is_real(find("max")) && !is_real(find("step"));
    if (is_whole && find("step") == nullptr) {
      set("step", 1);
    }
    for (const DataMatch& match : gene_.matches) {
      const double value = fitted(match);
      if (min <= max && (value < find("min")->number() || value > find("max")->number())) {
        refuse_outside_range(match, fmt::format("the range {} to {}", min, max));
        set_number(value < min ? "min" : "max", value, is_whole && value == std::floor(value));
        set("log", false);
      }
    }
    set_number("default", fitted(present()), is_whole && all_whole());
  }

  [[nodiscard]] bool all_whole() const {
    return std::all_of(gene_.matches.begin(), gene_.matches.end(), [](const DataMatch& match) {
      return number_in(match) == std::floor(number_in(match));
    });
  }

  /// How far the range reaches on each side of a value.
  static double reach_of(const Node& range, double value) {
    range.allow_only({"percent", "by"}, "key of range");
    if (range.members().size() != 1 || range.members()[0].number() <= 0) {
      throw range.wrong("{ percent = 30 } or { by = 5 }, with a number above 0");
    }
    return range.members()[0].number() * (range.find("by") != nullptr ? 1 : std::abs(value) / 100);
  }

  // Its steps are counted from the present value. Any min or max cuts it short.
  void declare_range() {
    const Node range = take("range");
    const double exact = number_in(present());
    double low = exact;
    double high = exact;
    int decimals = is_real(find("min")) || is_real(find("max")) ? 2 : 0;
    for (const DataMatch& match : gene_.matches) {
      low = std::min(low, number_in(match) - reach_of(range, number_in(match)));
      high = std::max(high, number_in(match) + reach_of(range, number_in(match)));
      decimals = std::max(decimals, match.decimals);
    }
    low = find("min") != nullptr ? std::clamp(find("min")->number(), low, exact) : low;
    high = find("max") != nullptr ? std::clamp(find("max")->number(), exact, high) : high;
    const int finest = decimals_that_fit(std::max(std::abs(low), std::abs(high)));
    const double value = rounded_to(exact, finest);
    const Node* const given = find("step");
    // The last digits of a float, as in 0.65000004, are no grid. A range has 10,000 steps at most.
    const int useful = std::min({decimals, finest, std::max(decimals_that_fit(high - low) - 5, 1)});
    const double step = given != nullptr ? given->number() : times_power_of_ten(1, -useful);
    const double anchor = given != nullptr || high == low ? value : rounded_to(value, useful);
    if (step <= 0) {
      throw given->wrong("a number above 0 for " + gene_.name);
    }
    const bool is_whole = (given != nullptr ? !is_real(given) : decimals == 0) && all_whole();
    const auto within = [&](double gap) {
      return step * std::floor(std::max(gap, 0.0) / step + 1e-6);
    };
    if (within(value - low) + within(high - value) == 0 && !as_it_is_) {
      notes_->push_back(fmt::format(
          "{} stays pinned at {}, since {}", gene_.name, present().slot.text,
          exact == 0
              ? "no percentage of zero moves it"
              : fmt::format("its range holds no step of {}; widen that, or give a finer step",
                            step)));
    }
    set_number("min", std::min(rounded_to(anchor - within(anchor - low), finest), value), is_whole);
    set_number("max", std::max(rounded_to(anchor + within(high - anchor), finest), value),
               is_whole);
    set_number("step", step, is_whole);
    set_number("default", value, is_whole);
  }

  BoundGene gene_;
  const Matcher* matcher_;
  bool as_it_is_;
  Names* notes_;
};

}  // namespace

Node declaration_of(BoundGene gene, const Matcher& matcher, bool as_it_is, Names& notes) {
  return Declaration(std::move(gene), matcher, as_it_is, notes).make();
}

}  // namespace brood
