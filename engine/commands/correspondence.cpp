// `ask`, `tell` and `story`: prose that is forwarded and never interpreted.

#include "base/text.hpp"
#include "engine/commands/builtin_commands.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

struct CorrespondenceSettings {
  Duration ask_timeout;
  int messages_per_turn = 0;
  FIELDPOST_RECORD("ask_time", ask_timeout, "messages_a_turn", messages_per_turn)
};

// Each message generates mail, which counts against a quota that all games share.
std::string get_message_counter_name() { return std::string(turn_counter_prefix) + "messages"; }

Message check_message_quota(const CorrespondenceSettings& settings, const View& view, MessageKey result_key) {
  if (view.army.get_counter(get_message_counter_name()) >= settings.messages_per_turn) {
    reject_order("too-many-messages"_msg, {{"most", settings.messages_per_turn}});
  }
  return {std::move(result_key)};
}

// Counts `order` against the quota of `player_id` and returns true, unless it duplicates a message of this turn.
bool count_message(TurnContext& turn, PlayerId player_id, const Order& order) {
  auto& counters = turn.get_army(player_id).counters;
  const std::string counter_name = get_message_counter_name();
  const std::string digest = compute_commitment(order.subject + "\n" + order.get_text("text")).substr(0, 12);
  if (!counters.emplace(counter_name + " " + digest, 1).second) return false;
  ++counters[counter_name];
  return true;
}

void deliver_message(TurnContext& turn, PlayerId sender, const Order& order) {
  const bool is_broadcast = order.subject == "everyone";
  const Message message{
      sender == referee ? "told-by-referee"_msg : "told"_msg,
      {{"player", turn.get_player_name(sender)}, {"text", order.get_text("text")}, {"to_all", is_broadcast}}};
  const auto send_to = [&](PlayerId player_id) {
    turn.input_result.notices.push_back(
        {.recipient = player_id, .kind = "message", .message = message, .is_batchable = sender != referee});
  };
  if (!is_broadcast) return send_to(turn.world.public_state.find_player(order.subject));
  for (const PlayerId player_id : turn.world.get_active_players()) {
    if (player_id != sender) send_to(player_id);
  }
}

// An `ask` with the field `text` in place of a subject is prose that the daemon has referred. It cannot be sent by
// mail.
void ask_referee(const CorrespondenceSettings& settings, TurnContext& turn, PlayerId player_id, const Order& order) {
  if (!count_message(turn, player_id, order)) return;
  const std::string text = order.subject + order.get_text("text");
  Value arguments{{"player", turn.get_player_name(player_id)}, {"text", text}};
  if (order.has_field("text")) arguments.set("unaddressed", true);
  turn.ask_question(referee, {.kind = "ask",
                              .subject = turn.get_player_name(player_id) + ": " + text,
                              .prompt = {"asks-ask"_msg, std::move(arguments)},
                              .on_timeout = {"silence-ask"_msg, {{"player", turn.get_player_name(player_id)}}},
                              .sample_answers = {make_ruling({{"noted", true}}), make_ruling({{"say", "Yes."}})},
                              .time_limit = settings.ask_timeout,
                              .blocks_turn = false,
                              .related_player = player_id});
}

std::vector<std::string> get_recipients(const View& view) {
  std::vector<std::string> names{"everyone"};
  for (const PlayerInfo& player : view.public_state->players) {
    if (!player.is_eliminated && player.name != view.get_player_name()) names.push_back(player.name);
  }
  return names;
}

// Limited because every story is sent to every player.
constexpr std::size_t max_story_length = 1'000;

Message dry_run_story(const View& /*view*/, const Order& order) {
  const std::size_t length = count_characters(order.get_text("text"));
  if (length > max_story_length) reject_order("story-too-long"_msg, {{"length", length}, {"most", max_story_length}});
  return {"story-kept"_msg};
}

void publish_stories(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    if (const Order* story = find_by(turn.world.get_player(player_id).orders, &Order::verb, "story"))
      turn.publish_event(
          {"story"_msg, {{"player", turn.get_player_name(player_id)}, {"story", story->get_text("text")}}});
  }
}

}  // namespace

void declare_correspondence(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<CorrespondenceSettings>();
  builder->rules.name_providers["recipient"] = get_recipients;
  builder->referee_name_providers["recipient"] = [](const World& world) {
    return get_recipients({{}, &world.public_state});
  };

  const Verb tell_verb{"tell", field::make_name("", "recipient"), {field::mark_list(field::make_prose(""))}};
  builder.add_order(
      {.verb = tell_verb,
       .effect = OrderRule::Effect::immediate,
       .stage = stage::answering,
       .bot_probability_percent = 2,
       .dry_run_order = [&](View& view, Order&) { return check_message_quota(settings, view, "passed-on"_msg); }},
      [](TurnContext& turn, PlayerId player_id, const Order& order) {
        if (count_message(turn, player_id, order)) deliver_message(turn, player_id, order);
      });
  builder.add_referee_command(tell_verb, [](TurnContext& turn, const Order& order) {
    deliver_message(turn, referee, order);
    return Message{"passed-on"_msg};
  });

  builder.add_order(
      {.verb = {"ask", field::mark_list(field::make_prose(""))},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::answering,
       .bot_probability_percent = 1,
       .dry_run_order = [&](View& view, Order&) { return check_message_quota(settings, view, "asked"_msg); }},
      [&](TurnContext& turn, PlayerId player_id, const Order& order) {
        ask_referee(settings, turn, player_id, order);
      });
  builder.add_order({.verb = {"story", {}, {field::mark_list(field::make_prose(""))}},
                     .stage = stage::answering,
                     .conflict_group = "story",
                     .bot_probability_percent = 5,
                     .dry_run_order = dry_run_story});
  builder->steps["stories"] = publish_stories;

  builder->question_rules["ask"] = {
      .on_timeout =
          [](TurnContext& turn, PlayerId, const Question& question) {
            turn.send_notice(question.related_player, {"ask-unanswered"_msg, question.prompt.arguments});
            return std::vector<Message>();
          },
      .ruling_fields = {field::make_flag("noted"), field::mark_list(field::make_prose("say"))},
      .on_ruling = [](TurnContext& turn, const Question& question, const Order& ruling) -> Message {
        Message message{ruling.has_field("say") ? "ask-answered"_msg : "ask-noted"_msg, question.prompt.arguments};
        message.arguments.set("answer", ruling.get_text("say"));
        turn.send_notice(question.related_player, message);
        return {"passed-on"_msg};
      }};
}

}  // namespace fieldpost
