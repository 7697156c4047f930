// The files that a command writes where the user tells it to.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "evolve/cli/commands.hpp"
#include "evolve/output/export/own_output.hpp"
#include "support/files.hpp"

namespace brood::cli {

/// Make it before the command reads anything, so that it learns the command's inputs.
class Outputs {
 public:
  /// `arguments` must outlive it.
  explicit Outputs(const Arguments& arguments) : arguments_(&arguments) {}

  /// Throws InputError if the file is a run's own, an input or another output; or, without
  /// `--force`, if writing it would lose what Brood did not write. With no `kind`, only the same
  /// bytes are replaced.
  void add(const std::filesystem::path& path, std::optional<OutputKind> kind, std::string content);

  /// Throws as `add` would, so that a command need not work in vain.
  void expect_free(const std::filesystem::path& path, OutputKind kind) {
    add(path, kind, "");
    outputs_.pop_back();
  }

  /// Writes all that were added. Nothing is written before this.
  void write_quietly() const;
  /// The same, and says so.
  void write() const;

 private:
  struct Output {
    std::filesystem::path path;
    std::string content;
    bool keeps_old = false;  // a copy of the file that it replaces
  };

  const Arguments* arguments_;
  FilesRead inputs_;
  std::vector<Output> outputs_;
};

}  // namespace brood::cli
