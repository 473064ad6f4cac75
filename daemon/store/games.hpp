#pragma once

#include <map>
#include <string>
#include <vector>

#include "daemon/store/store.hpp"
#include "engine/turn/input.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// A game's immutable copy of its campaign.
struct CampaignSnapshot {
  Value settings;
  std::map<std::string, std::string> files;  // the rulebook and templates, by path
  std::string timezone;
  bool is_seeded = false;
  FIELDPOST_RECORD("settings", settings, "files", files, "timezone", timezone, "seeded", is_seeded)
};

// A game's scheduling state: when it is next due, and which reminders and digests have been sent.
struct GameRow {
  RowId id = 0;
  std::string name;
  Time wake_at;
  Time reminded_until;
  Time digest_at;
  int digest_number = 0;  // the number of the last queue item that was sent to the referee
  std::string error;      // why the game cannot run; empty if it can
  FIELDPOST_RECORD("id", id, "name", name, "wake_at", wake_at, "reminded_until", reminded_until, "digest_at", digest_at,
                   "digest_number", digest_number, "fault", error)
};

struct StoredWorld {
  std::int64_t input_count = 0;  // the number of journal entries applied to `world`
  Blob world;
  FIELDPOST_RECORD("inputs", input_count, "world", world)
};

enum class SnapshotKind {
  none,
  opening,   // a turn has just opened
  closing,   // the turn is about to be resolved
  undone,    // before the referee's undo
  restored,  // after the referee's undo
  // After an undo, the players' open prompts have been copied from the snapshot `restored_from`.
  prompts_copied,
};
FIELDPOST_ENUM_NAMES(SnapshotKind, "", "opening", "closing", "undone", "restored", "asks-copied")

struct Snapshot {
  RowId id = 0;
  int turn = 0;
  SnapshotKind kind{};
  std::string engine_version;
  std::int64_t input_count = 0;
  RowId restored_from = 0;
  FIELDPOST_RECORD("id", id, "turn", turn, "kind", kind, "engine", engine_version, "inputs", input_count,
                   "restored_from", restored_from)
};

Blob pack_world(const World& world);
World unpack_world(const Blob& blob);

RowId add_game(Store& store, const std::string& name, const CampaignSnapshot& campaign_snapshot, Time now);
std::vector<GameRow> list_games(Store& store);
std::optional<GameRow> find_game(Store& store, std::string_view name);
GameRow get_game_row(Store& store, RowId game);
void save_game_row(Store& store, const GameRow& row);
// Returns the ids of the games whose `wake_at` is at or before `cutoff`, the earliest first.
std::vector<RowId> list_due_games(Store& store, Time cutoff);
// Returns the earliest `wake_at` of all games, or `infinite_time` if there are no games.
Time load_wake_time(Store& store);
CampaignSnapshot load_campaign_snapshot(Store& store, RowId game);

// Returns the tables that have a column `game`, which holds the id of a row of `games` or 0.
std::vector<std::string> list_game_tables(Database& database);
// Deletes the game's row of `games`, and its rows of each table in list_game_tables().
void delete_game_rows(Store& store, RowId game);
// Returns the key of the stored salt that changes when the game `name` is deleted. Tokens depend on it, so a later game
// of that name issues different ones.
std::string get_token_salt_key(std::string_view name);

StoredWorld load_world(Store& store, RowId game);
void save_world(Store& store, RowId game, std::int64_t input_count, const Blob& world);

void append_to_journal(Store& store, RowId game, std::int64_t number, const Input& input);
// Returns the journal entries of `game` numbered after `after`, up to and including `last`.
std::vector<Input> read_journal(Store& store, RowId game, std::int64_t after, std::int64_t last);

void add_snapshot(Store& store, RowId game, const Snapshot& snapshot, const Blob& world);
std::vector<Snapshot> list_snapshots(Store& store, RowId game);
// Returns the latest snapshot of `kind` for `turn`. After an undo, it supersedes the earlier ones.
std::optional<Snapshot> find_last_snapshot(Store& store, RowId game, SnapshotKind kind, int turn);
World load_snapshot_world(Store& store, RowId snapshot_id);

}  // namespace fieldpost
