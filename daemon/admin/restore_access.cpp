#include "daemon/admin/restore_access.hpp"

#include <ranges>

#include "daemon/commands/access.hpp"

namespace fieldpost {
namespace {

int get_token_generation(Store& store, RowId game, PlayerId player_id) {
  return find_contact(store, game, player_id).value_or(Contact()).generation;
}

void copy_grants(UnitOfWork& unit_of_work, Store& replaced_store, RowId game, PlayerId player_id) {
  std::vector<AccessGrant> current_grants = list_player_grants(replaced_store, game, player_id);
  for (AccessGrant& access_grant : current_grants) access_grant.id = 0;
  for (const AccessGrant& restored_grant : list_player_grants(unit_of_work.store, game, player_id)) {
    const auto current_grant = std::ranges::find_if(current_grants, [&](const AccessGrant& access_grant) {
      return access_grant.address == restored_grant.address && access_grant.role == restored_grant.role;
    });
    if (current_grant == current_grants.end()) {
      revoke_grant(unit_of_work, restored_grant);
    } else {
      current_grant->id = restored_grant.id;
    }
  }
  for (AccessGrant& access_grant : current_grants) save_access_grant(unit_of_work.store, access_grant);
}

}  // namespace

std::vector<PlayerId> list_players_with_revocations(Store& replaced_store, Store& restored_store, RowId game) {
  std::vector player_ids(std::from_range,
                         list_contacts(replaced_store, game) | std::views::transform(&Contact::player_id));
  std::erase_if(player_ids, [&](PlayerId player_id) {
    return get_token_generation(replaced_store, game, player_id) <=
               get_token_generation(restored_store, game, player_id) &&
           count_ended_grants(replaced_store, game, player_id) <= count_ended_grants(restored_store, game, player_id);
  });
  return player_ids;
}

void copy_player_access(UnitOfWork& unit_of_work, Store& replaced_store, RowId game, PlayerId player_id, int turn) {
  Contact contact = load_contact(replaced_store, game, player_id);
  const auto old_contact = find_contact(unit_of_work.store, game, player_id);
  if (old_contact && old_contact->address != contact.address)
    discard_pending_mail(unit_of_work, game, player_id, old_contact->address);
  contact.generation = std::max(contact.generation, get_token_generation(unit_of_work.store, game, player_id));
  save_contact(unit_of_work.store, contact);
  copy_grants(unit_of_work, replaced_store, game, player_id);
  // A token that confirms a mail refers to a row of the replaced store.
  for (const Token& token : list_tokens(replaced_store, game, player_id, turn)) add_token(unit_of_work.store, token);
}

}  // namespace fieldpost
