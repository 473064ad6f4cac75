// Forces the schedule of SQLite's WAL-reset bug, by running another connection inside a checkpoint.

#include <sqlite3.h>

#include <functional>

#include "daemon/store/store.hpp"
#include "support/catch.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {
namespace {

// During its lifetime, invokes the callbacks from inside each checkpoint of the next connection to be opened.
class CheckpointInterceptor {
 public:
  CheckpointInterceptor() { sqlite3_auto_extension(reinterpret_cast<void (*)()>(&intercept_connection)); }
  CheckpointInterceptor(const CheckpointInterceptor&) = delete;
  CheckpointInterceptor& operator=(const CheckpointInterceptor&) = delete;
  ~CheckpointInterceptor() { sqlite3_reset_auto_extension(); }

  // Each is called once: before the checkpoint takes its lock, and once it has read a changed
  // header.
  static inline std::function<void()> before_lock;
  static inline std::function<void()> after_header;

 private:
  static int intercept_connection(sqlite3* connection, char** /*error*/, const void* /*api*/) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (file->pMethods == nullptr || file->pMethods->xShmLock == nullptr) return SQLITE_OK;
    sqlite3_reset_auto_extension();
    original_methods = file->pMethods;
    methods = *original_methods;
    methods.xShmLock = [](sqlite3_file* self, int index, int count, int flags) {
      constexpr int checkpoint_lock_index = 1;
      if (index == checkpoint_lock_index && before_lock) std::exchange(before_lock, {})();
      return original_methods->xShmLock(self, index, count, flags);
    };
    methods.xUnfetch = [](sqlite3_file* self, sqlite3_int64 offset, void* page) {
      if (!before_lock && after_header) std::exchange(after_header, {})();
      return original_methods->xUnfetch(self, offset, page);
    };
    file->pMethods = &methods;
    return SQLITE_OK;
  }

  static inline const sqlite3_io_methods* original_methods = nullptr;
  static inline sqlite3_io_methods methods{};
};

// More than the 1,000 pages after which a commit starts a checkpoint.
const std::string large_value(5'000'000, 'x');

}  // namespace

TEST_CASE("a commit during another connection's checkpoint is never lost", "[store]") {
  const TempDirectory temp_directory;
  const std::filesystem::path file = temp_directory / "fieldpost.db";
  std::vector<std::string> committed_keys;
  {
    Store writer(file, true);
    writer.execute_script("PRAGMA busy_timeout = 0; CREATE TABLE probes (key TEXT)");
    const auto try_commit = [&](const std::string& key) {
      try {
        writer.execute_sql("INSERT INTO probes VALUES (?)", key);
        committed_keys.push_back(key);
      } catch (const StoreError& error) {
        CHECK_THAT(error.what(), Catch::Matchers::Contains("locked"));
      }
    };
    const CheckpointInterceptor interceptor;
    Store checkpointer(file);
    CheckpointInterceptor::before_lock = [&] { try_commit("completes a checkpoint"); };
    CheckpointInterceptor::after_header = [&] { try_commit("resets the WAL"); };
    checkpointer.set_property("first", large_value);
    const bool has_checkpointed = !std::exchange(CheckpointInterceptor::before_lock, {});
    CheckpointInterceptor::after_header = {};
    REQUIRE(has_checkpointed);

    // The bug marks the first frames of the new WAL as copied, so the next checkpoint skips them.
    try_commit("after the checkpoint");
    writer.set_property("second", large_value + large_value);
  }
  Store reopened_store(file);
  CHECK(reopened_store.query_first<std::string>("PRAGMA integrity_check") == "ok");
  CHECK(reopened_store.query_all<std::string>("SELECT key FROM probes") == committed_keys);
  CHECK_FALSE(committed_keys.empty());
}

TEST_CASE("checkpoints keep the WAL from growing, and commits stay synchronous", "[store]") {
  const TempDirectory temp_directory;
  Store store(temp_directory / "fieldpost.db", true);
  for (const char* key : {"a", "b", "c", "d"}) store.set_property(key, large_value);
  CHECK(std::filesystem::file_size(temp_directory / "fieldpost.db-wal") < 2 * large_value.size());
  constexpr int synchronous_full = 2;
  CHECK(store.query_first<int>("PRAGMA synchronous") == synchronous_full);
}

}  // namespace fieldpost::test
