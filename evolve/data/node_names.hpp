#pragma once

#include <unordered_map>

#include "evolve/data/data_tree.hpp"
#include "support/names.hpp"

namespace brood {

/// Names the nodes of a tree. An item of a list, or one of several with the same key, goes by its
/// name or id if that tells it from the rest, so that it is still found when the file is reordered.
class NodeNames {
 public:
  using Index = DataNode::Index;

  /// `tree` must outlive it.
  explicit NodeNames(const DataTree& tree) : tree_(&tree) {}

  /// A word for each step from the root to the node. No other node has the same words.
  Names words(Index node);
  /// A path that leads to that node alone.
  std::string path(Index node);

 private:
  struct Name {
    std::string word;
    std::string step;
  };

  const Name& name_of(Index node);
  void name_children(Index parent);

  const DataTree* tree_;
  std::unordered_map<Index, Name> names_;
};

}  // namespace brood
