#include "daemon/store/database.hpp"

#include <sqlite3.h>

#include <format>
#include <memory>
#include <utility>

#include "daemon/store/checkpoint.hpp"
#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {
namespace {

std::filesystem::path get_wal_path(const std::filesystem::path& file) {
  std::error_code ignored_error;
  // SQLite puts the WAL beside the target of a symbolic link.
  return std::filesystem::weakly_canonical(file, ignored_error) += "-wal";
}

// Returns the modification times of `file` and its WAL. The pair changes with every commit and checkpoint.
auto get_modification_times(const std::filesystem::path& file) {
  std::error_code error;
  return std::pair(std::filesystem::last_write_time(file, error),
                   std::filesystem::last_write_time(get_wal_path(file), error));
}

std::string make_immutable_uri(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char byte : std::filesystem::absolute(file).string())
    uri += byte == '%' ? "%25" : byte == '?' ? "%3F" : byte == '#' ? "%23" : std::string(1, byte);
  return uri + "?immutable=1";
}

}  // namespace

Database::Database() { open_memory(); }

Database::Database(const std::filesystem::path& file, bool should_create) { open_file(file, should_create); }

Database::~Database() { close_connection(); }

void Database::open_connection(const std::string& name, int flags, const char* vfs) {
  close_connection();
  try {
    check_result(sqlite3_open_v2(name.c_str(), &handle_, flags | SQLITE_OPEN_NOMUTEX, vfs));
  } catch (const StoreError&) {
    close_connection();
    throw;
  }
}

void Database::close_connection() {
  for (const auto& statement : std::exchange(statement_cache_, {})) sqlite3_finalize(statement.second);
  sqlite3_close(std::exchange(handle_, nullptr));
}

void Database::open_file(const std::filesystem::path& file, bool should_create) {
  name_ = file.string();
  open_connection(name_, SQLITE_OPEN_READWRITE | (should_create ? SQLITE_OPEN_CREATE : 0));
  sqlite3_busy_timeout(handle_, 60'000);
  install_checkpoint_hook(handle_);
}

void Database::open_memory() {
  open_connection(":memory:", SQLITE_OPEN_READWRITE);
  execute_script("PRAGMA temp_store = MEMORY");
}

void Database::open_image(std::string image) {
  open_memory();
  image_ = std::move(image);
  check_result(sqlite3_deserialize(handle_, "main", reinterpret_cast<unsigned char*>(image_.data()), std::ssize(image_),
                                   std::ssize(image_), SQLITE_DESERIALIZE_READONLY));
}

// Creates no file. With a WAL, exclusive locking mode keeps the WAL index on the heap instead of in
// the -shm file, and the "unix-none" VFS grants the exclusive lock that a read-only file cannot
// get.
void Database::open_without_locks(const std::filesystem::path& file) {
  name_ = file.string();
  std::error_code error;
  if (std::filesystem::file_size(get_wal_path(file), error) == 0 || error)
    return open_connection(make_immutable_uri(file), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  open_connection(name_, SQLITE_OPEN_READONLY, "unix-none");
  check_result(sqlite3_db_config(handle_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
  execute_script("PRAGMA locking_mode = EXCLUSIVE");
}

void Database::copy_pages_from(Database& source, const char* schema) {
  // The read transaction pins one state, and reports a source that cannot be opened.
  const Transaction read_transaction(source, Transaction::Access::read);
  source.execute_script("PRAGMA user_version");
  sqlite3_backup* backup = sqlite3_backup_init(handle_, schema, source.handle_, "main");
  if (backup == nullptr) return check_result(sqlite3_errcode(handle_));
  sqlite3_backup_step(backup, -1);
  check_result(sqlite3_backup_finish(backup));
}

void Database::import_file(const std::filesystem::path& file, const char* schema) {
  name_ = file.string();
  Database source;
  try {
    source.open_file(file, false);
    copy_pages_from(source, schema);
  } catch (const StoreError&) {
    // A running daemon keeps the -shm file, so the open above fails only if there is no writer. A writer may still
    // start during the copy.
    const auto times_before = get_modification_times(file);
    source.open_without_locks(file);
    copy_pages_from(source, schema);
    if (get_modification_times(file) != times_before)
      throw StoreError("The store " + name_ + " changed while it was being read. Try again.");
  }
}

std::string Database::serialize() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(sqlite3_serialize(handle_, "main", &size, 0),
                                                                      sqlite3_free);
  if (!bytes) {
    throw StoreError(
        std::format("The store {} has {} bytes, and cannot be copied in memory. The limit is 2 GB.", name_, size));
  }
  return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

void Database::check_result(int code) const {
  if (has_failed_rollback_) throw StoreError("A dry run could not be rolled back in " + name_ + ".");
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  std::string advice = "Check that it exists, and that you may write to it and to its folder.";
  if (code == SQLITE_FULL || code == SQLITE_IOERR) advice = "Check the disk for room. Nothing is lost.";
  if (code == SQLITE_BUSY) advice = "Another command is keeping it busy. Try again.";
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) advice = "Use “fieldpost restore” on a backup.";
  throw StoreError("The store " + name_ + " failed: " + sqlite3_errmsg(handle_) + ". " + advice);
}

void Database::execute_script(const std::string& sql) {
  check_result(sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

RowId Database::get_last_row_id() const { return sqlite3_last_insert_rowid(handle_); }

sqlite3_stmt* Database::prepare_statement(const char* sql) {
  if (const auto found = statement_cache_.find(std::string_view(sql)); found != statement_cache_.end())
    return found->second;
  sqlite3_stmt* statement = nullptr;
  check_result(sqlite3_prepare_v2(handle_, sql, -1, &statement, nullptr));
  return statement_cache_[sql] = statement;
}

Database::Statement::~Statement() {
  sqlite3_reset(handle_);
  sqlite3_clear_bindings(handle_);
}

bool Database::Statement::step_row() {
  const int code = sqlite3_step(handle_);
  database_.check_result(code);
  column_index_ = 0;
  return code == SQLITE_ROW;
}

void Database::Statement::bind_value(std::int64_t number) {
  database_.check_result(sqlite3_bind_int64(handle_, ++bound_parameter_count_, number));
}

void Database::Statement::bind_value(std::string_view text) {
  // A null pointer would bind NULL instead of an empty string.
  const char* start = text.empty() ? "" : text.data();
  database_.check_result(
      sqlite3_bind_text64(handle_, ++bound_parameter_count_, start, text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Database::Statement::bind_value(const Blob& blob) {
  database_.check_result(
      sqlite3_bind_blob64(handle_, ++bound_parameter_count_, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC));
}

std::int64_t Database::Statement::read_integer() { return sqlite3_column_int64(handle_, column_index_++); }

void Database::Statement::read_column(std::int64_t& output) { output = read_integer(); }

void Database::Statement::read_column(std::string& output) {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_, column_index_));
  const int size = sqlite3_column_bytes(handle_, column_index_++);
  output = bytes == nullptr ? std::string() : std::string(bytes, size);
}

Transaction::Transaction(Database& database, Access access) : database_(database) {
  database_.execute_script(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  database_.has_failed_rollback_ = false;
  try {
    if (is_open_) database_.execute_script("ROLLBACK");
  } catch (const StoreError&) {
    // After a full disk or an I/O error, SQLite may have rolled back by itself.
    return;
  }
}

void Transaction::commit() {
  database_.check_result(SQLITE_OK);
  database_.execute_script("COMMIT");
  is_open_ = false;
}

Savepoint::Savepoint(Database& database) : database_(database) { database_.execute_sql("SAVEPOINT dry_run"); }

Savepoint::~Savepoint() {
  try {
    database_.execute_sql("ROLLBACK TO dry_run");
    database_.execute_sql("RELEASE dry_run");
  } catch (const StoreError&) {
    // The transaction may be lost or half rolled back, so every later statement must fail.
    database_.has_failed_rollback_ = true;
  }
}

}  // namespace fieldpost
