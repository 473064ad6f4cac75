#include "daemon/game_service/verb_table.hpp"

#include <algorithm>
#include <array>

#include "daemon/commands/account_commands.hpp"
#include "daemon/commands/referee_commands.hpp"
#include "daemon/commands/sharing.hpp"
#include "daemon/commands/undo.hpp"
#include "daemon/game_service/foreign_mail.hpp"
#include "daemon/game_service/queries.hpp"

namespace fieldpost {
namespace {

using enum DaemonVerb::Flag;

constexpr unsigned account_flags = owner_only | before_orders | needs_running_game;
constexpr unsigned active_player_flags = account_flags | needs_active_player;
constexpr DaemonVerb engine_verb;

constexpr auto daemon_verbs = std::to_array<DaemonVerb>({
    {"status", any_turn},
    {"ask", any_turn},
    {"help", any_turn | query, make_help_document, make_help_document},
    {"rules", any_turn | query, make_rules_document, make_rules_document},
    {"standings", any_turn | query, make_standings_document, make_standings_document},
    {"report", any_turn | query, make_report_document, make_report_document},
    {"new-token", changes_access, renew_own_token, renew_player_token},
    {"address", account_flags | redirects_mail | changes_access, offer_address, correct_address},
    {"add-address", active_player_flags | redirects_mail | changes_access, offer_address},
    {"drop-address", active_player_flags | changes_access, drop_address},
    {"deputy", active_player_flags | redirects_mail | changes_access, appoint_deputy},
    {"away", active_player_flags, declare_absence},
    {"back", active_player_flags, end_absence},
    {"share", owner_only | before_orders | redirects_mail, share_report},
    {"format", owner_only, set_mail_preference},
    {"timezone", owner_only, set_mail_preference},
    {"available", limits_backdating},
    {"resign", owner_only},
    {"approve", ruling},
    {"rule", ruling},
    {"resume", needs_no_errors},
    {"run", needs_no_errors, nullptr, force_turn},
    {"undo", 0, nullptr, undo_turn},
    {"rename", 0, nullptr, rename_unless_undone},
    {"allow", 0, nullptr, allow_foreign_mail},
    {"referee-plays", 0, nullptr, register_referee_player},
    {"admit", changes_access, nullptr, admit_player},
    {"hand-over", changes_access, nullptr, transfer_player},
    {"reinstate", changes_access, nullptr, reinstate_player},
    {"second-referee", changes_access, nullptr, appoint_second_referee},
});

}  // namespace

const DaemonVerb& get_daemon_verb(std::string_view name) {
  const auto* found = std::ranges::find(daemon_verbs, name, &DaemonVerb::name);
  return found == daemon_verbs.end() ? engine_verb : *found;
}

const DaemonVerb& get_player_verb(const Rules& rules, std::string_view name) {
  const bool is_house_order =
      (name == "share" || name == "standings") && rules.get_order_rule(name).effect != OrderRule::Effect::request;
  return is_house_order ? engine_verb : get_daemon_verb(name);
}

}  // namespace fieldpost
