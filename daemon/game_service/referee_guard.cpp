#include "daemon/game_service/referee_guard.hpp"

#include "base/text.hpp"
#include "daemon/authorization/redaction.hpp"
#include "daemon/commands/undo.hpp"
#include "daemon/game_service/disclosure.hpp"
#include "daemon/game_service/verb_table.hpp"
#include "daemon/games/command_parser.hpp"
#include "engine/commands/access/parties.hpp"
#include "engine/commands/renaming/renaming.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"

namespace fieldpost {
namespace {

using Scope = CommandAccess::Scope;
using Announcement = CommandAccess::Announcement;

// Returns the access rule of `command`. `new-token` and `rename` each have a form that affects no player's private
// state.
CommandAccess get_command_access(const Game& game, const Command& command) {
  if (command.verb == "new-token" && command.subject.empty()) return {Scope::request, Announcement::none};
  if (is_player_rename(game.get_world(), command)) return {Scope::identity, Announcement::none};
  return game.get_campaign().get_referee_command(command.verb).access;
}

bool is_secret(const Field& field) {
  return field.kind == any_battle_kind ||
         (field.type == Field::Type::name &&
          !std::ranges::contains(std::array{"player", "place", "recipient"}, field.kind));
}

bool takes_secret_names(const Verb& verb) {
  return is_secret(verb.subject) || std::ranges::any_of(verb.fields, is_secret);
}

bool contains_secret_name(const Command& command, const Verb& verb) {
  return is_secret(verb.subject) || std::ranges::any_of(verb.fields, [&](const Field& field) {
           return is_secret(field) && command.fields.find(get_field_key(field)) != nullptr;
         });
}

MessageKey get_denial_key(RefereeRole sender_role, const std::string& verb) {
  if (sender_role == RefereeRole::second) return "not-for-second"_msg;
  if (verb == "run") return "run-interrupts-own-battle"_msg;
  if (verb == "deadline") return "deadline-waives-own-penalty"_msg;
  return verb == "undo" ? "undo-changes-own-battle"_msg : "own-affair"_msg;
}

}  // namespace

void RefereeGuard::redact_diagnostics(std::vector<Diagnostic>& diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    const Verb* verb =
        find_by(game_.get_campaign().referee_verbs, &Verb::name, diagnostic.cause.arguments["verb"].get_text());
    if (!referees_.requires_redaction(sender_role_) || verb == nullptr || !takes_secret_names(*verb)) continue;
    diagnostic.suggestion.clear();
    record_attempt(verb->name);
  }
}

// Returns the parties of the orders in a `for` command.
std::vector<PlayerId> RefereeGuard::get_order_parties(const Command& command) const {
  const World& world = game_.get_world();
  const PlayerId player_id = world.public_state.find_player(command.subject);
  std::vector<PlayerId> parties{player_id};
  Input input{.sender = player_id, .time = arrival_time_, .now = unit_of_work_.get_time()};
  for (const Command& order : parse_relayed_orders(game_, player_id, command.fields["text"].get_text()).commands) {
    const OrderRule& rule = game_.get_rules().get_order_rule(order.verb);
    // These would give somebody else the player's mail.
    if (get_daemon_verb(order.verb).has_flag(DaemonVerb::redirects_mail))
      reject_order("for-player-only"_msg, {{"verb", order.verb}});
    parties.append_range(get_named_parties(world, order, rule.verb, PlaceScope::none));
    if (rule.effect != OrderRule::Effect::request) input.orders.push_back({order, arrival_time_});
  }
  parties.append_range(get_affected_players(game_.get_campaign(), world, input));
  return parties;
}

std::vector<PlayerId> RefereeGuard::get_parties(const Command& command) const {
  const World& world = game_.get_world();
  if (command.verb == "for") return get_order_parties(command);
  if (command.verb == "run") return get_interrupted_sides(world, unit_of_work_.get_time());
  if (command.verb == "undo") return get_undo_parties(game_);
  const Input input{
      .sender = referee, .time = arrival_time_, .now = unit_of_work_.get_time(), .orders = {{command, arrival_time_}}};
  if (command.verb == "deadline") return get_waiver_parties(game_.get_campaign(), world, input);
  const Scope scope = get_command_access(game_, command).scope;
  if (scope == Scope::identity || scope == Scope::whole_game) return {};
  const RefereeCommand& referee_command = game_.get_campaign().get_referee_command(command.verb);
  std::vector<PlayerId> parties = get_named_parties(world, command, referee_command.verb, PlaceScope::subject);
  if (scope == Scope::named_players) return parties;
  if (!referee_command.execute) return world.get_active_players();
  parties.append_range(get_affected_players(game_.get_campaign(), world, input));
  return parties;
}

void RefereeGuard::require_access(const Command& command, const Question* question) const {
  const Scope scope = get_command_access(game_, command).scope;
  if (scope == Scope::request || (scope == Scope::ruling && question == nullptr)) return;
  const MessageKey denial_key = get_denial_key(sender_role_, command.verb);
  std::vector<PlayerId> parties = get_parties(command);
  if (question != nullptr) {
    if (referees_.get_responsible_role(parties) == RefereeRole::first) {
      if (referees_.get_responsible_role(*question) != sender_role_) reject_order(denial_key);
      return;
    }
    parties.append_range(get_question_parties(game_.get_campaign(), game_.get_world(), *question));
  }
  if (referees_.get_responsible_role(parties) != sender_role_) reject_order(denial_key);
}

Message RefereeGuard::redact_message(const Command& command, const Question* question, Message result) const {
  if (!referees_.requires_redaction(sender_role_)) return result;
  const Scope scope = get_command_access(game_, command).scope;
  const bool sender_plays = sender_role_ == RefereeRole::first || !referees_.second_player_ids.empty();
  const bool may_disclose_secrets = scope == Scope::targeted || result.key == "would-break-game"_msg;
  if (scope != Scope::ruling && !(sender_plays && may_disclose_secrets)) return result;
  return redact_result(game_, command, question, result);
}

Message RefereeGuard::run_guarded(const Command& command, const std::function<Message()>& task) {
  // An earlier line may have changed which players the referee controls.
  const Referees current_referees(unit_of_work_.app, game_);
  for (Message& change : current_referees.get_changes_since(referees_)) append_unique(disclosures_, change);
  referees_ = current_referees;
  if (!referees_.restricts_commands(sender_role_)) return task();
  const CommandAccess access = get_command_access(game_, command);
  const Question* open_question =
      access.scope == Scope::ruling ? find_by(game_.get_world().queue, &Question::number, parse_number(command.subject))
                                    : nullptr;
  // A ruling removes its question from the queue.
  const Question question_copy = open_question == nullptr ? Question() : *open_question;
  const Question* question = open_question == nullptr ? nullptr : &question_copy;
  try {
    require_access(command, question);
    Message result = redact_message(command, question, task());
    record_success(command, access.announcement);
    return result;
  } catch (ValidationError& validation_error) {
    Message& cause = validation_error.diagnostics.front().cause;
    cause = redact_message(command, question, cause);
    // A rejection for these causes depends on secret values.
    const bool probes_state = cause.key == "would-break-game"_msg || cause.key == "delta-out-of-range"_msg ||
                              cause.key == "house-over-most"_msg;
    if (referees_.requires_redaction(sender_role_) && access.scope != Scope::ruling &&
        (probes_state || contains_secret_name(command, game_.get_campaign().get_referee_command(command.verb).verb))) {
      record_attempt(command.verb);
    }
    throw;
  }
}

void RefereeGuard::record_attempt(const std::string& verb) {
  append_unique(disclosures_,
                Message{"referee-tried"_msg, {{"verb", verb}, {"second", sender_role_ == RefereeRole::second}}});
}

// The disclosure names no force, place or reason, which are the secrets of the player concerned.
void RefereeGuard::record_success(const Command& command, Announcement announcement) {
  if (announcement == Announcement::none) return;
  if (announcement == Announcement::secrets_viewed) {
    if (referees_.requires_redaction(sender_role_))
      append_unique(disclosures_, make_disclosure_message(game_, referee));
    return;
  }
  const bool targets_player = game_.get_campaign().get_referee_command(command.verb).verb.subject.kind == "player";
  append_unique(disclosures_, Message{"referee-changed"_msg,
                                      {{"verb", command.verb},
                                       {"player", targets_player ? command.subject : ""},
                                       {"second", sender_role_ == RefereeRole::second}}});
}

DisclosureEvent RefereeGuard::make_disclosure() {
  for (Message& change : Referees(unit_of_work_.app, game_).get_changes_since(referees_))
    append_unique(disclosures_, change);
  return {disclosures_};
}

}  // namespace fieldpost
