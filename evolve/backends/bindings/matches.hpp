// The values in data files that a gene's `file` and `at` lead to.
#pragma once

#include <map>
#include <memory>

#include "evolve/backends/bindings/bindings.hpp"

namespace brood {

struct DataMatch {
  std::size_t file = 0;
  Slot slot;
  Names words;       // that tell it from the setting's other matches; none if it is the only one
  int decimals = 0;  // the most that any match of its path has
};

/// Reads each file once, and lets no place be matched twice.
class Matcher {
 public:
  /// `access` and `notes` must outlive it.
  Matcher(const DataAccess& access, Names& notes);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  ~Matcher();

  /// Those of the setting of the gene with that `name`. Throws InputError if a path leads to no
  /// value of the kind that the gene needs.
  std::vector<DataMatch> matches_of(const std::string& name, const Node& setting,
                                    const std::string& level, const std::string& rung);

  /// Such as "data/monsters.csv:4".
  [[nodiscard]] std::string where(const DataMatch& match) const;
  /// Each with its path and bytes, and with the path that the config gives as its name.
  [[nodiscard]] std::vector<BoundFile> files() const;

 private:
  struct File;
  class PathWalk;

  File& file_at(const Node& setting, const std::string& given);

  const DataAccess* access_;
  Names* notes_;
  std::vector<std::unique_ptr<File>> files_;
};

/// Whether a setting's `file` or `at` holds that placeholder, such as {level}.
bool mentions(const Node& setting, std::string_view placeholder);

}  // namespace brood
