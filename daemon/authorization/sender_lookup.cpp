#include "daemon/authorization/sender_lookup.hpp"

#include "base/text.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/mime/address.hpp"

namespace fieldpost {
namespace {

// A referee's lines are classified by their first words, so that no secret name affects the result.
std::size_t count_commands(const Game& game, PlayerId player_id, const std::string& text) {
  if (player_id != referee) return parse_commands(game, player_id, text).commands.size();
  return std::ranges::count_if(split_lines(text),
                               [&](std::string_view line) { return starts_with_command(game, line); });
}

// Returns whether mail from `sender` counts as mail from `registered_address` in `game`. A club may give plus-addresses
// of one mailbox to different people, so a registered plus-address is never an alias of another address.
bool is_alias_of(AppContext& app, RowId game, const std::string& sender, const std::string& registered_address) {
  if (is_same_address(sender, registered_address)) return true;
  if (!mail::is_same_mailbox(sender, registered_address)) return false;
  if (!mail::has_plus_tag(sender)) return true;
  const auto is_in_game = [&](const auto& entry) { return entry.game == game; };
  return !is_same_address(sender, app.config.referee) &&
         !std::ranges::any_of(list_contacts_by_address(app.store, sender), is_in_game) &&
         !std::ranges::any_of(list_grants_by_address(app.store, sender), [&](const AccessGrant& access_grant) {
           return is_in_game(access_grant) && access_grant.state != GrantState::offered;
         });
}

// Returns the contacts, in all games, whose address is in the same mailbox as `address`. A grantee is included if
// `is_included` returns true for their grant.
std::vector<Contact> list_mailbox_contacts(AppContext& app, const std::string& address,
                                           const std::function<bool(const AccessGrant&)>& is_included) {
  const std::string stem = get_address_stem(address);
  std::vector<Contact> contacts = list_contacts_by_stem(app.store, stem);
  for (const AccessGrant& access_grant : list_grants_by_stem(app.store, stem)) {
    if (is_included(access_grant))
      contacts.push_back(
          make_grantee_contact(load_contact(app.store, access_grant.game, access_grant.player_id), access_grant));
  }
  if (mail::is_same_mailbox(address, app.config.referee)) {
    for (Contact& contact : list_contacts_by_address(app.store, "")) {
      contact.address = app.config.referee;
      contacts.push_back(std::move(contact));
    }
  }
  std::erase_if(contacts, [&](const Contact& contact) { return !mail::is_same_mailbox(address, contact.address); });
  return contacts;
}

}  // namespace

std::string get_holder(AppContext& app, const Token& token) {
  if (!token.grantee_address.empty()) return token.grantee_address;
  return token.player_id == referee ? app.config.referee : load_contact(app.store, token.game, token.player_id).address;
}

bool is_token_revoked(Store& store, const Token& token) {
  return token.generation != load_contact(store, token.game, token.player_id).generation;
}

std::optional<AccessGrant> find_token_grant(Store& store, const Token& token, Time time) {
  for (const AccessGrant& access_grant : list_player_grants(store, token.game, token.player_id)) {
    if (is_same_address(access_grant.address, token.grantee_address) && time < access_grant.end_time)
      return access_grant;
  }
  return std::nullopt;
}

bool has_access(const AccessGrant& access_grant, Time time) {
  return access_grant.state == GrantState::active && time < access_grant.end_time;
}

bool grants_access(Store& store, const Token& token, Time time) {
  if (is_token_revoked(store, token)) return false;
  const std::optional<AccessGrant> access_grant = find_token_grant(store, token, time);
  return token.grantee_address.empty() || (access_grant && has_access(*access_grant, time));
}

std::optional<Token> authorize_token(AppContext& app, Token token, const std::string& sender, Time time) {
  const std::string holder = get_holder(app, token);
  const auto matches_sender = [&](const std::string& registered_address) {
    return is_alias_of(app, token.game, sender, registered_address);
  };
  if (matches_sender(holder)) return token;
  if (token.player_id == referee) return std::nullopt;
  std::vector<std::string> added_addresses;
  for (const AccessGrant& access_grant : list_player_grants(app.store, token.game, token.player_id)) {
    if (access_grant.role == GrantRole::address && has_access(access_grant, time))
      added_addresses.push_back(mail::get_address_key(access_grant.address));
  }
  if (!token.grantee_address.empty() && !std::ranges::contains(added_addresses, token.grantee_address))
    return std::nullopt;
  token.grantee_address.clear();
  if (matches_sender(get_holder(app, token))) return token;
  const auto added_address = std::ranges::find_if(added_addresses, matches_sender);
  if (added_address == added_addresses.end()) return std::nullopt;
  token.grantee_address = *added_address;
  return token;
}

bool is_known_sender(AppContext& app, const std::string& address) {
  return !address.empty() && (mail::is_same_mailbox(address, app.config.referee) ||
                              !list_mailbox_contacts(app, address, [](const AccessGrant&) { return true; }).empty());
}

std::vector<Contact> list_sender_contacts(AppContext& app, const std::string& address, Time time) {
  if (address.empty()) return {};
  std::vector<Contact> contacts = list_mailbox_contacts(
      app, address, [&](const AccessGrant& access_grant) { return has_access(access_grant, time); });
  std::erase_if(contacts,
                [&](const Contact& contact) { return !is_alias_of(app, contact.game, address, contact.address); });
  std::ranges::stable_partition(contacts,
                                [&](const Contact& contact) { return is_same_address(address, contact.address); });
  return contacts;
}

const Contact& select_best_contact(UnitOfWork& unit_of_work, const std::vector<Contact>& contacts,
                                   const std::string& subject, const std::string& text) {
  if (contacts.size() == 1) return contacts.front();
  const std::string folded_subject = fold_case(subject);
  std::vector<const Contact*> candidates;
  for (const Contact& contact : contacts) {
    if (folded_subject.contains(fold_case(get_game_row(unit_of_work.store, contact.game).name)))
      candidates.push_back(&contact);
  }
  for (std::size_t index = 0; candidates.size() == index && index < contacts.size(); ++index)
    candidates.push_back(&contacts[index]);
  candidates.resize(std::min(candidates.size(), max_candidate_games));
  return **std::ranges::max_element(candidates, {}, [&](const Contact* contact) {
    const Game& game = unit_of_work.get_game(contact->game);
    return std::pair(!game.get_world().public_state.is_over, count_commands(game, contact->player_id, text));
  });
}

}  // namespace fieldpost
