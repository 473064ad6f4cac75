#include "daemon/transport/inbox_batch.hpp"

namespace fieldpost::mail {

ReceivedMessage make_received_message(std::string bytes, std::size_t size, std::int64_t time) {
  if (size <= max_mail_bytes) size = bytes.size();
  if (size > max_mail_bytes) bytes = std::string(get_header_block(bytes));
  return {std::move(bytes), size, time};
}

}  // namespace fieldpost::mail
