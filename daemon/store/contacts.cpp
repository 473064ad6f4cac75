#include "daemon/store/contacts.hpp"

#include "base/text.hpp"
#include "daemon/store/compression.hpp"

namespace fieldpost {

void save_contact(Store& store, const Contact& contact) {
  contact.visit_members([&](const auto&... columns) {
    store.execute_sql("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", columns...);
  });
}

Contact load_contact(Store& store, RowId game, PlayerId player_id) {
  auto contact = find_contact(store, game, player_id);
  if (!contact) throw DamagedRecord();
  return std::move(*contact);
}

std::vector<Contact> list_contacts_by_address(Store& store, std::string_view address) {
  return store.query_all<Contact>("SELECT * FROM seats WHERE address = ? COLLATE NOCASE ORDER BY game DESC", address);
}

std::string get_address_stem(std::string_view address) {
  std::string stem = fold_case(address.substr(0, address.find_first_of("+@")));
  std::erase(stem, '.');
  return stem;
}

std::vector<Contact> list_contacts_by_stem(Store& store, std::string_view stem) {
  return store.query_all<Contact>("SELECT * FROM seats WHERE address_stem = ? ORDER BY game DESC", stem);
}

std::vector<PlayerId> list_referee_player_ids(Store& store, RowId game) {
  return store.query_all<PlayerId>(
      "SELECT seat FROM seats INDEXED BY seats_of_referees WHERE game = ? AND referees = 1", game);
}

void add_token(Store& store, const Token& token) {
  token.visit_members([&](const auto&... columns) {
    store.execute_sql("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", columns...);
  });
}

std::optional<Token> find_token(Store& store, std::string_view text) {
  return store.query_first<Token>("SELECT * FROM tokens WHERE token = ?", text);
}

std::optional<Contact> find_contact(Store& store, RowId game, PlayerId player_id) {
  return store.query_first<Contact>("SELECT * FROM seats WHERE game = ? AND seat = ?", game, player_id);
}

std::vector<Contact> list_contacts(Store& store, RowId game) {
  return store.query_all<Contact>("SELECT * FROM seats WHERE game = ?", game);
}

int count_active_contacts(Store& store) {
  return store.query_first<int>("SELECT count(*) FROM seats JOIN games ON id = game WHERE wake_at < ?", infinite_time)
      .value_or(0);
}

std::vector<Token> list_tokens(Store& store, RowId game, PlayerId player_id, int turn) {
  return store.query_all<Token>("SELECT * FROM tokens WHERE game = ? AND seat = ? AND turn <= ? AND letter = 0", game,
                                player_id, turn);
}

}  // namespace fieldpost
