#include "tests/support/folders.hpp"

#include "support/files.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace fs = std::filesystem;

std::optional<fs::path> public_maps() {
  const fs::path maps = source_folder.parent_path() / "shared" / "maps";
  if (fs::exists(maps / "expected.tsv")) {
    return maps;
  }
  WARN("SKIPPED: the public levels are not in " << maps);
  return std::nullopt;
}

std::string text_of(const fs::path& file) { return read_file(file, 64 * mebibyte); }

fs::path Scratch::write(std::string_view name, std::string_view text) const {
  make_folder((path() / name).parent_path());
  write_file(path() / name, text);
  return path() / name;
}

}  // namespace brood::test
