#include "viewer/library/run_reader.hpp"

#include <iterator>

#include "evolve/project/store/run_folder.hpp"

namespace brood::viewer {

bool RunReader::refresh() {
  const std::filesystem::path path = folder_ / store_file;
  Stamp stamp;  // a store of format 1 that is being written changes only in its write-ahead log
  for (const std::string& file : {path.string(), path.string() + "-wal"}) {
    std::error_code if_missing;
    stamp.emplace_back(std::filesystem::file_size(file, if_missing),
                       std::filesystem::last_write_time(file, if_missing));
  }
  if (std::exchange(stamp_, stamp) == stamp) {
    return false;
  }
  // In the reverse of the order in which they are written, so that none is ahead of the next.
  const RunStore store(path);
  finished_ = store.finished();
  result_ = store.result();
  std::vector<GenerationBest> fresh =
      store.bests_after(generations_.empty() ? 0 : generations_.back().generation);
  std::move(fresh.begin(), fresh.end(), std::back_inserter(generations_));
  return true;
}

}  // namespace brood::viewer
