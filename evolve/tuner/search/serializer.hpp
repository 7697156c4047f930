// Saving and loading a search's state by name.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/statistics/running_stats.hpp"
#include "evolve/tuner/statistics/sum_of_squares.hpp"
#include "support/document/node.hpp"

namespace brood {

/// A type's one `serialize(Serializer&)` names each part of its state, and serves both to save and
/// to load. A part may be a number, a list of parts, or anything that has a `serialize` itself.
/// Loading throws if a name is missing or a list has the wrong length.
class Serializer {
 public:
  template <class Value>
  static Node save(Value& value) {
    if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, Node>) {
      return value;
    } else if constexpr (std::is_integral_v<Value>) {
      return static_cast<std::int64_t>(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
      return real_node(value);
    } else if constexpr (is_packed<Value>) {
      return packed(value);
    } else if constexpr (requires { value.end(); }) {
      Node list = Node::list();
      for (auto& item : value) {
        list.push(save(item));
      }
      return list;
    } else {
      Serializer saver(nullptr);
      saver.visit(value);
      return std::move(saver.saved_);
    }
  }

  /// A list that is empty takes the saved length. Any other must have that length already.
  template <class Value>
  static void load(const Node& node, Value& value) {
    if constexpr (std::is_same_v<Value, Node>) {
      value = node;
    } else if constexpr (std::is_same_v<Value, bool>) {
      value = node.boolean();
    } else if constexpr (std::is_integral_v<Value>) {
      value = static_cast<Value>(node.whole());
    } else if constexpr (std::is_floating_point_v<Value>) {
      value = real_in(node);
    } else if constexpr (is_packed<Value>) {
      Value saved;
      unpack(node, saved);
      expect(value.empty() || value.size() == saved.size());
      value = std::move(saved);
    } else if constexpr (requires { value.end(); }) {
      if constexpr (requires { value.resize(0); } &&
                    std::is_default_constructible_v<std::decay_t<decltype(*value.begin())>>) {
        value.resize(value.empty() ? node.items().size() : value.size());
      }
      expect(node.items().size() == value.size());
      auto saved = node.items().begin();
      for (auto& item : value) {
        load(*saved++, item);
      }
    } else {
      Serializer(&node).visit(value);
    }
  }

  template <class Value>
  void operator()(std::string_view name, Value& value) {
    if (loaded_ != nullptr) {
      load(loaded_->at(name), value);
    } else {
      saved_.add(name, save(value));
    }
  }

  /// For a list whose length varies. Each item is loaded over a copy of `blank`.
  template <class List>
  void operator()(std::string_view name, List& list, const typename List::value_type& blank) {
    if (loaded_ != nullptr) {
      list.assign(is_packed<List> ? 0 : loaded_->at(name).items().size(), blank);
    }
    (*this)(name, list);
  }

  [[nodiscard]] bool loading() const { return loaded_ != nullptr; }

  /// Throws unless a condition holds of what has been loaded. A run may come from anyone.
  static void expect(bool fits);

 private:
  explicit Serializer(const Node* loaded) : loaded_(loaded) {}

  /// Genomes and lists of reals are most of a state. Each is one text of whole numbers, in which a
  /// real is its bits, since a node for each number would take twenty times the memory.
  template <class Value>
  static constexpr bool is_packed =
      std::is_same_v<Value, Genome> || std::is_same_v<Value, std::vector<double>>;
  static Node packed(const Genome& values);
  static Node packed(const std::vector<double>& values);
  static void unpack(const Node& node, Genome& values);
  static void unpack(const Node& node, std::vector<double>& values);

  /// JSON has no infinity or NaN, so those are saved as text.
  static Node real_node(double value);
  static double real_in(const Node& node);

  template <class Value>
  void visit(Value& value) {
    value.serialize(*this);
  }
  void visit(RunningStats& stats);
  void visit(SumOfSquares& sum);
  void visit(SharedGenome& genome);
  void visit(EpisodeRequest& request);

  const Node* loaded_;  // null while it saves
  Node saved_ = Node::table();
};

}  // namespace brood
