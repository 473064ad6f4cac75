#include "daemon/store/integrity.hpp"

#include <format>

#include "base/text.hpp"
#include "daemon/store/contacts.hpp"
#include "daemon/store/games.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

// Calls `read_record`, and adds `record` to `damage` if it throws `DamagedRecord`.
template <class ReadFunction>
void check_record(std::vector<Damage>& damage, Damage record, ReadFunction read_record) {
  try {
    read_record();
  } catch (const DamagedRecord&) {
    damage.push_back(std::move(record));
  }
}

void check_game_records(Store& store, const GameRow& game, std::vector<Damage>& damage) {
  const auto check_game_record = [&](std::string record_name, auto read_record) {
    check_record(damage, {game.name, std::move(record_name)}, read_record);
  };
  check_game_record("the rules", [&] { load_campaign_snapshot(store, game.id); });
  World world;
  std::int64_t input_count = 0;
  check_game_record("the current state", [&] {
    const StoredWorld stored_world = load_world(store, game.id);
    input_count = stored_world.input_count;
    world = unpack_world(stored_world.world);
  });
  for (std::int64_t number = 1; number <= input_count; ++number) {
    check_game_record(std::format("journal entry {}", number), [&] {
      if (read_journal(store, game.id, number - 1, number).empty()) throw DamagedRecord();
    });
  }
  for (const Snapshot& snapshot : list_snapshots(store, game.id)) {
    check_game_record(std::format("the {} snapshot of turn {}", format_enum(snapshot.kind), snapshot.turn),
                      [&] { load_snapshot_world(store, snapshot.id); });
  }
  for (int turn = 1; turn <= world.public_state.turn; ++turn) {
    if (!find_last_snapshot(store, game.id, SnapshotKind::opening, turn))
      damage.push_back({game.name, std::format("the opening snapshot of turn {}", turn)});
  }
  for (const PlayerId player_id : world.get_participants())
    check_game_record("a player's address", [&] { load_contact(store, game.id, player_id); });
}

struct BlobOwner {
  RowId id = 0;
  std::string game;
  FIELDPOST_RECORD("id", id, "game", game)
};

// `list_sql` selects a BlobOwner for each record, and `blob_sql` the compressed blob of one id.
void check_blobs(Store& store, std::string_view label, const char* list_sql, const char* blob_sql,
                 std::vector<Damage>& damage) {
  for (const BlobOwner& owner : store.query_all<BlobOwner>(list_sql)) {
    check_record(damage, {owner.game, std::format("{} {}", label, owner.id)},
                 [&] { decompress(store.query_first<Blob>(blob_sql, owner.id).value_or(Blob())); });
  }
}

// Executes `sql`. Returns false if it throws StoreError, as it does on a corrupt page.
bool try_execute_script(Database& database, const std::string& sql) {
  try {
    database.execute_script(sql);
    return true;
  } catch (const StoreError&) {
    return false;
  }
}

bool passes_integrity_check(Database& database) {
  try {
    return database.query_first<std::string>("PRAGMA source.integrity_check(1)") == "ok";
  } catch (const StoreError&) {
    return false;
  }
}

// Copies `table` from the schema "source". If that fails, it copies each game's rows separately.
void copy_table(Database& database, const std::string& table, std::vector<Damage>& damage) {
  // With a WHERE clause, SQLite rebuilds the indexes instead of copying their pages. table_info omits generated
  // columns, which take no value.
  const std::string columns = join(
      database.query_all<std::string>(R"(SELECT '"' || name || '"' FROM pragma_table_info(?, 'main'))", table), ", ");
  const std::string copy_sql =
      std::format(R"(INSERT OR IGNORE INTO main."{0}" SELECT {1} FROM source."{0}" WHERE )", table, columns);
  if (try_execute_script(database, copy_sql + "1")) return;
  const std::string record_name = "rows of the table " + table;
  if (!std::ranges::contains(list_game_tables(database), table)) return damage.push_back({"", record_name});
  for (const BlobOwner& owner :
       database.query_all<BlobOwner>("SELECT id, name FROM source.games UNION ALL SELECT 0, ''")) {
    if (!try_execute_script(database, std::format("{}game = {}", copy_sql, owner.id)))
      damage.push_back({owner.game, record_name});
  }
}

}  // namespace

std::vector<Damage> find_damaged_records(Store& store) {
  const Transaction read_transaction(store, Transaction::Access::read);
  std::vector<Damage> damage;
  for (const GameRow& game : list_games(store)) check_game_records(store, game, damage);
  check_blobs(store, "letter", "SELECT letters.id, name FROM letters LEFT JOIN games ON games.id = game",
              "SELECT content FROM letters WHERE id = ?", damage);
  check_blobs(store, "outgoing mail",
              "SELECT mail, name FROM messages JOIN outbox ON outbox.id = mail "
              "LEFT JOIN games ON games.id = game",
              "SELECT bytes FROM messages WHERE mail = ?", damage);
  check_blobs(store, "batched message",
              "SELECT batched_notes.id, name FROM batched_notes LEFT JOIN games ON games.id = game",
              "SELECT note FROM batched_notes WHERE id = ?", damage);
  check_blobs(store, "proposal", "SELECT proposals.id, name FROM proposals LEFT JOIN games ON games.id = game",
              "SELECT content FROM proposals WHERE id = ?", damage);
  return damage;
}

StoreExport export_store(const std::filesystem::path& file) {
  Database database;
  database.execute_script("ATTACH ':memory:' AS source");
  database.import_file(file, "source");
  const int format = database.query_first<int>("PRAGMA source.user_version").value_or(0);
  require_known_format(file, format);

  StoreExport result;
  if (!passes_integrity_check(database)) result.damage.push_back({"", "SQLite's pages"});
  for (const std::string& sql :
       database.query_all<std::string>("SELECT sql FROM source.sqlite_schema WHERE name NOT GLOB 'sqlite_*' "
                                       "ORDER BY type != 'table', rowid")) {
    database.execute_script(sql);
  }
  for (const std::string& table :
       database.query_all<std::string>("SELECT name FROM main.sqlite_schema WHERE type = 'table' AND "
                                       "name NOT GLOB 'sqlite_*'")) {
    copy_table(database, table, result.damage);
  }
  database.execute_script(std::format("DETACH source; PRAGMA user_version = {}", format));
  migrate_schema(database);
  result.image = database.serialize();
  return result;
}

std::vector<std::string> format_damage(const std::vector<Damage>& damage) {
  constexpr std::size_t max_listed_records = 3;
  std::map<std::string, std::vector<std::string>> records_by_game;
  for (const Damage& damaged_record : damage)
    records_by_game[damaged_record.game].push_back(damaged_record.record_name);
  std::vector<std::string> lines;
  for (const auto& [game, records] : records_by_game) {
    const std::size_t listed_count = std::min(records.size(), max_listed_records);
    std::string& line = lines.emplace_back((game.empty() ? "the store" : game) + ": " +
                                           join(std::span(records).first(listed_count), ", "));
    if (records.size() > listed_count) line += std::format(" and {} more", records.size() - listed_count);
  }
  return lines;
}

}  // namespace fieldpost
