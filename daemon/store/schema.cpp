#include "daemon/store/schema.hpp"

#include <array>
#include <format>
#include <ranges>
#include <string>

namespace fieldpost {
namespace {

// A value of -1 in a `seat` column is the referee, and times are Unix times. A blob that can be large is its row's last
// column when its table is created, so that reading the other columns does not load it.
constexpr const char* format_1_sql = R"(
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  wake_at INTEGER NOT NULL,
  reminded_until INTEGER NOT NULL,
  digest_at INTEGER NOT NULL,
  digest_number INTEGER NOT NULL,
  fault TEXT NOT NULL DEFAULT '');
CREATE INDEX games_by_wake ON games (wake_at);
CREATE TABLE charters (game INTEGER PRIMARY KEY, charter BLOB NOT NULL);
CREATE TABLE worlds (game INTEGER PRIMARY KEY, inputs INTEGER NOT NULL, world BLOB NOT NULL);

CREATE TABLE journal (
  game INTEGER NOT NULL,
  number INTEGER NOT NULL,
  input BLOB NOT NULL,
  PRIMARY KEY (game, number));

CREATE TABLE snapshots (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  kind TEXT NOT NULL,
  engine TEXT NOT NULL,
  inputs INTEGER NOT NULL,
  restored_from INTEGER NOT NULL,
  world BLOB NOT NULL);
CREATE INDEX snapshots_by_turn ON snapshots (game, kind, turn);

CREATE TABLE seats (
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  address TEXT NOT NULL,
  format TEXT NOT NULL,
  timezone TEXT NOT NULL,
  generation INTEGER NOT NULL DEFAULT 0,
  empty_letters INTEGER NOT NULL DEFAULT 0,
  referees INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX seats_by_address ON seats (address COLLATE NOCASE);
CREATE INDEX seats_of_referees ON seats (game) WHERE referees = 1;

CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  address TEXT NOT NULL,
  role TEXT NOT NULL,
  state TEXT NOT NULL,
  offered INTEGER NOT NULL,
  starts INTEGER NOT NULL,
  ends INTEGER NOT NULL);
CREATE INDEX guests_by_seat ON guests (game, seat);
CREATE INDEX guests_by_address ON guests (address COLLATE NOCASE);

CREATE TABLE absences (
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  starts INTEGER NOT NULL,
  ends INTEGER NOT NULL);
CREATE INDEX absences_by_seat ON absences (game, seat);

CREATE TABLE tokens (
  token TEXT PRIMARY KEY,
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  letter INTEGER NOT NULL,
  issued INTEGER NOT NULL,
  guest TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE letters (
  id INTEGER PRIMARY KEY,
  fingerprint TEXT NOT NULL UNIQUE,
  arrived INTEGER NOT NULL,
  state TEXT NOT NULL,
  sender TEXT NOT NULL,
  subject TEXT NOT NULL,
  game INTEGER NOT NULL DEFAULT 0,
  seat INTEGER NOT NULL DEFAULT -2,
  turn INTEGER NOT NULL DEFAULT 0,
  content BLOB NOT NULL);
CREATE INDEX letters_by_state ON letters (state, arrived);
CREATE INDEX letters_by_seat ON letters (game, seat, state);

CREATE TABLE outbox (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL,
  priority INTEGER NOT NULL,
  answers TEXT NOT NULL,
  recipient TEXT NOT NULL,
  message_id TEXT NOT NULL UNIQUE,
  queued INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'queued',
  attempts INTEGER NOT NULL DEFAULT 0,
  next_try INTEGER NOT NULL DEFAULT 0,
  sent INTEGER NOT NULL DEFAULT 0,
  detail TEXT NOT NULL DEFAULT '');
CREATE INDEX outbox_by_state ON outbox (state, priority);
CREATE INDEX outbox_by_sent ON outbox (sent);
CREATE INDEX outbox_by_recipient ON outbox (recipient COLLATE NOCASE, queued);
CREATE TABLE messages (mail INTEGER PRIMARY KEY, bytes BLOB NOT NULL);

CREATE TABLE askings (
  game INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  mail INTEGER NOT NULL,
  PRIMARY KEY (game, turn, seat, kind, subject)) WITHOUT ROWID;
)";

constexpr const char* format_2_sql = R"(
ALTER TABLE outbox ADD COLUMN origin INTEGER NOT NULL DEFAULT -2;
CREATE INDEX outbox_by_origin ON outbox (game, origin, queued);

CREATE TABLE pending_alerts (id INTEGER PRIMARY KEY, text TEXT NOT NULL);

CREATE TABLE batched_notes (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  origin INTEGER NOT NULL,
  queued INTEGER NOT NULL,
  note BLOB NOT NULL);
CREATE INDEX batched_notes_by_seat ON batched_notes (game, seat);

ALTER TABLE seats DROP COLUMN empty_letters;
ALTER TABLE seats ADD COLUMN address_stem TEXT AS
  (lower(replace(substr(address, 1, instr(replace(address, '+', '@'), '@') - 1), '.', '')));
CREATE INDEX seats_by_stem ON seats (address_stem);
ALTER TABLE guests ADD COLUMN address_stem TEXT AS
  (lower(replace(substr(address, 1, instr(replace(address, '+', '@'), '@') - 1), '.', '')));
CREATE INDEX guests_by_stem ON guests (address_stem);

ALTER TABLE letters ADD COLUMN holder TEXT NOT NULL DEFAULT '';
ALTER TABLE letters ADD COLUMN token_seat INTEGER NOT NULL DEFAULT -2;
ALTER TABLE letters ADD COLUMN accepted_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE letters ADD COLUMN rejected_count INTEGER NOT NULL DEFAULT 0;
UPDATE letters SET holder = sender WHERE state IN ('waiting', 'deferred');
CREATE INDEX letters_by_arrival ON letters (game, seat, arrived);
CREATE INDEX letters_by_token_seat ON letters (game, token_seat, arrived);

CREATE TABLE rate_events (
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  counter TEXT NOT NULL,
  turn INTEGER NOT NULL,
  time INTEGER NOT NULL,
  label TEXT NOT NULL);
CREATE INDEX rate_events_by_counter ON rate_events (game, seat, counter);
)";

constexpr const char* format_3 = R"(
ALTER TABLE tokens ADD COLUMN proposals TEXT NOT NULL DEFAULT '';
CREATE TABLE proposals (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  key TEXT NOT NULL,
  console TEXT NOT NULL,
  letter INTEGER NOT NULL,
  content BLOB NOT NULL,
  UNIQUE (game, seat, key));
CREATE TABLE attachments (
  id INTEGER PRIMARY KEY,
  letter INTEGER NOT NULL,
  name TEXT NOT NULL,
  type TEXT NOT NULL,
  inline INTEGER NOT NULL,
  bytes BLOB NOT NULL);
CREATE INDEX attachments_by_letter ON attachments (letter);
)";

// The script at index N migrates format N to format N + 1. A released script never changes.
constexpr std::array migrations{format_1_sql, format_2_sql, format_3};
static_assert(migrations.size() == store_format);

}  // namespace

void migrate_schema(Database& database) {
  Transaction transaction(database);
  // Another process may have migrated the store before this one got the write lock.
  const int format = database.query_first<int>("PRAGMA user_version").value_or(0);
  if (format >= store_format) return;
  for (const char* script : migrations | std::views::drop(format)) database.execute_script(script);
  database.execute_script(std::format("PRAGMA user_version = {}", store_format));
  transaction.commit();
}

}  // namespace fieldpost
