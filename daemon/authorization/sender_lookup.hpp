#pragma once

#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/access_grants.hpp"

// Resolves the holder of a token, and the player of a mail without one.
namespace fieldpost {

inline constexpr std::size_t max_candidate_games = 8;

// Returns the address from which `token` must come.
std::string get_holder(AppContext& app, const Token& token);
// Returns whether `token` has been replaced.
bool is_token_revoked(Store& store, const Token& token);
// Returns the grant that `token` was issued for, unless it had ended by `time`.
std::optional<AccessGrant> find_token_grant(Store& store, const Token& token, Time time);
bool has_access(const AccessGrant& access_grant, Time time);
// Returns whether the holder of `token` could use it at `time`.
bool grants_access(Store& store, const Token& token, Time time);

// Returns `token` as if it had been issued to the registered address that `sender` is an alias of, or nullopt if
// `sender` may not use it. A player's own addresses may use each other's tokens.
std::optional<Token> authorize_token(AppContext& app, Token token, const std::string& sender, Time time);

// Returns whether `address` is an alias of the referee's, a player's or a grantee's address.
bool is_known_sender(AppContext& app, const std::string& address);

// Returns a contact for each player that `address` may act for at `time`. Those where it is the player's own address
// come first, and those that are registered under an alias come last.
std::vector<Contact> list_sender_contacts(AppContext& app, const std::string& address, Time time);

// Returns the element of `contacts` whose game is named in `subject`, or else the one for which `text` has the most
// commands. A wrong choice is harmless, since the sender sees it before confirming.
const Contact& select_best_contact(UnitOfWork& unit_of_work, const std::vector<Contact>& contacts,
                                   const std::string& subject, const std::string& text);

}  // namespace fieldpost
