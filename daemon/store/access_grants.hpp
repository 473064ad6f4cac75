#pragma once

#include <string>
#include <vector>

#include "daemon/store/contacts.hpp"

// Additional addresses that may act for a player, and players' absences. Neither is part of a `World`, so `undo` cannot
// restore them.
namespace fieldpost {

enum class GrantState {
  none,
  offered,   // receives no secret mail yet
  accepted,  // for a period that has yet to start
  active,
  ended,
};
FIELDPOST_ENUM_NAMES(GrantState, "", "offered", "accepted", "active", "ended")

struct AccessGrant {
  RowId id = 0;
  RowId game = 0;
  PlayerId player_id = no_player;
  std::string address;
  GrantRole role{};
  GrantState state{};
  Time offer_time;
  Time start_time;
  Time end_time = infinite_time;
  FIELDPOST_RECORD("id", id, "game", game, "seat", player_id, "address", address, "role", role, "state", state,
                   "offered", offer_time, "starts", start_time, "ends", end_time)
};

// Inserts or updates `access_grant`, and assigns its `id` if it is new.
void save_access_grant(Store& store, AccessGrant& access_grant);

// These queries exclude grants in the state `ended`.
std::vector<AccessGrant> list_player_grants(Store& store, RowId game, PlayerId player_id);
std::vector<AccessGrant> list_grants_by_address(Store& store, std::string_view address);
// `stem` is a result of get_address_stem().
std::vector<AccessGrant> list_grants_by_stem(Store& store, std::string_view stem);
// Returns the grants whose period starts or ends at or before `cutoff`.
std::vector<AccessGrant> list_due_grants(Store& store, RowId game, Time cutoff);
// Returns the earliest time at which a grant of `game` starts or ends, or `infinite_time` if there is none.
Time get_next_grant_time(Store& store, RowId game);

// Returns the number of grants for `player_id` that were offered after `since`, in any state.
int count_offers(Store& store, RowId game, PlayerId player_id, Time since);

// Returns a copy of `owner` with the address and role of `access_grant`.
Contact make_grantee_contact(Contact owner, const AccessGrant& access_grant);
// Returns the contacts that get a copy of the mail to `owner` at `now`. Mail to the referee is never copied.
std::vector<Contact> list_copy_recipients(Store& store, const Contact& owner, Time now);

struct Absence {
  RowId game = 0;
  PlayerId player_id = no_player;
  Time start_time;
  Time end_time;
  FIELDPOST_RECORD("game", game, "seat", player_id, "starts", start_time, "ends", end_time)
};

void add_absence(Store& store, const Absence& absence);
std::vector<Absence> list_player_absences(Store& store, RowId game, PlayerId player_id);
// Returns the absences in `game` that end after `now`.
std::vector<Absence> list_absences_after(Store& store, RowId game, Time now);
// Truncates the absences of `player_id` at `time`.
void end_absences(Store& store, RowId game, PlayerId player_id, Time time);

// Discards the waiting and deferred inbound mail of `player_id` that is attributed to the address `holder`, or all of
// it if `holder` is "".
void discard_held_mail(Store& store, RowId game, PlayerId player_id, std::string_view holder);

int count_ended_grants(Store& store, RowId game, PlayerId player_id);

}  // namespace fieldpost
