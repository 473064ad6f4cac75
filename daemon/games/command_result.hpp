#pragma once

#include <string>
#include <vector>

#include "daemon/mail_format/mail_spec.hpp"
#include "daemon/presentation/line_results.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "daemon/store/proposals.hpp"
#include "engine/turn/input.hpp"

namespace fieldpost {

struct CommandResult {
  LineResults line_results;
  std::vector<AskedQuestion> prompts;
  std::vector<MailSpec> requested_mails;  // help, the rules, a report
  bool needs_receipt = false;
  int order_count = 0;                            // the player's orders that the engine accepted
  std::string text;                               // for the console: the receipt and `requested`, as plain text
  std::vector<PendingProposal> proposals;         // for rejected lines
  std::string completed_text;                     // the commands of the proposals that were accepted
  bool has_prose_effect = false;                  // prose was referred, or recorded as an objection
  std::vector<std::string> forwarded_file_names;  // the attachments that went to the referee
};

// Records in `inbound_mail` how many of its lines `result` accepted and rejected.
void record_line_counts(Store& store, InboundMailRow& inbound_mail, const CommandResult& result);

}  // namespace fieldpost
