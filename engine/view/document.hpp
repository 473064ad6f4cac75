#pragma once

#include "engine/view/order_validation.hpp"

namespace fieldpost {

// Returns `view` as the document that its JSON, its report and worked examples all use. Times and messages in it are
// wrapped, not yet rendered.
Value make_document(const Rules& rules, const View& view);

// Returns the campaign title, the turn and the deadline state.
Value make_header(const Rules& rules, const PublicState& public_state);

// Returns the part of the document that every mail has: player, turn and pending questions.
Value make_summary(const Rules& rules, const View& view);

// Adds the standing orders of `view` and their predicted results to `document`.
void add_orders(const Rules& rules, const View& view, Value& document);

Value make_document(const Rules& rules, const PublicState& public_state, const Battle& battle, PlayerId viewer);
Value make_document(const Rules& rules, const PublicState& public_state, const Army& army);
Value make_document(const Rules& rules, const OrderResult& order_result);

// Returns `question` as a document. `answer_lines` are its sample answers, formatted as orders.
Value make_document(const PublicState& public_state, const Question& question,
                    const std::vector<std::string>& answer_lines);

// Returns the `events` of `turn`, each with its message's arguments and its key as `what`.
Value make_document(const std::vector<Event>& events, int turn);

// Returns the final standings in `public_state` as a document.
Value make_standings(const PublicState& public_state);

}  // namespace fieldpost
