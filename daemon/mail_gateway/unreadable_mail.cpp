#include "daemon/mail_gateway/unreadable_mail.hpp"

#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/store/inbound_content.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::days max_unreadable_delay{1};
constexpr const char* unreadable_prefix = "unreadable ";
constexpr const char* suspension_start_key = "deadlines_held_since";

std::string get_unreadable_key(const mail::UnreadableItem& entry) { return unreadable_prefix + entry.id; }

// Returns when `entry` was first found unreadable, which is now if it is new.
Time get_first_failure_time(AppContext& app, const mail::UnreadableItem& entry) {
  const std::string key = get_unreadable_key(entry);
  if (app.store.get_property(key).empty()) app.store.set_property(key, app.clock());
  return std::min(app.store.get_time_property(key), app.clock());
}

void delete_stale_failure_times(Store& store, const std::vector<mail::UnreadableItem>& entries) {
  for (const std::string& key : store.list_property_keys(unreadable_prefix)) {
    if (!std::ranges::contains(entries, key, get_unreadable_key)) store.delete_property(key);
  }
}

// Returns the start of the current uninterrupted suspension of deadlines, by any entries.
Time get_suspension_start(AppContext& app) {
  if (app.store.get_property(suspension_start_key).empty()) app.store.set_property(suspension_start_key, app.clock());
  return std::min(app.store.get_time_property(suspension_start_key), app.clock());
}

Value describe_unreadable_item(const mail::UnreadableItem& entry, Time arrival_time) {
  return {{"detail", entry.detail},
          {"is_folder", entry.is_mailbox},
          {"sender", entry.sender},
          {"arrived", make_time_argument(arrival_time)}};
}

void skip_unreadable_message(AppContext& app, const mail::UnreadableItem& entry, Time arrival_time) {
  const InboundMailRow inbound_mail{.fingerprint = get_unreadable_key(entry),
                                    .arrival_time = arrival_time,
                                    .state = InboundState::failed,
                                    .sender = entry.sender};
  if (!add_inbound_mail(app.store, inbound_mail, pack(InboundContent()))) return;
  alert_referee(app, "passed over " + entry.sender,
                {"alert-message-passed-over"_msg, describe_unreadable_item(entry, arrival_time)});
}

}  // namespace

bool record_unreadable_mail(AppContext& app, const std::vector<mail::UnreadableItem>& entries) {
  delete_stale_failure_times(app.store, entries);
  std::string error_message;
  bool may_enforce_deadlines = true;
  for (const mail::UnreadableItem& entry : entries) {
    Transaction transaction(app.store);
    const Time first_failure_time = get_first_failure_time(app, entry);
    const Time arrival_time =
        entry.time ? std::min(Time(Duration(*entry.time)), first_failure_time) : first_failure_time;
    Duration age = app.clock() - first_failure_time;
    // A series of unreadable messages must not suspend deadlines for longer than one does.
    if (age < max_unreadable_delay && app.clock() - get_suspension_start(app) >= max_unreadable_delay) {
      age = max_unreadable_delay;
      app.store.set_property(get_unreadable_key(entry), app.clock() - age);
    }
    const std::vector<Contact> sender_contacts = list_sender_contacts(app, entry.sender, app.clock());
    if (age >= default_alert_delay && age < max_unreadable_delay && !sender_contacts.empty()) {
      send_alert(app, sender_contacts.front().address.empty() ? app.config.referee : sender_contacts.front().address,
                 "own letter unreadable",
                 {"own-letter-unreadable"_msg, {{"arrived", make_time_argument(arrival_time)}}});
    }
    if (age >= max_unreadable_delay && !entry.is_mailbox) {
      skip_unreadable_message(app, entry, arrival_time);
    } else if (may_enforce_deadlines) {
      may_enforce_deadlines = age >= max_unreadable_delay;
      Value arguments = describe_unreadable_item(entry, arrival_time);
      arguments.set("until",
                    make_time_argument((may_enforce_deadlines ? first_failure_time : get_suspension_start(app)) +
                                       max_unreadable_delay));
      error_message = render_alert({"inbox-unreadable"_msg, std::move(arguments)});
    }
    transaction.commit();
  }
  if (may_enforce_deadlines && !app.store.get_property(suspension_start_key).empty())
    app.store.set_property(suspension_start_key, "");
  if (error_message.empty()) {
    record_success(app, Channel::inbox);
  } else {
    record_failure(app, Channel::inbox, error_message);
  }
  return may_enforce_deadlines;
}

bool is_placeholder(const InboundMailRow& inbound_mail) {
  return inbound_mail.fingerprint.starts_with(unreadable_prefix);
}

}  // namespace fieldpost
