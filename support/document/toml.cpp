#include "support/document/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <map>

#include "support/document/json.hpp"
#include "support/lines.hpp"

namespace brood {
namespace {

using PlaceOf = std::function<Place(const toml::source_region&)>;

Node node_of(const toml::node& source, const PlaceOf& place_of);

Node table_of(const toml::table& table, const PlaceOf& place_of) {
  std::vector<const toml::key*> keys;
  for (const auto& [key, member] : table) {
    keys.push_back(&key);
  }
  std::sort(keys.begin(), keys.end(), [](const toml::key* a, const toml::key* b) {
    return a->source().begin < b->source().begin;
  });
  Node node = Node::table();
  std::map<std::string, std::size_t> places;
  for (const toml::key* key : keys) {
    const Node& member = node.add(key->str(), node_of(table.at(key->str()), place_of));
    // A config's keys match in any letter case, so two that differ only in that are one key.
    const auto [first, is_new] = places.emplace(lower_case(member.key()), places.size());
    if (!is_new) {
      throw member.repeats(node.members()[first->second]);
    }
  }
  return node;
}

Node node_of(const toml::node& source, const PlaceOf& place_of) {
  Node node;
  if (const toml::table* table = source.as_table()) {
    node = table_of(*table, place_of);
  } else if (const toml::array* array = source.as_array()) {
    node = Node::list();
    for (const toml::node& item : *array) {
      node.push(node_of(item, place_of));
    }
  } else if (source.is_string()) {
    node = source.ref<std::string>();
  } else if (source.is_integer()) {
    node = source.ref<std::int64_t>();
  } else if (source.is_floating_point()) {
    node = source.ref<double>();
  } else if (source.is_boolean()) {
    node = source.ref<bool>();
  } else {
    throw InputError(place_of(source.source()), "no key takes a date or a time");
  }
  node.set_place(place_of(source.source()));
  return node;
}

/// A syntax error ends with `hint`, unless a backslash is at fault.
Node parse(std::string_view text, const PlaceOf& place_of, const char* hint = "") {
  try {
    return node_of(toml::parse(text), place_of);
  } catch (const toml::parse_error& error) {
    const std::string cause(error.description());
    throw InputError(place_of(error.source()),
                     "this is not valid TOML in UTF-8: " + cause +
                         (cause.find("escape sequence") != std::string::npos ||
                                  cause.find("unicode scalar sequence") != std::string::npos
                              ? R"(; in double quotes, write a path with / or with each \ doubled)"
                              : hint));
  }
}

}  // namespace

void expect_few_dots(std::string_view text, const std::string& file) {
  constexpr int most_dots = 4096;
  for (Lines lines(text); const auto line = lines.next();) {
    if (std::count(line->begin(), line->end(), '.') > most_dots) {
      throw InputError({file, lines.number()}, "this line is over the limit of 4,096 dots");
    }
  }
}

std::string toml_key(const std::string& name) {
  const auto is_bare = [](unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_' || letter == '-');
  };
  return std::all_of(name.begin(), name.end(), is_bare) ? name : compact_json_text(name);
}

Node parse_toml(std::string_view text, const std::string& file) {
  expect_few_dots(text, file);
  Node root = parse(text, [&](const toml::source_region& region) {
    return Place{file, static_cast<int>(region.begin.line)};
  });
  root.set_place({file});
  return root;
}

Node parse_toml_value(std::string_view text, const std::string& source) {
  expect_few_dots(text, source);
  const auto place_of = [&](const toml::source_region&) { return Place{source}; };
  try {
    return parse("value = " + std::string(text), place_of,
                 "; within a list or a table, text needs quotes that the shell leaves on, as in "
                 "'world.levels=[\"a.txt\"]'")
        .at("value");
  } catch (const InputError&) {
    if (text.empty() || text.find_first_of("[{\"'") == 0) {
      throw;
    }
  }
  // TOML wants a digit on each side of a point, but people type .5 and 5. too.
  const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
  double number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const bool is_number = error == std::errc() && end == digits.data() + digits.size() &&
                         digits.find('.') != std::string_view::npos;
  Node bare = is_number ? Node(number) : Node(text);
  bare.set_place({source});
  return bare;
}

}  // namespace brood
