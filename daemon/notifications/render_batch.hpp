#pragma once

#include <functional>
#include <vector>

#include "daemon/games/app_context.hpp"

namespace fieldpost {

// Renders and encodes a batch of mails in parallel. Their rows are already in the outbox, and the game must not change
// until `render_all` returns.
class MailRenderBatch {
 public:
  explicit MailRenderBatch(AppContext& app) : app_(app) {}

  void add_job(RowId mail_id, std::function<mail::Draft()> make_draft) {
    jobs_.push_back({mail_id, std::move(make_draft)});
  }

  // Stores each mail's bytes, in the order added. Rethrows the exception of the first failed job.
  void render_all();

 private:
  struct Job {
    RowId mail_id;
    std::function<mail::Draft()> make_draft;
  };

  AppContext& app_;
  std::vector<Job> jobs_;
};

}  // namespace fieldpost
