#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/model/ids.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/record.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace fieldpost {

using RowId = std::int64_t;

// The store could not be read or written. No partial write remains, so a retry is safe.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Blob {
  std::string bytes;
};

// One connection to an SQLite file, for one thread. User input is passed only as bound parameters.
class Database {
 public:
  // Opens an empty in-memory database.
  Database();
  Database(const std::filesystem::path& file, bool should_create);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  void execute_script(const std::string& sql);

  template <class... Values>
  void execute_sql(const char* sql, const Values&... values) {
    Statement statement(*this, sql, values...);
    statement.step_row();
  }

  // Returns the rows of `sql` with `values` bound. `Row` is a scalar, or a record with its members in column order.
  template <class Row, class... Values>
  std::vector<Row> query_all(const char* sql, const Values&... values) {
    Statement statement(*this, sql, values...);
    std::vector<Row> rows;
    while (statement.step_row()) {
      if constexpr (Record<Row>) {
        rows.emplace_back().visit_members([&](auto&... members) { (statement.read_column(members), ...); });
      } else {
        statement.read_column(rows.emplace_back());
      }
    }
    return rows;
  }

  template <class Row, class... Values>
  std::optional<Row> query_first(const char* sql, const Values&... values) {
    std::vector<Row> rows = query_all<Row>(sql, values...);
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
  }

  RowId get_last_row_id() const;

  // Replaces the in-memory database `schema` with the last committed state of `file`. The disk that
  // holds `file` may be full or read-only.
  void import_file(const std::filesystem::path& file, const char* schema = "main");
  // Returns the database in SQLite's file format.
  std::string serialize();

 protected:
  // Each of these functions closes the current connection and opens a new one.
  void open_file(const std::filesystem::path& file, bool should_create);
  void open_memory();
  // `image` is a result of serialize(), and is opened read-only.
  void open_image(std::string image);

 private:
  friend class Savepoint;
  friend class Transaction;

  class Statement {
   public:
    template <class... Values>
    Statement(Database& database, const char* sql, const Values&... values)
        : database_(database), handle_(database.prepare_statement(sql)) {
      (bind_value(values), ...);
    }
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;
    ~Statement();

    bool step_row();
    void read_column(std::int64_t& output);
    void read_column(std::string& output);
    void read_column(Blob& output) { read_column(output.bytes); }
    void read_column(int& output) { output = static_cast<int>(read_integer()); }
    void read_column(PlayerId& output) { output = static_cast<PlayerId>(read_integer()); }
    void read_column(Time& output) { output = Time(Duration(read_integer())); }
    // Reads an enumerator name into `output`. An unknown name yields the first enumerator.
    template <NamedEnum T>
    void read_column(T& output) {
      std::string text;
      read_column(text);
      output = parse_enum<T>(text).value_or(T());
    }

   private:
    void bind_value(std::int64_t number);
    void bind_value(std::string_view text);
    void bind_value(const Blob& blob);
    void bind_value(NamedEnum auto value) { bind_value(get_enum_names(value).at(std::to_underlying(value))); }
    void bind_value(PlayerId player_id) { bind_value(static_cast<std::int64_t>(player_id)); }
    void bind_value(Time time) { bind_value(time.time_since_epoch().count()); }
    std::int64_t read_integer();

    Database& database_;
    sqlite3_stmt* handle_;
    int bound_parameter_count_ = 0;
    int column_index_ = 0;
  };

  void open_connection(const std::string& name, int flags, const char* vfs = nullptr);
  void close_connection();
  void open_without_locks(const std::filesystem::path& file);
  void copy_pages_from(Database& source, const char* schema);
  sqlite3_stmt* prepare_statement(const char* sql);
  void check_result(int code) const;

  std::string name_;
  sqlite3* handle_ = nullptr;
  std::map<std::string, sqlite3_stmt*, std::less<>> statement_cache_;
  std::string image_;
  // Set from a Savepoint's failed rollback until the enclosing Transaction ends.
  bool has_failed_rollback_ = false;
};

// Rolls back on destruction unless `commit` was called.
class Transaction {
 public:
  enum class Access { read, write };
  explicit Transaction(Database& database, Access access = Access::write);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool is_open_ = true;
};

// Rolls back, on destruction, the changes that the open transaction has made since construction.
class Savepoint {
 public:
  explicit Savepoint(Database& database);
  Savepoint(const Savepoint&) = delete;
  Savepoint& operator=(const Savepoint&) = delete;
  ~Savepoint();

 private:
  Database& database_;
};

}  // namespace fieldpost
