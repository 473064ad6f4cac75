#include "daemon/store/attachments.hpp"

namespace fieldpost {

void add_attachment(Store& store, RowId mail_id, const StoredAttachment& attachment) {
  store.execute_sql("INSERT INTO attachments VALUES (NULL, ?, ?, ?, ?, ?)", mail_id, attachment.file_name,
                    attachment.content_type, attachment.is_inline, Blob{attachment.bytes});
}

std::vector<StoredAttachment> load_attachments(Store& store, RowId mail_id) {
  return store.query_all<StoredAttachment>(
      "SELECT name, type, inline, bytes FROM attachments WHERE letter = ? ORDER BY id", mail_id);
}

void delete_unused_attachments(Store& store) {
  constexpr int max_waiting_mails_per_sender = 3;
  store.execute_sql(
      "WITH owners AS (SELECT id, state, row_number() OVER (PARTITION BY sender, state ORDER BY id DESC) AS position "
      "FROM letters WHERE id IN (SELECT letter FROM attachments)) "
      "DELETE FROM attachments WHERE letter NOT IN (SELECT id FROM owners "
      "WHERE state IN ('pending', 'deferred', 'failed') OR (state = 'waiting' AND position <= ?) "
      "OR id IN (SELECT letter FROM proposals WHERE letter != 0))",
      max_waiting_mails_per_sender);
}

}  // namespace fieldpost
