#include "daemon/transport/imap_session.hpp"

#include <chrono>
#include <format>
#include <ranges>

#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/transport/inbox_batch.hpp"

namespace fieldpost::mail::imap {
namespace {

void ignore_response(const Response&) {}

std::set<std::uint64_t> read_search_result(const Response& response) {
  std::set<std::uint64_t> uids;
  for (const auto& item : response.items) {
    const auto uid = parse_leading_number(item.text);
    if (uid && response.name == "search") uids.insert(*uid);
  }
  return uids;
}

}  // namespace

Session::Session(const Account& account) : connection_(account, imap_protocol) {
  run_checked("CAPABILITY", [&](const Response& response) {
    if (response.name != "capability") return;
    for (const auto& item : response.items) capabilities_.push_back(to_lower_case(item.text));
  });
}

std::string Session::get_main_mailbox() const {
  const auto& name = connection_.get_mailbox_name();
  return name.empty() || to_lower_case(name) == "inbox" ? "INBOX" : to_imap_name(name);
}

void Session::send_noop() { run_checked("NOOP", ignore_response); }

std::vector<std::string> Session::list_junk_mailboxes() {
  // RFC 6154 lets a server omit \Junk unless it is requested.
  const bool needs_special_use = has_capability("special-use") && has_capability("list-extended");
  std::vector<std::string> mailboxes;
  run_checked(needs_special_use ? R"(LIST "" "*" RETURN (SPECIAL-USE))" : R"(LIST "" "*")",
              [&](const Response& response) {
                auto mailbox = get_junk_mailbox(response);
                if (mailbox && *mailbox != get_main_mailbox()) mailboxes.push_back(std::move(*mailbox));
              });
  return mailboxes;
}

MailboxState Session::examine_mailbox(const std::string& mailbox) {
  MailboxState state;
  const auto completion = run_command("EXAMINE " + quote_string(mailbox), [&](const Response& response) {
    const auto text = to_lower_case(response.text);
    if (const auto value = parse_leading_number(slice_after(text, "[uidvalidity "))) state.uid_validity = *value;
    if (const auto value = parse_leading_number(slice_after(text, "[uidnext "))) state.next_uid = *value;
    if (response.name == "exists") state.message_count = response.count.value_or(0);
  });
  if (completion.name != "ok") {
    // Exchange throttles with BAD, which does not indicate an error in the mailbox.
    const char* hint = completion.name == "bad"        ? "The server may be throttling this mailbox."
                       : mailbox == get_main_mailbox() ? "If it is missing, create it, or name another in inbox.url in "
                                                         "fieldpost.yaml."
                                                       : "Letters may be waiting there: mend or remove that folder.";
    throw CommandRejectedError(std::format("{} cannot open the folder {} ({}). {}", get_server(),
                                           to_single_line(mailbox), to_single_line(completion.text), hint));
  }
  return state;
}

std::uint64_t Session::find_last_uid_before(std::int64_t since, const MailboxState& mailbox) {
  // SINCE compares bare dates, in any time zone.
  constexpr std::int64_t margin_seconds = std::int64_t{2} * 24 * 60 * 60;
  if (since <= margin_seconds || mailbox.next_uid == 0) return 0;
  const auto search_command = std::format("UID SEARCH SINCE {:%d-%b-%Y}",
                                          std::chrono::sys_seconds(std::chrono::seconds(since - margin_seconds)));
  bool has_search_result = false;
  auto first_uid = mailbox.next_uid;
  const auto completion = run_command(search_command, [&](const Response& response) {
    if (response.name != "search") return;
    has_search_result = true;
    for (const std::uint64_t uid : read_search_result(response)) first_uid = std::min(first_uid, uid);
  });
  return completion.name == "ok" && has_search_result && !hit_message_limit_ && first_uid > 0 ? first_uid - 1 : 0;
}

void Session::run_in_pages(std::uint64_t first_uid, const std::function<std::string(const std::string&)>& make_command,
                           const std::function<std::set<std::uint64_t>(Response)>& listener) {
  // A server with a MESSAGELIMIT starts from the highest UID, so each page ends below the previous one.
  for (std::string last_uid = "*";;) {
    std::set<std::uint64_t> page_uids;
    const std::string command = make_command(std::format("{}:{}", first_uid, last_uid));
    run_checked(command, [&](Response response) { page_uids.merge(listener(std::move(response))); });
    if (!hit_message_limit_ || (!page_uids.empty() && *page_uids.begin() <= first_uid)) return;
    const std::string next_last_uid = page_uids.empty() ? last_uid : std::to_string(*page_uids.begin() - 1);
    if (next_last_uid == last_uid)
      throw CommandRejectedError(std::format("{} does not finish the command {}.", get_server(), command));
    last_uid = next_last_uid;
  }
}

std::vector<FetchedMessage> Session::list_messages_after(std::uint64_t uid) {
  // A server may split one message's data over several responses, and interleave flag updates.
  std::map<std::uint64_t, FetchedMessage> messages_by_uid;
  const auto add_fetched_message = [&](Response response) -> std::set<std::uint64_t> {
    const auto fetched_message = parse_fetch_response(std::move(response));
    // "n:*" includes the last message even when its UID is below n.
    if (!fetched_message || fetched_message->uid <= uid) return {};
    auto& entry = messages_by_uid[fetched_message->uid];
    entry.uid = fetched_message->uid;
    entry.size = std::max(entry.size, fetched_message->size);
    if (!fetched_message->time) return {};
    entry.time = fetched_message->time;
    return {entry.uid};
  };
  const auto make_fetch_command = [](const std::string& range) {
    return "UID FETCH " + range + " (UID RFC822.SIZE INTERNALDATE)";
  };
  try {
    run_in_pages(uid + 1, make_fetch_command, add_fetched_message);
  } catch (const CommandRejectedError&) {
    // One damaged message can fail the whole FETCH, so the others are fetched one by one.
    std::set<std::uint64_t> existing_uids;
    run_in_pages(
        uid + 1, [](const std::string& range) { return "UID SEARCH UID " + range; },
        [&](const Response& response) {
          auto uids = read_search_result(response);
          existing_uids.insert(uids.upper_bound(uid), uids.end());
          return uids;
        });
    for (const std::uint64_t existing_uid : existing_uids) {
      messages_by_uid[existing_uid].uid = existing_uid;
      if (!messages_by_uid[existing_uid].time)
        run_command(make_fetch_command(std::to_string(existing_uid)), add_fetched_message);
    }
  }
  std::vector<FetchedMessage> listing;
  listing.reserve(messages_by_uid.size());
  for (auto& entry : messages_by_uid) listing.push_back(std::move(entry.second));
  return listing;
}

std::map<std::uint64_t, std::string> Session::download_messages(std::span<const FetchedMessage> batch) {
  std::map<std::uint64_t, std::string> bodies;
  const auto fetch_bodies = [&](std::span<const FetchedMessage> messages) {
    std::vector<std::uint64_t> uids;
    for (const auto& message : messages) uids.push_back(message.uid);
    // An oversize message is always a batch by itself. The byte range limits one whose size the server understated.
    const bool is_oversize = messages.front().size > max_mail_bytes;
    run_command(std::format("UID FETCH {} (UID BODY.PEEK[{}]<0.{}>)",
                            uids | std::views::transform([](auto uid) { return std::to_string(uid); }) |
                                std::views::join_with(',') | std::ranges::to<std::string>(),
                            is_oversize ? "HEADER" : "", is_oversize ? max_header_bytes : max_mail_bytes + 1),
                [&](Response response) {
                  auto fetched_message = parse_fetch_response(std::move(response));
                  if (!fetched_message || !fetched_message->body) return;
                  const auto requested_message =
                      std::ranges::find(messages, fetched_message->uid, &FetchedMessage::uid);
                  // Some servers return an empty body for a message that they could not read.
                  if (requested_message != messages.end() &&
                      (requested_message->size == 0 || !fetched_message->body->empty())) {
                    bodies[fetched_message->uid] = std::move(*fetched_message->body);
                  }
                });
  };
  fetch_bodies(batch);
  // A server may abort the whole command at the first message that it cannot read.
  for (const auto& message : batch) {
    if (batch.size() > 1 && !bodies.contains(message.uid)) fetch_bodies({&message, 1});
  }
  return bodies;
}

std::string Session::fetch_sender(std::uint64_t uid) {
  std::string sender;
  run_command(std::format("UID FETCH {} (UID ENVELOPE)", uid), [&](Response response) {
    const auto fetched_message = parse_fetch_response(std::move(response));
    if (fetched_message && fetched_message->uid == uid && is_valid_address(fetched_message->sender))
      sender = fetched_message->sender;
  });
  return sender;
}

void Session::run_idle(std::uint64_t message_count, Deadline deadline, std::span<const int> wake_fds) {
  // Some servers repeat EXISTS with an unchanged count at each IDLE.
  const auto is_new_mail = [&](const Response& response) {
    if (response.name == "expunge" && message_count > 0) --message_count;
    return response.name == "exists" && response.count != message_count;
  };
  send_command("IDLE");
  bool has_new_mail = false;
  for (auto response = receive_response(); response.tag != "+"; response = receive_response()) {
    if (response.tag == tag_) {
      std::erase(capabilities_, "idle");
      return;
    }
    has_new_mail = is_new_mail(response) || has_new_mail;
  }
  while (!has_new_mail) {
    if (const auto response = response_reader_.read_response()) {
      if (response->tag == tag_) throw MailError(get_server() + " broke off IDLE.");
      has_new_mail = is_new_mail(*response);
    } else {
      const auto bytes = connection_.try_receive(deadline, wake_fds);
      if (bytes.empty()) break;
      response_reader_.append_bytes(bytes);
    }
  }
  connection_.send("DONE\r\n");
  finish_command(ignore_response);
}

bool Session::has_capability(std::string_view capability) const {
  return std::ranges::find(capabilities_, capability) != capabilities_.end();
}

void Session::send_command(std::string_view command) {
  tag_ = std::format("f{}", ++command_count_);
  connection_.send(std::format("{} {}\r\n", tag_, command));
}

Response Session::receive_response() {
  while (true) {
    if (auto response = response_reader_.read_response()) {
      if (response->name != "bye") return std::move(*response);
      throw MailError(std::format("{} closed the connection ({}).", get_server(), to_single_line(response->text)));
    }
    response_reader_.append_bytes(connection_.receive());
  }
}

Response Session::finish_command(const Listener& listener) {
  hit_message_limit_ = false;
  while (true) {
    auto response = receive_response();
    if (to_lower_case(response.text).starts_with("[messagelimit ")) hit_message_limit_ = true;
    if (response.tag != tag_) {
      listener(std::move(response));
      continue;
    }
    if (response.name != "ok") last_error_ = to_single_line(response.text);
    return response;
  }
}

Response Session::run_command(std::string_view command, const Listener& listener) {
  send_command(command);
  return finish_command(listener);
}

void Session::run_checked(std::string_view command, const Listener& listener) {
  const auto completion = run_command(command, listener);
  if (completion.name == "ok") return;
  throw CommandRejectedError(
      std::format("{} refused the command {} ({}). If this lasts, check that the mailbox of "
                  "inbox.user in fieldpost.yaml allows IMAP.",
                  get_server(), command, to_single_line(completion.text)));
}

}  // namespace fieldpost::mail::imap
