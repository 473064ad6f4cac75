#pragma once

#include "base/message.hpp"
#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {

// The content of an inbound mail, which is stored as a blob beside the columns of InboundMailRow.
struct InboundContent {
  std::vector<std::string> tokens;  // every string in it that has the format of a token
  bool has_other_recipients = false;
  bool dmarc_failed = false;
  std::string message_id;
  std::string input_text;
  std::optional<Message> read_error;
  std::vector<std::string> skipped_attachments;
  std::string in_reply_to;
  std::int64_t date = 0;          // the Date header as a Unix time; 0 if there is none
  std::string auto_reply_header;  // the header that marks it as auto-generated; "" if there is none
  bool is_possibly_automatic = false;
  // The members of `mail::OmittedText`, which preprocessing replaces with `remarks`.
  std::string omitted_history;
  std::string omitted_signature;
  std::string omitted_struck;
  std::string omitted_automatic;
  std::vector<Message> remarks;  // for the receipt
  bool is_preprocessed = false;
  std::optional<std::string> original_text;  // the received `input_text`, if preprocessing changed it
  std::string completed_text;                // the proposed commands that it accepted
  FIELDPOST_RECORD("tokens", tokens, "shared", has_other_recipients, "dmarc_failed", dmarc_failed, "message_id",
                   message_id, "typed", input_text, "unreadable", read_error, "passed_over", skipped_attachments,
                   "in_reply_to", in_reply_to, "date", date, "machine_marker", auto_reply_header, "possibly_automatic",
                   is_possibly_automatic, "omitted_history", omitted_history, "omitted_signature", omitted_signature,
                   "omitted_struck", omitted_struck, "omitted_automatic", omitted_automatic, "remarks", remarks,
                   "is_preprocessed", is_preprocessed, "original_typed", original_text, "completed", completed_text)
};

InboundContent load_content(Store& store, RowId mail_id);

// Detaches the inbound mail of `game`, and its mail sent in the day before `now`, from the game, and erases their
// content. The rows outlive the game: an inbound mail's fingerprint prevents a later game from executing it, and
// recently sent mail still counts against the quota.
void detach_mail_records(Store& store, RowId game, Time now);

}  // namespace fieldpost
