#include "daemon/commands/account_commands.hpp"

#include "base/text.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/commands/date_parser.hpp"
#include "daemon/commands/offers.hpp"
#include "daemon/games/contacts.hpp"
#include "engine/commands/membership/membership.hpp"

namespace fieldpost {
namespace {

constexpr int max_added_addresses = 3;

// Returns the subject of `command`, followed by its YAML keys and values.
std::string get_command_text(const Command& command) {
  std::string text = command.subject;
  for (const auto& [key, value] : command.fields.get_members()) text += " " + key + " " + value.get_text();
  return normalize_name(text);
}

// Returns the index at which the name ends in `text`, such as "Sam until 20 March".
std::size_t find_period_start(const std::string& text) {
  for (std::size_t space_index = text.find(' '); space_index != std::string::npos;
       space_index = text.find(' ', space_index + 1)) {
    const std::string word = fold_case(text.substr(space_index + 1, text.find(' ', space_index + 1) - space_index - 1));
    if (std::ranges::contains(std::array{"from", "until", "till", "for"}, word)) return space_index;
  }
  return text.size();
}

struct TimeRange {
  Time start_time;
  Time end_time;
  Value arguments;
};

// Parses the period in `text`. Its days are in the player's time zone.
TimeRange parse_time_range(const CommandContext& context, const std::string& text) {
  const cctz::time_zone zone =
      context.game.make_render_context(get_contact(context.unit_of_work, context.game, context.principal.player_id))
          .zone;
  const std::string format = context.game.get_templates().render_message({"day-format"_msg});
  const auto format_day = [&](cctz::civil_day day) { return cctz::format(format, cctz::convert(day, zone), zone); };
  const Period period = parse_period(text, cctz::civil_day(cctz::convert(context.received_at, zone)), format_day);
  const Time start_time = std::max<Time>(cctz::convert(period.first, zone), context.received_at);
  return {start_time,
          cctz::convert(period.last + 1, zone),
          {{"later", start_time > context.received_at},
           {"from", format_day(period.first)},
           {"until", format_day(period.last)}}};
}

// Returns the events that offer `access_grant`. If a grantee sent the command, they also notify the player's primary
// address.
EventList send_offer(const CommandContext& context, AccessGrant access_grant, const std::string& display_name) {
  access_grant.player_id = context.principal.player_id;
  EventList events = make_offer(context.unit_of_work, context.game, access_grant);
  if (context.principal.role == GrantRole::none) return events;
  events.emplace_back(AlertEvent{
      access_grant.player_id,
      {{"guest-was-offered"_msg, {{"address", display_name}, {"deputy", access_grant.role == GrantRole::deputy}}}},
      {.recipient = get_contact(context.unit_of_work, context.game, access_grant.player_id)}});
  return events;
}

}  // namespace

HandlerResult declare_absence(const CommandContext& context, const Command& command) {
  using std::chrono::days;
  TimeRange time_range = parse_time_range(context, get_command_text(command));
  Duration used_duration{};
  for (const Absence& absence :
       list_player_absences(context.unit_of_work.store, context.game.get_id(), context.principal.player_id))
    used_duration += std::max(std::min(absence.end_time, context.received_at) - absence.start_time, Duration());
  const int max_days = context.game.get_campaign().get_settings<MembershipSettings>().max_days_away;
  const auto count_days = [](Duration duration) { return std::chrono::floor<days>(duration).count(); };
  const Duration absence_duration = time_range.end_time - time_range.start_time;
  if (count_days(used_duration + absence_duration) > max_days || max_days == 0) {
    const auto remaining_days = std::max<Points>(max_days - count_days(used_duration), 0);
    reject_order("away-too-long"_msg,
                 {{"days", count_days(used_duration + absence_duration) - count_days(used_duration)},
                  {"left", remaining_days},
                  {"most", max_days}});
  }
  end_absences(context.unit_of_work.store, context.game.get_id(), context.principal.player_id, context.received_at);
  add_absence(context.unit_of_work.store,
              {context.game.get_id(), context.principal.player_id, time_range.start_time, time_range.end_time});
  time_range.arguments.set("left", max_days - count_days(used_duration + absence_duration));
  return {Message{"away-noted"_msg, time_range.arguments}};
}

HandlerResult end_absence(const CommandContext& context, const Command& /*command*/) {
  end_absences(context.unit_of_work.store, context.game.get_id(), context.principal.player_id, context.received_at);
  return {Message{"away-ended"_msg}};
}

HandlerResult appoint_deputy(const CommandContext& context, const Command& command) {
  const std::string text = get_command_text(command);
  const std::size_t split_index = find_period_start(text);
  const std::string deputy_name(trim(text.substr(0, split_index)));
  if (fold_case(deputy_name) == "none" || fold_case(deputy_name) == "none.")
    return {{"deputy-dismissed"_msg},
            revoke_grants(context.unit_of_work, context.game, context.principal.player_id, GrantRole::deputy)};
  const PlayerId deputy_id = context.game.get_world().public_state.find_player(deputy_name);
  const std::string address = deputy_id == no_player
                                  ? parse_address(context.unit_of_work.app, deputy_name)
                                  : get_contact(context.unit_of_work, context.game, deputy_id).address;
  // Any other rejection would reveal the address.
  if (deputy_id != no_player &&
      (deputy_id == context.principal.player_id ||
       !context.game.get_world().public_state.are_allied(deputy_id, context.principal.player_id)))
    reject_order("deputy-unfit"_msg);
  const TimeRange time_range = parse_time_range(context, text.substr(split_index));
  return {{"deputy-offered"_msg, time_range.arguments},
          send_offer(context,
                     {.address = address,
                      .role = GrantRole::deputy,
                      .start_time = time_range.start_time,
                      .end_time = time_range.end_time},
                     deputy_id == no_player ? address : deputy_name)};
}

HandlerResult offer_address(const CommandContext& context, const Command& command) {
  const GrantRole role = command.verb == "address" ? GrantRole::new_address : GrantRole::address;
  const std::string address = parse_address(context.unit_of_work.app, get_command_text(command));
  const auto access_grants =
      list_player_grants(context.unit_of_work.store, context.game.get_id(), context.principal.player_id);
  if (role == GrantRole::address &&
      std::ranges::count(access_grants, role, &AccessGrant::role) >= max_added_addresses) {
    reject_order("too-many-addresses"_msg, {{"most", max_added_addresses}});
  }
  return {{"address-offered"_msg, {{"address", address}, {"days", confirmation_timeout.count()}}},
          send_offer(context, {.address = address, .role = role}, address)};
}

HandlerResult drop_address(const CommandContext& context, const Command& command) {
  const std::string address = parse_address(context.unit_of_work.app, get_command_text(command));
  for (const AccessGrant& access_grant :
       list_player_grants(context.unit_of_work.store, context.game.get_id(), context.principal.player_id)) {
    if (access_grant.role == GrantRole::deputy || !is_same_address(access_grant.address, address)) continue;
    revoke_grant(context.unit_of_work, access_grant);
    return {Message{"address-dropped"_msg, {{"address", address}}}};
  }
  reject_order("address-not-yours"_msg, {{"address", address}});
}

HandlerResult set_mail_preference(const CommandContext& context, const Command& command) {
  Contact contact = load_contact(context.unit_of_work.store, context.game.get_id(), context.principal.player_id);
  (command.verb == "format" ? contact.format : contact.timezone) = command.subject;
  save_contact(context.unit_of_work.store, contact);
  return {};
}

HandlerResult renew_own_token(const CommandContext& context, const Command& /*command*/) {
  replace_token(context.unit_of_work, context.game, context.principal.player_id);
  return {};
}

}  // namespace fieldpost
