#pragma once

#include "engine/view/document.hpp"

namespace fieldpost {

// Returns the model of a turn report: `view` with the public news of the last turn.
Value make_report_model(const Rules& rules, const View& view);

// Returns the model of the sheet for `battle`, which is one of view.battles.
Value make_battle_sheet_model(const Rules& rules, const View& view, const Battle& battle);

}  // namespace fieldpost
