#include "daemon/games/command_result.hpp"

namespace fieldpost {

void record_line_counts(Store& store, InboundMailRow& inbound_mail, const CommandResult& result) {
  inbound_mail.accepted_count = result.order_count;
  inbound_mail.rejected_count = static_cast<int>(result.line_results.rejected.size());
  update_inbound_mail(store, inbound_mail);
}

}  // namespace fieldpost
