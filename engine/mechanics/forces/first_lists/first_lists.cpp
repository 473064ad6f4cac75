// Waits for the lists of players who have a `start` and no forces, and puts them on the map.

#include "engine/mechanics/forces/first_lists/first_lists.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/turn/setup.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct StartingPlace {
  std::optional<std::string> start;
  std::optional<std::string> list;  // the daemon replaces it with forces before it builds a world
  int line = 0;
  FIELDPOST_RECORD("start", start, "list", list)
};

struct FirstTurnWait {
  static constexpr std::string_view storage_key = "first wait";
  bool has_waited = false;  // turn 1 waits for lists only once
  FIELDPOST_RECORD("had", has_waited)
};

NewPlayerState& get_new_player_state(const TurnContext& turn, PlayerId player_id) {
  return turn.get_army(player_id).state.get_mutable<NewPlayerState>();
}

Army build_draft_army(const TurnContext& turn, PlayerId player_id) {
  try {
    return build_listed_army(turn, player_id, get_new_player_state(turn, player_id).army_list);
  } catch (const ValidationError&) {
    // The rules have been amended since, and the list must be sent again.
    get_new_player_state(turn, player_id).army_list.clear();
    return turn.get_army(player_id);
  }
}

// A mail that arrives after the deadline must not make the turn wait again.
bool is_waiting_for_lists(const TurnContext& turn) {
  const PublicState& public_state = turn.world.public_state;
  return public_state.phase && public_state.phase->key == "phase-lists"_msg &&
         (public_state.paused || turn.input.time <= public_state.deadline);
}

Question make_list_question(const TurnContext& turn, PlayerId player_id, bool blocks_turn) {
  const Army army = build_draft_army(turn, player_id);
  const bool is_legal = validate_list(turn, player_id, army).empty();
  Question question{.kind = "list",
                    .prompt = {"asks-list"_msg,
                               {{"start", turn.get_map().get_name(get_new_player_state(turn, player_id).start_place)}}},
                    .on_timeout = {is_legal ? "silence-legal-list"_msg : "silence-list"_msg},
                    .sample_answers = {is_legal ? make_order("ready") : make_sample_line(turn, player_id, army)},
                    .blocks_turn = blocks_turn};
  if (!blocks_turn) question.time_limit = turn.campaign.get_settings<FirstListSettings>().list_time;
  return question;
}

void start_without_forces(const SetupContext& setup_context, PlayerId player_id, const StartingPlace& starting_place) {
  if (starting_place.list)
    return setup_context.deserializer.add_error(starting_place.line, {"roster-not-imported"_msg});
  if (!starting_place.start) return;
  Army& army = setup_context.world.get_player(player_id).army;
  if (!army.forces.empty()) return setup_context.deserializer.add_error(starting_place.line, {"start-or-forces"_msg});
  if (!accepts_lists(setup_context.campaign))
    setup_context.deserializer.add_error(starting_place.line, {"no-lists-by-mail"_msg});
  army.state.get_mutable<NewPlayerState>() = {
      .is_elimination_exempt = true,
      .start_place = setup_context.resolve_place(*starting_place.start, starting_place.line)};
}

// Returns the usage of an `enlist` that adds a force.
std::string format_full_usage(const Campaign& campaign) {
  Verb verb = campaign.rules.get_order_rule("enlist").verb;
  for (const std::string& keyword : get_required_list_fields(campaign.tables))
    find_by(verb.fields, &Field::keyword, keyword)->required = true;
  return format_usage(verb);
}

// A complete `order` replaces the line of its name in `list`. An incomplete one takes its other fields from that line.
void complete_list_line(const Campaign& campaign, const std::vector<Order>& list, Order& order) {
  const Verb& verb = campaign.rules.get_order_rule("enlist").verb;
  const std::vector<std::string> required = get_required_list_fields(campaign.tables);
  const auto missing = std::ranges::find_if(required, [&](const std::string& key) { return !order.has_field(key); });
  if (missing == required.end() && (order.has_field("cost") || order.has_field("points"))) return;
  const auto existing_line =
      std::ranges::find(list, fold_case(order.subject), [](const Order& line) { return fold_case(line.subject); });
  if (existing_line != list.end()) {
    order.subject = existing_line->subject;
    order.fields = merge_list_fields(existing_line->fields, order.fields, verb);
  } else if (missing != required.end()) {
    reject_order("missing-field"_msg,
                 {{"verb", verb.name}, {"field", *missing}, {"usage", format_full_usage(campaign)}});
  }
}

Message dry_run_enlist(const Campaign& campaign, const View& view, Order& order) {
  const auto& settings = campaign.get_settings<FirstListSettings>();
  const NewPlayerState& new_player_state = view.army.state.get<NewPlayerState>();
  if (new_player_state.start_place == no_place) reject_order("list-is-closed"_msg);
  if (const auto error = find_setup_name_error(order.subject)) reject_order(error->key, error->arguments);
  for (const Order& existing_line : new_player_state.army_list) {
    if (fold_case(existing_line.subject) == fold_case(order.subject) && existing_line.time > order.time)
      reject_order("overtaken"_msg);
  }
  complete_list_line(campaign, new_player_state.army_list, order);
  if (order.has_field("at") &&
      view.get_map().get_distance(new_player_state.start_place, view.get_map().get_place(order.get_text("at"))) >
          settings.start_range) {
    reject_order("too-far-from-start"_msg,
                 {{"start", view.get_map().get_name(new_player_state.start_place)}, {"range", settings.start_range}});
  }
  if (omits_character_wounds(campaign.rules, order)) return {"character-has-one-wound"_msg, {{"force", order.subject}}};
  return {};
}

void remove_list_lines(TurnContext& turn, PlayerId player_id, const Order& order) {
  if (!is_army_list_pending(turn.get_army(player_id))) return;
  NewPlayerState& new_player_state = get_new_player_state(turn, player_id);
  const auto removed_count = std::erase_if(new_player_state.army_list, [&](const Order& line) {
    return order.subject == "all" || order.subject == line.subject || order.subject == line.get_text("in");
  });
  if (removed_count > 0) new_player_state.is_submitted = false;
}

// Reports the state of the list after a mail, and submits the list if the mail says `ready`.
void process_list_submission(TurnContext& turn, PlayerId player_id) {
  if (turn.world.is_eliminated(player_id) || !is_army_list_pending(turn.get_army(player_id))) return;
  amend_list(turn, player_id);
  Receipt& receipt = turn.input_result.receipt;
  const Army army = build_draft_army(turn, player_id);
  const std::vector<Message> errors = validate_list(turn, player_id, army);
  NewPlayerState& new_player_state = get_new_player_state(turn, player_id);
  std::vector<std::string> names;
  for (const Order& line : new_player_state.army_list) names.push_back(line.subject);
  turn.send_notice(player_id, {"list-stands"_msg, {{"names", join(names, ", ")}, {"points", army.get_points()}}});

  const auto ready_result = std::ranges::find(receipt.accepted, "ready",
                                              [](const OrderResult& order_result) { return order_result.order.verb; });
  if (ready_result == receipt.accepted.end()) {
    for (const Message& error : errors) turn.send_notice(player_id, error);
  } else if (errors.empty()) {
    new_player_state.is_submitted =
        new_player_state.is_submitted || (receipt.rejected.empty() && !turn.input.has_parse_errors);
    ready_result->message = {new_player_state.is_submitted ? "list-lodged"_msg : "list-withheld"_msg};
  } else {
    for (const Message& error : errors) receipt.add_rejection(ready_result->order, error);
    receipt.accepted.erase(ready_result);
  }
  if (new_player_state.is_submitted) turn.withdraw_question(referee, "unlisted", turn.get_player_name(player_id));
  ask_for_list(turn, player_id);
}

std::vector<Message> handle_list_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  if (validate_list(turn, player_id, build_draft_army(turn, player_id)).empty()) {
    get_new_player_state(turn, player_id).is_submitted = true;
    return {{"list-taken-as-it-stood"_msg}};
  }
  if (turn.input.is_forced) return {{"list-still-wanted"_msg}};
  const Value arguments{{"player", turn.get_player_name(player_id)}};
  Question referee_question{.kind = "unlisted",
                            .subject = turn.get_player_name(player_id),
                            .prompt = {"asks-unlisted"_msg, arguments},
                            .on_timeout = {"silence-unlisted"_msg, arguments},
                            .sample_answers = {make_ruling({{"proceed", true}}), make_ruling({{"remove", true}})},
                            .time_limit = parse_duration(turn.campaign.rules.settings["excuse_time"].get_text()),
                            .blocks_turn = question.blocks_turn,
                            .related_player = player_id};
  if (question.blocks_turn) referee_question.sample_answers.push_back(make_ruling({{"wait", true}}));
  if (const Message* exemption = turn.find_exemption(player_id, "list", ""))
    referee_question.details.push_back(*exemption);
  turn.ask_question(referee, std::move(referee_question));
  return {{"list-referred"_msg}, {"list-still-wanted"_msg}};
}

Message apply_unlisted_ruling(TurnContext& turn, const Question& question, const Order& answer) {
  if (answer.fields.get_members().size() != 1 || (answer.has_field("wait") && !question.blocks_turn))
    reject_order("unlisted-rulings"_msg);
  if (answer.has_field("remove")) {
    dismiss_player(turn, question.related_player);
    return {"player-left"_msg, question.prompt.arguments};
  }
  if (answer.has_field("wait")) turn.world.state.get_mutable<FirstTurnWait>().has_waited = false;
  return {answer.has_field("wait") ? "lists-awaited"_msg : "unlisted-joins-later"_msg, question.prompt.arguments};
}

// Makes turn 1 wait for the lists of `pending_players`: once, and again while there are not two opposing sides. Returns
// whether it waits.
bool wait_for_lists(const FirstListSettings& settings, TurnContext& turn,
                    const std::vector<PlayerId>& pending_players) {
  if (turn.world.public_state.turn > 1 || pending_players.empty()) return false;
  std::vector<PlayerId> players_with_forces = turn.world.get_active_players();
  std::erase_if(players_with_forces,
                [&](PlayerId player_id) { return std::ranges::binary_search(pending_players, player_id); });
  const bool has_opponents = std::ranges::any_of(players_with_forces, [&](PlayerId player_id) {
    return !turn.world.public_state.are_allied(player_id, players_with_forces.front());
  });
  if (std::exchange(turn.world.state.get_mutable<FirstTurnWait>().has_waited, true) && has_opponents) return false;
  for (const PlayerId player_id : pending_players)
    turn.ask_question(player_id, make_list_question(turn, player_id, true));
  turn.repeat_step();
  return turn.wait_for_answers({"phase-lists"_msg},
                               turn.campaign.calendar.compute_deadline({.length = settings.list_time}, turn.input.now));
}

void collect_lists(const FirstListSettings& settings, TurnContext& turn) {
  std::vector<PlayerId> pending_players;
  std::vector<PlayerId> submitted_players;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    if (is_army_list_pending(turn.get_army(player_id)))
      (get_new_player_state(turn, player_id).is_submitted ? submitted_players : pending_players).push_back(player_id);
  }
  if (wait_for_lists(settings, turn, pending_players)) return;
  for (const PlayerId player_id : pending_players) ask_for_list(turn, player_id);
  if (submitted_players.empty()) return;
  std::map<PlayerId, std::vector<Force>> arrivals;
  for (const PlayerId player_id : submitted_players) {
    // The referee may have given them forces meanwhile, which take precedence by name.
    for (Force& force : build_draft_army(turn, player_id).forces) {
      if (turn.get_army(player_id).find_force(force.name) == nullptr) arrivals[player_id].push_back(std::move(force));
    }
    get_new_player_state(turn, player_id) = {};
    turn.world.get_player(player_id).ready = false;
  }
  deploy_forces(turn, arrivals);
  turn.run_refresh_steps();
}

// Adds a pending list to `document`, for the invitation, its form and the report.
void describe_list(const Campaign& campaign, const View& view, Value& document) {
  if (!is_army_list_pending(view.army)) return;
  const NewPlayerState& new_player_state = view.army.state.get<NewPlayerState>();
  const Verb& verb = campaign.rules.get_order_rule("enlist").verb;
  std::string blank_line = verb.name + " ___";
  Value::Items choices;
  for (const std::string& keyword : get_required_list_fields(campaign.tables)) blank_line += " " + keyword + " ___";
  if (!campaign.tables.unit_defaults) blank_line += " cost ___";
  for (const Field& field : verb.fields) {
    if (field.type == Field::Type::choice)
      choices.push_back({{"keyword", field.keyword}, {"words", join(field.choices, ", ")}});
  }
  const bool has_wounds = tracks_character_wounds(campaign.rules);
  std::vector<std::string> lines;
  std::vector<Message> messages;
  for (const Order& line : new_player_state.army_list) {
    lines.push_back(format_command(line, verb));
    messages.push_back({"list-line"_msg, {{"line", lines.back()}}});
  }
  document.set("first_list", {{"start", view.get_map().get_name(new_player_state.start_place)},
                              {"range", campaign.get_settings<FirstListSettings>().start_range},
                              {"lodged", new_player_state.is_submitted},
                              {"lines", lines},
                              {"usage", format_full_usage(campaign)},
                              {"blank", blank_line},
                              {"tracks_wounds", has_wounds},
                              {"choices", std::move(choices)}});
  document.set("sample_order", {});
  add_panel(document, {"list-title"_msg}, messages);
}

void check_list_keys(CampaignBuilder& builder, const FirstListSettings& settings) {
  std::vector<std::string> known_keys;
  const auto& extra_keys = builder.get_hooks<SetupKeys>();
  for (const auto* key_set : {&extra_keys.force_keys, &extra_keys.unit_keys}) {
    for (const SetupKey& key : key_set->get_keys()) append_unique(known_keys, std::string(key.name));
  }
  builder.require_each_of(known_keys, settings.list_keys, "list_keys");
}

void declare_first_lists(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<FirstListSettings>();
  builder.get_hooks<SetupKeys>().player_keys.add_keys<StartingPlace>(start_without_forces);
  builder.deferred_actions.emplace_back([&] { check_list_keys(builder, settings); });
  builder->steps["lists"] = [&](TurnContext& turn) { collect_lists(settings, turn); };
  // Without this step a campaign accepts no lists by mail, and a setup that needs them is rejected.
  builder->optional_steps.emplace_back("lists");
  builder->rules.name_providers["listed"] = [](const View& view) {
    return view.army.state.get<NewPlayerState>().army_list | std::views::transform(&Order::subject) |
           std::ranges::to<std::vector>();
  };
  // The lines of one mail are validated together, after all of it has been parsed.
  builder.add_order({.verb = make_enlist_verb(campaign),
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::mustering,
                     .conflict_group = "enlist",
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_enlist(campaign, view, order); }});
  builder->on_cancel.emplace_back(remove_list_lines);
  builder->on_submit.emplace_back(process_list_submission);
  builder->question_rules["list"] = {.on_timeout = handle_list_timeout};
  builder->question_rules["unlisted"] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_flag("proceed"), field::make_flag("wait"), field::make_flag("remove")},
      .on_ruling = apply_unlisted_ruling};
  builder->rules.section_writers.emplace_back(
      [&campaign](const View& view, Value& document) { describe_list(campaign, view, document); });
}

const Mechanic first_lists_mechanic("first_lists", declare_first_lists, {"order_window"});

}  // namespace

void ask_for_list(TurnContext& turn, PlayerId player_id) {
  const bool blocks_turn = is_waiting_for_lists(turn);
  turn.world.get_player(player_id).ready = !turn.world.public_state.phase;
  turn.set_question_open(player_id, !get_new_player_state(turn, player_id).is_submitted,
                         make_list_question(turn, player_id, blocks_turn));
}

}  // namespace fieldpost
