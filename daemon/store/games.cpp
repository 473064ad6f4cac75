#include "daemon/store/games.hpp"

#include "base/text.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

template <class Row>
Row require_row(std::optional<Row> row) {
  if (!row) throw DamagedRecord();
  return std::move(*row);
}

}  // namespace

#define GAME_COLUMNS "SELECT id, name, wake_at, reminded_until, digest_at, digest_number, fault FROM games "
#define SNAPSHOT_COLUMNS "SELECT id, turn, kind, engine, inputs, restored_from FROM snapshots "

Blob pack_world(const World& world) { return pack(world); }

World unpack_world(const Blob& blob) { return unpack<World>(blob); }

RowId add_game(Store& store, const std::string& name, const CampaignSnapshot& campaign_snapshot, Time now) {
  store.execute_sql(
      "INSERT INTO games (name, wake_at, reminded_until, digest_at, digest_number) VALUES (?, ?, "
      "?, 0, 0)",
      name, now, now);
  const RowId game = store.get_last_row_id();
  store.execute_sql("INSERT INTO charters VALUES (?, ?)", game, pack(campaign_snapshot));
  return game;
}

std::vector<GameRow> list_games(Store& store) { return store.query_all<GameRow>(GAME_COLUMNS "ORDER BY name"); }

std::optional<GameRow> find_game(Store& store, std::string_view name) {
  return store.query_first<GameRow>(GAME_COLUMNS "WHERE name = ?", name);
}

GameRow get_game_row(Store& store, RowId game) {
  return require_row(store.query_first<GameRow>(GAME_COLUMNS "WHERE id = ?", game));
}

void save_game_row(Store& store, const GameRow& row) {
  store.execute_sql(
      "UPDATE games SET wake_at = ?, reminded_until = ?, digest_at = ?, digest_number = ?, fault = "
      "? WHERE id = ?",
      row.wake_at, row.reminded_until, row.digest_at, row.digest_number, row.error, row.id);
}

std::vector<RowId> list_due_games(Store& store, Time cutoff) {
  return store.query_all<RowId>("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", cutoff);
}

Time load_wake_time(Store& store) {
  return store.query_first<Time>("SELECT wake_at FROM games ORDER BY wake_at LIMIT 1").value_or(infinite_time);
}

CampaignSnapshot load_campaign_snapshot(Store& store, RowId game) {
  return unpack<CampaignSnapshot>(
      require_row(store.query_first<Blob>("SELECT charter FROM charters WHERE game = ?", game)));
}

std::vector<std::string> list_game_tables(Database& database) {
  return database.query_all<std::string>(
      "SELECT tables.name FROM main.sqlite_schema AS tables, pragma_table_info(tables.name) AS "
      "columns WHERE tables.type = 'table' AND columns.name = 'game'");
}

void delete_game_rows(Store& store, RowId game) {
  for (const std::string& table : list_game_tables(store))
    store.execute_sql(("DELETE FROM \"" + table + "\" WHERE game = ?").c_str(), game);
  store.execute_sql("DELETE FROM games WHERE id = ?", game);
}

std::string get_token_salt_key(std::string_view name) { return "token_salt " + fold_case(name); }

StoredWorld load_world(Store& store, RowId game) {
  return require_row(store.query_first<StoredWorld>("SELECT inputs, world FROM worlds WHERE game = ?", game));
}

void save_world(Store& store, RowId game, std::int64_t input_count, const Blob& world) {
  store.execute_sql("INSERT OR REPLACE INTO worlds VALUES (?, ?, ?)", game, input_count, world);
}

void append_to_journal(Store& store, RowId game, std::int64_t number, const Input& input) {
  store.execute_sql("INSERT INTO journal VALUES (?, ?, ?)", game, number, pack(input));
}

std::vector<Input> read_journal(Store& store, RowId game, std::int64_t after, std::int64_t last) {
  std::vector<Input> inputs;
  for (const Blob& blob : store.query_all<Blob>("SELECT input FROM journal WHERE game = ? AND number > ? "
                                                "AND number <= ? ORDER BY number",
                                                game, after, last)) {
    inputs.push_back(unpack<Input>(blob));
  }
  return inputs;
}

void add_snapshot(Store& store, RowId game, const Snapshot& snapshot, const Blob& world) {
  store.execute_sql("INSERT INTO snapshots VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", game, snapshot.turn, snapshot.kind,
                    snapshot.engine_version, snapshot.input_count, snapshot.restored_from, world);
}

std::vector<Snapshot> list_snapshots(Store& store, RowId game) {
  return store.query_all<Snapshot>(SNAPSHOT_COLUMNS "WHERE game = ? ORDER BY id", game);
}

std::optional<Snapshot> find_last_snapshot(Store& store, RowId game, SnapshotKind kind, int turn) {
  return store.query_first<Snapshot>(
      SNAPSHOT_COLUMNS "WHERE game = ? AND kind = ? AND turn = ? ORDER BY id DESC LIMIT 1", game, kind, turn);
}

World load_snapshot_world(Store& store, RowId snapshot_id) {
  return unpack_world(require_row(store.query_first<Blob>("SELECT world FROM snapshots WHERE id = ?", snapshot_id)));
}

}  // namespace fieldpost
