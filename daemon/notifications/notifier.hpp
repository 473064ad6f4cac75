#pragma once

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// Queues the mail for `event`, in the transaction of `unit_of_work`. All mail of a game is queued here.
// Call it before `game` changes again.
void publish_event(UnitOfWork& unit_of_work, const Game& game, DomainEvent event);
void publish_events(UnitOfWork& unit_of_work, const Game& game, EventList events);

// Publishes the events of several commands, so that each player gets all their notices in one mail. Call
// `flush_notices` after the last command.
class CombiningPublisher {
 public:
  CombiningPublisher(UnitOfWork& unit_of_work, const Game& game) : unit_of_work_(unit_of_work), game_(game) {}

  // Buffers the notices in `events`, and publishes the rest. Reports take the buffered notices with them.
  void publish_events(EventList events);
  void flush_notices();

 private:
  void add_outcome(OutcomeEvent event);
  void add_disclosure(const DisclosureEvent& event);

  UnitOfWork& unit_of_work_;
  const Game& game_;
  InputResult pending_;
};

}  // namespace fieldpost
