#include "daemon/store/access_grants.hpp"

#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {

#define LIVE_GRANTS "FROM guests WHERE state != 'ended' "
#define GRANT_DUE_TIME "iif(state = 'accepted', starts, ends)"

void save_access_grant(Store& store, AccessGrant& access_grant) {
  access_grant.visit_members([&](const auto&... columns) {
    store.execute_sql("INSERT OR REPLACE INTO guests VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)", columns...);
  });
  access_grant.id = store.get_last_row_id();
}

std::vector<AccessGrant> list_player_grants(Store& store, RowId game, PlayerId player_id) {
  return store.query_all<AccessGrant>("SELECT * " LIVE_GRANTS "AND game = ? AND seat = ?", game, player_id);
}

std::vector<AccessGrant> list_grants_by_address(Store& store, std::string_view address) {
  return store.query_all<AccessGrant>("SELECT * " LIVE_GRANTS "AND address = ? COLLATE NOCASE", address);
}

std::vector<AccessGrant> list_grants_by_stem(Store& store, std::string_view stem) {
  return store.query_all<AccessGrant>("SELECT * " LIVE_GRANTS "AND address_stem = ?", stem);
}

std::vector<AccessGrant> list_due_grants(Store& store, RowId game, Time cutoff) {
  return store.query_all<AccessGrant>("SELECT * " LIVE_GRANTS "AND game = ? AND " GRANT_DUE_TIME " <= ?", game, cutoff);
}

Time get_next_grant_time(Store& store, RowId game) {
  return store.query_first<Time>("SELECT " GRANT_DUE_TIME " " LIVE_GRANTS "AND game = ? ORDER BY 1 LIMIT 1", game)
      .value_or(infinite_time);
}

int count_offers(Store& store, RowId game, PlayerId player_id, Time since) {
  return store
      .query_first<int>("SELECT count(*) FROM guests WHERE game = ? AND seat = ? AND offered > ?", game, player_id,
                        since)
      .value_or(0);
}

Contact make_grantee_contact(Contact owner, const AccessGrant& access_grant) {
  owner.address = access_grant.address;
  owner.role = access_grant.role;
  return owner;
}

std::vector<Contact> list_copy_recipients(Store& store, const Contact& owner, Time now) {
  std::vector<Contact> recipients;
  if (owner.player_id == referee) return recipients;
  for (const AccessGrant& access_grant : list_player_grants(store, owner.game, owner.player_id)) {
    if (access_grant.state == GrantState::active && now < access_grant.end_time)
      recipients.push_back(make_grantee_contact(owner, access_grant));
  }
  return recipients;
}

void add_absence(Store& store, const Absence& absence) {
  absence.visit_members(
      [&](const auto&... columns) { store.execute_sql("INSERT INTO absences VALUES (?, ?, ?, ?)", columns...); });
}

std::vector<Absence> list_player_absences(Store& store, RowId game, PlayerId player_id) {
  return store.query_all<Absence>("SELECT * FROM absences WHERE game = ? AND seat = ?", game, player_id);
}

std::vector<Absence> list_absences_after(Store& store, RowId game, Time now) {
  return store.query_all<Absence>("SELECT * FROM absences WHERE game = ? AND ends > ?", game, now);
}

void end_absences(Store& store, RowId game, PlayerId player_id, Time time) {
  store.execute_sql("DELETE FROM absences WHERE game = ? AND seat = ? AND starts >= ?", game, player_id, time);
  store.execute_sql("UPDATE absences SET ends = min(ends, ?) WHERE game = ? AND seat = ?", time, game, player_id);
}

void discard_held_mail(Store& store, RowId game, PlayerId player_id, std::string_view holder) {
  store.execute_sql(
      "UPDATE letters SET state = ?1 WHERE game = ?2 AND seat = ?3 AND state IN (?4, ?5) AND (?6 = "
      "'' OR holder = ?6 COLLATE NOCASE)",
      InboundState::done, game, player_id, InboundState::waiting, InboundState::deferred, holder);
}

int count_ended_grants(Store& store, RowId game, PlayerId player_id) {
  return store
      .query_first<int>("SELECT count(*) FROM guests WHERE game = ? AND seat = ? AND state = ?", game, player_id,
                        GrantState::ended)
      .value_or(0);
}

}  // namespace fieldpost
