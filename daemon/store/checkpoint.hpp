#pragma once

struct sqlite3;

namespace fieldpost {

// Replaces SQLite's automatic checkpoint on `connection` with one that no commit can overlap.
//
// Before version 3.51.3, a checkpoint does not notice that another connection has reset the WAL
// since it read the WAL header. It then marks the new frames as copied, and their transactions are
// lost (sqlite.org/wal.html, "The WAL-Reset Bug"). Only a writer resets the WAL, so the checkpoint
// is safe while SQLite's own write lock is held, which excludes other threads and processes alike.
// The checkpoint of the last connection to close already holds an exclusive lock.
void install_checkpoint_hook(sqlite3* connection);

}  // namespace fieldpost
