// SQLite, by way of SQLiteCpp, with each failure told in the user's terms and naming the file.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "evolve/project/store/write_failure.hpp"

namespace brood {

class Database {
 public:
  enum class Access : std::uint8_t { read, write };

  struct Blob {
    std::string_view bytes;
  };
  using Values = std::initializer_list<std::variant<std::int64_t, double, std::string, Blob>>;
  using Row = SQLite::Statement;

  /// To write, it makes the file if there is none.
  Database(const std::filesystem::path& path, Access access);
  /// One that is in memory while it is small, and leaves no file behind.
  static Database temporary() { return {"", Access::write}; }

  /// The statement is prepared once, however often it is run. It must not be run again from within
  /// `visit`.
  void each_row(const std::string& sql, Values values,
                const std::function<void(Row&)>& visit) const;
  void run(const std::string& sql, Values values = {}) const {
    each_row(sql, values, [](Row&) {});
  }
  /// Throws InputError unless there is exactly one.
  void one_row(const std::string& sql, const std::function<void(Row&)>& visit) const;
  /// These give the first column of that row.
  [[nodiscard]] std::int64_t whole(const std::string& sql) const;
  [[nodiscard]] std::string text(const std::string& sql) const;

  /// All that `write` does is kept, or none of it.
  void transaction(const std::function<void()>& write);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  [[noreturn]] void throw_for(const SQLite::Exception& error) const;

  std::string name_;
  std::unique_ptr<SQLite::Database> connection_;
  mutable std::map<std::string, SQLite::Statement> statements_;
};

}  // namespace brood
