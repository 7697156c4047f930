#include "evolve/project/store/database.hpp"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <fstream>

#include "support/input_error.hpp"

namespace brood {
namespace {

constexpr int lock_patience = 5000;  // ms to wait for another program

struct Binder {
  SQLite::Statement* statement;
  int index;

  void operator()(const auto& value) const { statement->bind(index, value); }
  void operator()(Database::Blob blob) const {
    statement->bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }
};

/// SQLite deletes a file that the end of a rollback journal names, wherever that is. A run may come
/// from anyone, and no journal of Brood's names one.
void expect_plain_journal(const std::filesystem::path& store) {
  constexpr std::string_view after_a_name = "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7";
  std::ifstream journal(store.string() + "-journal", std::ios::binary);
  std::string end(after_a_name.size(), '\0');
  if (journal.seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end)) &&
      end == after_a_name) {
    throw InputError({store.string()}, "this run's store is damaged: its journal is not Brood's");
  }
}

}  // namespace

Database::Database(const std::filesystem::path& path, Access access)
    : name_(path.empty() ? "a temporary file" : path.string()) {
  expect_plain_journal(path);
  try {
    // A relative path that begins with "file:" would be taken for a URI. Even a reader asks to
    // write, so that it can undo a save that was killed halfway.
    connection_ = std::make_unique<SQLite::Database>(
        path.empty() ? "" : std::filesystem::absolute(path).string(),
        SQLite::OPEN_READWRITE | (access == Access::write ? SQLite::OPEN_CREATE : 0),
        lock_patience);
    connection_->exec(access == Access::read ? "PRAGMA query_only = ON" : "");
  } catch (const SQLite::Exception& error) {
    throw_for(error);
  }
  // A store may come from anyone, so none of its own SQL is run.
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(connection_->getHandle(), feature, 0, nullptr);
  }
  // A store of format 1 may have a write-ahead log, which must not be written into it if it is
  // found damaged.
  sqlite3_db_config(connection_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::each_row(const std::string& sql, Values values,
                        const std::function<void(Row&)>& visit) const {
  try {
    Row& statement = statements_.try_emplace(sql, *connection_, sql).first->second;
    // One that is left halfway would keep the file locked.
    const std::unique_ptr<Row, int (*)(Row*)> reset(&statement,
                                                    [](Row* left) { return left->tryReset(); });
    int index = 0;
    for (const auto& value : values) {
      std::visit(Binder{&statement, ++index}, value);
    }
    while (statement.executeStep()) {
      visit(statement);
    }
  } catch (const SQLite::Exception& error) {
    throw_for(error);
  }
}

void Database::one_row(const std::string& sql, const std::function<void(Row&)>& visit) const {
  int rows = 0;
  each_row(sql, {}, [&](Row& row) {
    ++rows;
    visit(row);
  });
  if (rows != 1) {
    throw InputError({name_}, "this run's store is damaged: a row is missing");
  }
}

std::int64_t Database::whole(const std::string& sql) const {
  std::int64_t value = 0;
  one_row(sql, [&](Row& row) { value = row.getColumn(0).getInt64(); });
  return value;
}

std::string Database::text(const std::string& sql) const {
  std::string value;
  one_row(sql, [&](Row& row) { value = row.getColumn(0).getString(); });
  return value;
}

void Database::transaction(const std::function<void()>& write) {
  try {
    SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
    write();
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    throw_for(error);
  }
}

void Database::throw_for(const SQLite::Exception& error) const {
  const std::string cause = error.what();
  switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
      throw InputError({name_}, "this is not a run's store, or it is damaged: " + cause);
    case SQLITE_FULL:
    case SQLITE_IOERR:
      throw WriteFailure::of_disk(name_ + ": " + cause);
    case SQLITE_BUSY:
      throw StoreBusy(name_ +
                      ": another program keeps this file locked; close that, and try again");
    case SQLITE_CONSTRAINT:  // a folder's lock does not reach other machines
      throw InputError({name_}, "another Brood is working on this run");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      throw WriteFailure(name_ + ": cannot write here",
                         "copy the run to a folder that you can write to");
    default:
      throw std::runtime_error(name_ + ": " + cause);
  }
}

}  // namespace brood
