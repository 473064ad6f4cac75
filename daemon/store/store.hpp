#pragma once

#include "daemon/store/schema.hpp"

namespace fieldpost {

// The database of one data directory, in the current format.
class Store : public Database {
 public:
  // Opens `file`. Throws `StoreError`, without modifying it, if it has a newer format.
  explicit Store(const std::filesystem::path& file, bool should_create = false);

  enum class Mode {
    read_write,
    // The file, or a read-only copy in memory where the file cannot be opened or migrated because
    // its disk is full or read-only.
    read
  };
  Store(const std::filesystem::path& file, Mode mode);

  // The result of serialize(), from which a read-only store is constructed.
  struct Image {
    std::string bytes;
  };
  explicit Store(Image image);

  // Key-value properties of the data directory. An unset `key` has the value "".
  std::string get_property(std::string_view key);
  Time get_time_property(std::string_view key);
  void set_property(std::string_view key, std::string_view value);
  void set_property(std::string_view key, Time value);
  void delete_property(std::string_view key);
  std::vector<std::string> list_property_keys(std::string_view prefix);

  // Each returns whether SQLite finds the file intact. The quick check does not compare indexes with tables.
  bool passes_quick_check();
  bool passes_integrity_check();

 private:
  void initialize_file(const std::filesystem::path& file, bool should_create);
};

// Throws `StoreError` unless this program can migrate a store whose `user_version` is `format`. `file` is for the error
// message.
void require_known_format(const std::filesystem::path& file, int format);

}  // namespace fieldpost
