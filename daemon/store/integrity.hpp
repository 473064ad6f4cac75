#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"

// Detection of damaged records in a store, and export of the intact ones.
namespace fieldpost {

struct Damage {
  std::string game;         // the game's name; "" if the record belongs to no game
  std::string record_name;  // such as "journal entry 12"
  FIELDPOST_RECORD("game", game, "record_name", record_name)
};

// Decodes every record to verify its checksum, and returns the damaged and the missing ones.
std::vector<Damage> find_damaged_records(Store& store);

struct StoreExport {
  std::string image;           // an SQLite file in the current format, without free pages
  std::vector<Damage> damage;  // of SQLite's own pages; rows on such pages are not in `image`
};

// Returns a consistent in-memory copy of the store in `file`. Needs no free disk space.
StoreExport export_store(const std::filesystem::path& file);

// Returns one line per game in `damage`, such as "spring: the current state, journal entry 12".
std::vector<std::string> format_damage(const std::vector<Damage>& damage);

}  // namespace fieldpost
