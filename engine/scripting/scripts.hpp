#pragma once

#include "engine/scripting/definitions.hpp"

// Calls the handlers that scripts define. Each of these throws `lua::ScriptError` if the script fails.
namespace fieldpost::scripting {

// Runs with read and write access to the world. Does nothing if there is no such handler.
void run_handler(TurnContext& turn, std::string_view group, const std::string& name, const Value::Items& arguments);

// Runs with access to `view` only. Returns the script's prediction for `order`, or calls `reject_order` with the
// script's reason.
std::string run_check_handler(const Campaign& campaign, const View& view, const Order& order);

Value make_order_table(const Order& order);

// Reads the scripts, and finds what they define.
void read_scripts(CampaignBuilder& builder);
// Adds their steps and panels, once the orders that they may handle are known.
void declare_scripts(CampaignBuilder& builder);

// Throws `ValidationError` with `key`, at the line that defines `handler`.
[[noreturn]] void reject_handler(const lua::Handler& handler, MessageKey key, std::string suggestion = {});

}  // namespace fieldpost::scripting
