#include "daemon/store/store.hpp"

#include <format>

namespace fieldpost {

void require_known_format(const std::filesystem::path& file, int format) {
  if (format > store_format) {
    throw StoreError(
        std::format("The store {} has format {}, and this fieldpost knows formats up to {}. It was "
                    "left untouched. Use a newer fieldpost.",
                    file.string(), format, store_format));
  }
  if (format <= 0) {
    throw StoreError(file.string() + " is not a fieldpost store. Use “fieldpost restore” on a backup.");
  }
}

Store::Store(const std::filesystem::path& file, bool should_create) { initialize_file(file, should_create); }

Store::Store(const std::filesystem::path& file, Mode mode) {
  try {
    initialize_file(file, false);
    return;
  } catch (const StoreError&) {
    if (mode == Mode::read_write) throw;
    open_memory();
  }
  import_file(file);
  require_known_format(file, query_first<int>("PRAGMA user_version").value_or(0));
  migrate_schema(*this);
  // A write to the copy must fail, because it would be lost.
  execute_script("PRAGMA query_only = ON");
}

Store::Store(Image image) { open_image(std::move(image.bytes)); }

void Store::initialize_file(const std::filesystem::path& file, bool should_create) {
  open_file(file, should_create);
  const int format = query_first<int>("PRAGMA user_version").value_or(0);
  if (format != 0 || !should_create) require_known_format(file, format);
  execute_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (format < store_format) migrate_schema(*this);
}

std::string Store::get_property(std::string_view key) {
  return query_first<std::string>("SELECT value FROM facts WHERE key = ?", key).value_or("");
}

Time Store::get_time_property(std::string_view key) {
  return query_first<Time>("SELECT value FROM facts WHERE key = ?", key).value_or(Time());
}

void Store::set_property(std::string_view key, std::string_view value) {
  execute_sql("INSERT OR REPLACE INTO facts VALUES (?, ?)", key, value);
}

void Store::set_property(std::string_view key, Time value) {
  set_property(key, std::to_string(value.time_since_epoch().count()));
}

void Store::delete_property(std::string_view key) { execute_sql("DELETE FROM facts WHERE key = ?", key); }

std::vector<std::string> Store::list_property_keys(std::string_view prefix) {
  return query_all<std::string>("SELECT key FROM facts WHERE key GLOB ?", std::string(prefix) + "*");
}

bool Store::passes_quick_check() { return query_first<std::string>("PRAGMA quick_check") == "ok"; }

bool Store::passes_integrity_check() { return query_first<std::string>("PRAGMA integrity_check") == "ok"; }

}  // namespace fieldpost
