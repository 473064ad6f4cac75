#include "daemon/games/contacts.hpp"

#include "base/text.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/store/access_grants.hpp"

namespace fieldpost {

bool is_same_address(std::string_view first_address, std::string_view second_address) {
  return mail::get_address_key(first_address) == mail::get_address_key(second_address);
}

std::string parse_address(const AppContext& app, std::string_view input_text) {
  std::string_view bare_address = input_text;
  // "Sam <sam@example.org>", or "sam@example.org<mailto:sam@example.org>".
  if (const std::size_t bracket_index = bare_address.rfind('<'); bracket_index != std::string::npos)
    bare_address = bare_address.substr(bracket_index + 1, bare_address.find('>', bracket_index) - bracket_index - 1);
  if (bare_address.starts_with("mailto:")) bare_address.remove_prefix(bare_address.find(':') + 1);
  if (bare_address.ends_with('.')) bare_address.remove_suffix(1);
  std::string address = normalize_name(bare_address);
  if (!mail::is_valid_address(address)) reject_order("address-invalid"_msg, {{"address", input_text}});
  if (is_same_address(address, app.config.address) || !mail::get_plus_tag(address, app.config.address).empty()) {
    reject_order("address-is-ours"_msg, {{"address", address}});
  }
  return address;
}

std::vector<PlayerId> list_accessible_players(Store& store, RowId game, std::string_view address) {
  std::vector<PlayerId> player_ids;
  for (const Contact& contact : list_contacts_by_address(store, address)) {
    if (contact.game == game) player_ids.push_back(contact.player_id);
  }
  for (const AccessGrant& access_grant : list_grants_by_address(store, address)) {
    if (access_grant.game == game && access_grant.state != GrantState::offered)
      append_unique(player_ids, access_grant.player_id);
  }
  std::erase(player_ids, referee);
  return player_ids;
}

void require_no_other_access(Store& store, RowId game, PlayerId player_id, const std::string& address) {
  if (std::ranges::any_of(list_accessible_players(store, game, address),
                          [&](PlayerId other_id) { return other_id != player_id; }))
    reject_order("address-twice"_msg, {{"address", address}});
}

Contact get_contact(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
  Contact contact = load_contact(unit_of_work.store, game.get_id(), player_id);
  if (player_id == referee) contact.address = unit_of_work.app.config.referee;
  return contact;
}

void replace_token(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
  Contact contact = load_contact(unit_of_work.store, game.get_id(), player_id);
  ++contact.generation;
  save_contact(unit_of_work.store, contact);
}

}  // namespace fieldpost
