#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"

namespace fieldpost {

enum class GrantRole {
  none,
  address,      // an additional address of the player
  new_address,  // replaces the player's address
  deputy,
  second,  // an additional referee address
};
FIELDPOST_ENUM_NAMES(GrantRole, "", "address", "new-address", "deputy", "second")

// One player's contact details. The referee's `address` is "", because it is in fieldpost.yaml.
struct Contact {
  RowId game = 0;
  PlayerId player_id = no_player;
  std::string address;
  std::string format;
  std::string timezone;
  int generation = 0;  // of the player's tokens; tokens of an earlier generation are invalid
  int is_referee = 0;  // 1 if this player is known to be the referee, whatever their address
  FIELDPOST_RECORD("game", game, "seat", player_id, "address", address, "format", format, "timezone", timezone,
                   "generation", generation, "referees", is_referee)

  GrantRole role{};  // set if `address` is that of an `AccessGrant`
};

struct Token {
  std::string text;
  RowId game = 0;
  PlayerId player_id = no_player;
  int turn = 0;
  int generation = 0;
  RowId inbound_mail_id = 0;  // the mail that it confirms, if it came in a `confirm` mail
  Time issue_time;
  std::string grantee_address;  // the address that it was sent to, unless that is the player's own
  std::string proposal_key;     // the `ProposalSet` that its mail showed, if any
  FIELDPOST_RECORD("text", text, "game", game, "seat", player_id, "turn", turn, "generation", generation, "letter",
                   inbound_mail_id, "issued", issue_time, "guest", grantee_address, "proposals", proposal_key)
};

void save_contact(Store& store, const Contact& contact);
Contact load_contact(Store& store, RowId game, PlayerId player_id);
std::vector<Contact> list_contacts_by_address(Store& store, std::string_view address);
// Returns the value of the indexed column `address_stem` for `address`: its local part in lower
// case, without dots or a plus tag. All spellings of one mailbox have the same stem.
std::string get_address_stem(std::string_view address);
std::vector<Contact> list_contacts_by_stem(Store& store, std::string_view stem);
// Returns the players of `game` whose contact has `is_referee` set.
std::vector<PlayerId> list_referee_player_ids(Store& store, RowId game);

void add_token(Store& store, const Token& token);
std::optional<Token> find_token(Store& store, std::string_view text);

std::optional<Contact> find_contact(Store& store, RowId game, PlayerId player_id);

std::vector<Contact> list_contacts(Store& store, RowId game);

// Counts the contacts of all games that have a wake-up time.
int count_active_contacts(Store& store);

// Returns the tokens of `player_id` up to and including `turn`, except those that confirm an inbound mail.
std::vector<Token> list_tokens(Store& store, RowId game, PlayerId player_id, int turn);

}  // namespace fieldpost
