#include "daemon/games/unit_of_work.hpp"

#include "daemon/games/wake_time.hpp"
#include "daemon/store/access_grants.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "daemon/store/service_state.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {

void UnitOfWork::commit() {
  for (auto& [id, game] : games_) {
    game.row.wake_at = std::max(std::min(get_next_wake_time(game), get_next_grant_time(store, id)),
                                get_deadline_suspension_end(store));
    game.save();
    if (!is_in_preview(game.get_world()) && !game.get_world().window.is_previewed)
      requeue_inbound_mail(store, InboundState::deferred, id);
  }
  transaction_.commit();
}

}  // namespace fieldpost
