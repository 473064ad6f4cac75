#pragma once

#include <string>
#include <vector>

#include "daemon/mail_format/mail_spec.hpp"
#include "daemon/presentation/line_results.hpp"
#include "engine/view/document.hpp"

// Builds the mails that a player receives, each from that player's view only.
namespace fieldpost::player_mail {

// The inputs of a mail.
struct Source {
  const Rules& rules;
  const View& view;
};

// Returns `messages` as a list of message arguments, without duplicates.
Value list_distinct_messages(const std::vector<Message>& messages);

// Returns the document of `source.view`, with the public news of the last turn.
Value make_full_document(const Source& source);

MailSpec make_invitation(const Source& source, const std::string& dice_commitment, bool is_seeded);
MailSpec make_report(const Source& source);
MailSpec make_receipt(const Source& source, const LineResults& line_results);
// Returns the mail that asks for a confirmation. `line_results` is the dry run of the inbound mail; `reason` is why it
// was not executed.
MailSpec make_confirmation_request(const Source& source, const LineResults& line_results, const Message& reason);
MailSpec make_reminder(const Source& source, const std::vector<Message>& pending_mails);
// Returns the mail about the battle `battle_name`, with its sheet if it is still to be fought.
MailSpec make_battle_mail(const Source& source, const std::string& battle_name, const std::vector<Message>& messages);

struct MissedDeadline {
  Question question;
  Time deadline;
  std::vector<Message> default_actions;
};
MailSpec make_forfeit_mail(const Source& source, const std::vector<MissedDeadline>& missed_deadlines);

// Returns a mail with `messages`. `kind` is "message" or "alert".
MailSpec make_message_mail(const Source& source, const std::string& kind, const std::vector<Message>& messages);
MailSpec make_help_mail(const Source& source);
MailSpec make_rulebook_mail(const Source& source, const std::string& rulebook_text);

}  // namespace fieldpost::player_mail
