// The little of SQLite that the run store needs. Every failure throws, naming the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace brood {

enum class Access : std::uint8_t { read, write };

/// The disk has refused. Its message goes on to say how a run that has begun is saved.
struct WriteFailure : std::runtime_error {
  WriteFailure(const std::string& why, const std::string& advice)
      : std::runtime_error(why + "; " + advice), cause(why) {}

  std::string cause;
};

class Database {
 public:
  using Value = std::variant<std::int64_t, double, std::string_view>;
  using Row = std::vector<std::string>;

  /// Prepared once, to be run many times. It must not outlive its database.
  class Statement {
   public:
    /// Gives the rows that it finds, each value as text.
    std::vector<Row> run(std::initializer_list<Value> parameters = {});

   private:
    friend Database;
    Statement(const Database& database, sqlite3_stmt* handle);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  };

  /// To write, it makes the file if there is none.
  Database(const std::filesystem::path& path, Access access);

  [[nodiscard]] Statement prepare(std::string_view sql) const;
  std::vector<Row> run(std::string_view sql, std::initializer_list<Value> parameters = {}) const {
    return prepare(sql).run(parameters);
  }

  /// All that `write` does is kept, or none of it.
  template <class Write>
  void transaction(const Write& write) {
    run("BEGIN IMMEDIATE");
    try {
      write();
      run("COMMIT");
    } catch (...) {
      try_to("ROLLBACK");
      throw;
    }
  }

  /// For tidying up, where a failure does no harm. It waits for no one.
  bool try_to(const char* sql) const noexcept;

 private:
  void check(int status) const;

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace brood
