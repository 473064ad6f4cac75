#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Postpones the open deadline and the players' open questions for the holidays that `amended_calendar` has and the
// current calendar lacks. Notifies the players if the deadline moves.
void apply_amended_holidays(TurnContext& turn, const Calendar& amended_calendar);

}  // namespace fieldpost
