#pragma once

#include "daemon/games/game.hpp"

// Removes from a referee's mail every argument that `QuestionAccess` does not list as visible (rule C28).
namespace fieldpost {

// Returns `document`, the queue's model entry for `question`, redacted.
Value redact_question(const Game& game, const Question& question, Value document);

// Returns `result`, which accepts or rejects `command`, redacted. Values from `command` stay visible. `question` is the
// question that `command` rules on, or null.
Message redact_result(const Game& game, const Command& command, const Question* question, const Message& result);

}  // namespace fieldpost
