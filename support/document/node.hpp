#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/input_error.hpp"
#include "support/names.hpp"

namespace brood {

/// A value of a TOML or JSON document that remembers where it was written. The readers throw an
/// InputError that names that place when it is not of the kind asked for.
class Node {
 public:
  enum class Kind : std::uint8_t { null, boolean, whole, real, text, list, table };

  Node() = default;
  Node(bool value) : kind_(Kind::boolean), whole_(value ? 1 : 0) {}
  Node(int value) : kind_(Kind::whole), whole_(value) {}
  Node(std::int64_t value) : kind_(Kind::whole), whole_(value) {}
  Node(double value) : kind_(Kind::real), real_(value) {}
  Node(std::string value) : kind_(Kind::text), text_(std::move(value)) {}
  Node(std::string_view value) : Node(std::string(value)) {}
  Node(const char* value) : Node(std::string(value)) {}

  static Node list();
  static Node list(const Names& texts);
  static Node table(std::initializer_list<std::pair<std::string_view, Node>> members = {});

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_table() const { return kind_ == Kind::table; }
  /// Whether it is whole or real, and finite.
  [[nodiscard]] bool is_number() const;
  /// Its key in its table; an item of a list has the list's.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] const Place& place() const { return place_; }
  void set_place(Place place) { place_ = std::move(place); }

  [[nodiscard]] bool boolean() const;
  /// A real with no fraction, such as 1e5, counts as whole.
  [[nodiscard]] std::int64_t whole(std::int64_t min = INT64_MIN,
                                   std::int64_t max = INT64_MAX) const;
  /// Whole or real, and finite.
  [[nodiscard]] double number() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::vector<Node>& items() const;
  /// The items of a list, or else this alone.
  [[nodiscard]] std::vector<Node> one_or_many() const {
    return kind_ == Kind::list ? children_ : std::vector{*this};
  }
  [[nodiscard]] const std::vector<Node>& members() const;

  /// Where its text stands among `known`, in any letter case.
  [[nodiscard]] std::size_t choice(const Names& known, std::string_view what) const;

  /// The member with this very key, or else the first whose key differs only in letter case. Null
  /// if there is neither.
  [[nodiscard]] const Node* find(std::string_view key) const;
  [[nodiscard]] const Node& at(std::string_view key) const;

  /// Throws at the first member whose key is not `known`, and suggests the nearest. It also throws
  /// if two members stand for the same known key.
  void allow_only(const Names& known, std::string_view what = "key") const;

  /// Adds an item to a list.
  Node& push(Node item);
  /// Adds a member to a table. Throws if it already has that very key.
  Node& add(std::string_view key, Node member);
  /// The same, for a reader of large tables, which calls `expect_distinct_keys` once when it has
  /// added all.
  Node& append(std::string_view key, Node member);
  /// Throws at the first member that repeats an earlier one's very key.
  void expect_distinct_keys() const;
  /// Adds or replaces the member at a dotted path, making the tables on the way.
  void set(std::string_view path, Node member);
  /// The same by the keys of the path, which may themselves hold dots.
  void set_nested(std::span<const std::string> path, Node member);
  /// Removes the member with this very key, if there is one.
  void erase(std::string_view key);

  /// The error for a member that repeats the `first` of its table.
  [[nodiscard]] InputError repeats(const Node& first) const;
  /// "<key> is <value>; expected <expected>", at its place.
  [[nodiscard]] InputError wrong(const std::string& expected) const;

 private:
  void set_key(std::string_view key);
  [[nodiscard]] std::string shown() const;

  Kind kind_ = Kind::null;
  std::int64_t whole_ = 0;
  double real_ = 0;
  std::string text_;
  std::vector<Node> children_;
  std::string key_;
  Place place_;
};

}  // namespace brood
