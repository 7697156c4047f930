#include "evolve/store/run_folder.hpp"

#include "sim/support/input_error.hpp"

namespace brood {
namespace fs = std::filesystem;

void expect_run(const fs::path& path) {
  if (!fs::exists(path)) {
    throw InputError({path.string()}, "there is no such run");
  }
  if (!fs::is_regular_file(path / store_file)) {
    throw InputError({path.string()},
                     "this is not a run: expected a folder that holds " + std::string(store_file));
  }
}

fs::path file_of_run(const fs::path& path, std::string_view name) {
  if (!fs::is_directory(path)) {
    return path;
  }
  if (!fs::exists(path / name)) {
    expect_run(path);
    throw InputError({path.string()},
                     "this run has no " + std::string(name) + " yet; brood resume finishes it");
  }
  return path / name;
}

}  // namespace brood
