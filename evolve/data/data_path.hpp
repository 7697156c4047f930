// Paths to values in a data file, such as units[name=Orc]/hp and */damage.
#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "evolve/data/data_tree.hpp"
#include "support/document/node.hpp"

namespace brood {

struct PathStep {
  /// It picks among repeats or the items of a list: by a member's value, or with no key by index.
  struct Pick {
    std::string key;
    std::string value;

    friend bool operator==(const Pick&, const Pick&) = default;
  };

  std::string key;       // if it is empty, the picks choose among all the children
  bool is_wild = false;  // whether a * in the key stands for any text
  std::vector<Pick> picks = {};

  friend bool operator==(const PathStep&, const PathStep&) = default;
};

struct DataPath {
  /// Throws InputError at its place if it is malformed. `expand` is applied to each key and value,
  /// so what it puts in stays text.
  static DataPath parse(const Node& given,
                        const std::function<std::string(std::string)>& expand = {});

  std::string text;
  Place place;
  std::vector<PathStep> steps;

  [[nodiscard]] bool is_wild() const;
};

/// A key as a step of a path, in quotes if it needs them.
std::string step_text(std::string_view key);

/// Follows paths through a tree. It indexes each table that it passes, so many paths cost little
/// more than one.
class PathFinder {
 public:
  using Index = DataNode::Index;

  /// `tree` must outlive it.
  explicit PathFinder(const DataTree& tree) : tree_(&tree) {}

  /// Those that the first so many `steps` lead to, in the order of the file.
  std::vector<Index> find(const DataPath& path, std::size_t steps);
  std::vector<Index> find(const DataPath& path) { return find(path, path.steps.size()); }
  /// For a path that leads nowhere: the step at which it ends, and what is there instead.
  InputError dead_end(const DataPath& path);

 private:
  using Lookup = std::unordered_multimap<std::string, Index>;

  std::vector<Index> follow(Index start, const DataPath& path, std::size_t steps);
  std::vector<Index> by_key(Index parent, const PathStep& step);
  std::vector<Index> candidates_for(Index parent, const PathStep& step);
  std::vector<Index> by_step(Index parent, const PathStep& step);
  std::vector<Index> picked(const std::vector<Index>& among, const PathStep::Pick& pick) const;
  Index start_for(const DataPath& path);

  const DataTree* tree_;
  std::unordered_map<Index, Lookup> by_folded_key_;
  /// For each parent and step's key, the nodes among which it picks.
  std::map<std::pair<Index, std::string>, std::vector<Index>> candidates_;
  /// For each parent, step's key and pick's key, the candidates by their folded values.
  std::map<std::tuple<Index, std::string, std::string>, Lookup> by_folded_value_;
};

}  // namespace brood
