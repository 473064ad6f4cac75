#include "daemon/store/checkpoint.hpp"

#include <sqlite3.h>

namespace fieldpost {
namespace {

constexpr int checkpoint_frame_count = 1'000;  // SQLite's default

// Runs after each commit, once the write lock is released. A connection cannot checkpoint inside
// its own transaction, so a second one takes the lock. SQLITE_CHECKPOINT_FULL is no substitute: it
// falls back to a passive checkpoint when the lock is busy.
int checkpoint_under_write_lock(void* /*context*/, sqlite3* connection, const char* schema, int frame_count) {
  if (frame_count < checkpoint_frame_count) return SQLITE_OK;
  sqlite3* lock_holder = nullptr;
  // If another writer has the lock, this hook runs again after its commit.
  if (sqlite3_open_v2(sqlite3_db_filename(connection, schema), &lock_holder, SQLITE_OPEN_READWRITE, nullptr) ==
          SQLITE_OK &&
      sqlite3_exec(lock_holder, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) == SQLITE_OK) {
    sqlite3_wal_checkpoint_v2(connection, schema, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
  }
  sqlite3_close(lock_holder);
  // The commit is already durable in the WAL, so a failed checkpoint must not be reported as a failed commit.
  return SQLITE_OK;
}

}  // namespace

void install_checkpoint_hook(sqlite3* connection) {
  sqlite3_wal_hook(connection, checkpoint_under_write_lock, nullptr);
}

}  // namespace fieldpost
