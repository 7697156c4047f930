#include "evolve/project/store/database.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <stdexcept>

#include "support/input_error.hpp"

namespace brood {
namespace {

constexpr int patience = 5000;  // ms to wait for a reader to finish

struct Binder {
  sqlite3_stmt* statement;
  int place;

  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, place, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, place, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, place, text.data(), text.size(), nullptr, SQLITE_UTF8);
  }
};

}  // namespace

Database::Database(const std::filesystem::path& path, Access access)
    : name_(path.string()), handle_(nullptr, sqlite3_close) {
  sqlite3* handle = nullptr;
  // A relative path that begins with "file:" would be taken for a URI.
  const int status = sqlite3_open_v2(
      std::filesystem::absolute(path).c_str(), &handle,
      access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
      nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, patience);
  // A store may come from anyone, so none of its own SQL is run.
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(handle, feature, 0, nullptr);
  }
  // Or closing a store that was found damaged would write its log into it.
  sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Database::Statement Database::prepare(std::string_view sql) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr));
  return {*this, statement};
}

bool Database::try_to(const char* sql) const noexcept {
  sqlite3_busy_timeout(handle_.get(), 0);
  const int status = sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr);
  sqlite3_busy_timeout(handle_.get(), patience);
  return status == SQLITE_OK;
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) {
    return;
  }
  const std::string cause = sqlite3_errmsg(handle_.get());
  if (status == SQLITE_NOTADB || status == SQLITE_CORRUPT || status == SQLITE_ERROR) {
    throw InputError({name_}, "this is not a run's store, or it is damaged: " + cause);
  }
  if (status == SQLITE_FULL || status == SQLITE_IOERR) {
    throw WriteFailure(name_ + ": " + cause,
                       "if the disk is full, make room, and brood resume goes on from the last "
                       "generation that was saved");
  }
  if (sqlite3_extended_errcode(handle_.get()) == SQLITE_READONLY_ROLLBACK) {
    throw std::runtime_error(name_ + ": its writer was killed while saving; brood resume mends it");
  }
  if (status == SQLITE_CONSTRAINT) {  // a folder's lock does not reach other machines
    throw InputError({name_}, "another Brood is working on this run");
  }
  if (status == SQLITE_READONLY ||
      (status == SQLITE_CANTOPEN && sqlite3_system_errno(handle_.get()) != ENOENT)) {
    throw WriteFailure(name_ + ": cannot write here",
                       "copy the run to a folder that you can write to");
  }
  throw std::runtime_error(name_ + ": " + cause);
}

Database::Statement::Statement(const Database& database, sqlite3_stmt* handle)
    : database_(&database), handle_(handle, sqlite3_finalize) {}

std::vector<Database::Row> Database::Statement::run(std::initializer_list<Value> parameters) {
  sqlite3_stmt* const statement = handle_.get();
  sqlite3_reset(statement);
  int place = 0;
  for (const Value& value : parameters) {
    database_->check(std::visit(Binder{statement, ++place}, value));
  }
  std::vector<Row> rows;
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const unsigned char* const text = sqlite3_column_text(statement, column);
      row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
    }
  }
  database_->check(status);
  return rows;
}

}  // namespace brood
