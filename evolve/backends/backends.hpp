#pragma once

#include <span>

#include "evolve/backends/common/backend.hpp"

namespace brood {

struct BackendKind {
  std::string_view name;  // the key at the top of a config that chooses it
  /// It also sets the plan's genes and its numbers of levels, and adds what the user should be told
  /// to `notes`.
  std::shared_ptr<Backend> (*read)(const BackendConfig& config, Plan& plan, Names& notes);
};

std::span<const BackendKind> all_backends();

}  // namespace brood
