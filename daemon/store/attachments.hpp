#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"
#include "engine/model/record.hpp"

// The attachments of inbound mail. They are apart from its content, which is loaded far more often.
namespace fieldpost {

struct StoredAttachment {
  std::string file_name;
  std::string content_type;  // for an image, detected from `bytes`; otherwise ""
  int is_inline = 0;         // 1 if the mail's HTML embeds it
  std::string bytes;
  FIELDPOST_RECORD("name", file_name, "type", content_type, "inline", is_inline, "bytes", bytes)

  bool is_image() const { return !content_type.empty(); }
};

void add_attachment(Store& store, RowId mail_id, const StoredAttachment& attachment);
std::vector<StoredAttachment> load_attachments(Store& store, RowId mail_id);

// Deletes the attachments of mail that has been processed and that no proposal refers to. Of one sender's mail that
// waits for confirmation, which can be forged, only the latest few keep theirs.
void delete_unused_attachments(Store& store);

}  // namespace fieldpost
