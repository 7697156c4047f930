// Looking into a run's store.
#pragma once

#include "evolve/project/store/database.hpp"
#include "support/names.hpp"

namespace brood::test {

/// Runs one statement on a store, and gives the first value that it finds, or nothing but an empty
/// text.
inline std::string sql(const std::filesystem::path& store, const std::string& statement) {
  Names values;
  Database(store, Database::Access::write).each_row(statement, {}, [&](Database::Row& row) {
    values.push_back(row.getColumn(0).getString());
  });
  return values.empty() ? "" : values[0];
}

/// The episodes of the search that a run has saved so far. The run may not have begun.
inline std::int64_t episodes_saved(const std::filesystem::path& run) {
  return std::filesystem::exists(run / "run.db")
             ? std::stoll(sql(run / "run.db", "SELECT coalesce(max(episodes), 0) FROM generations"))
             : 0;
}

}  // namespace brood::test
