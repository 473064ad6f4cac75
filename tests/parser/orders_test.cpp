#include "parser/orders.hpp"

// RapidCheck uses std::aligned_storage, which C++23 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

#include "sample_game.hpp"
#include "support/catch.hpp"

namespace fieldpost {
namespace {

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

// Returns `value` in YAML's flow style, with every scalar quoted.
std::string to_flow_yaml(const Value& value) {
  std::vector<std::string> parts;
  for (const Value& item : value.get_items()) parts.push_back(to_flow_yaml(item));
  if (value.has_kind(Value::Kind::list)) return "[" + join(parts, ", ") + "]";
  if (value.has_kind(Value::Kind::null)) return "";
  std::string quoted_text = "\"";
  for (const char byte : value.get_text()) {
    if (byte == '"' || byte == '\\' || byte == '\n') quoted_text += '\\';
    quoted_text += byte == '\n' ? 'n' : byte;
  }
  return quoted_text + '"';
}

std::string to_yaml(const Value& document) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : document.get_members()) lines.push_back(key + ": " + to_flow_yaml(value));
  return "orders:\n  - " + (lines.empty() ? document.get_text() : join(lines, "\n    "));
}

ParsedOrders parse_text(std::string_view text, const sample::Names& names = {}) {
  return parse_orders(text, sample::get_verbs(), names);
}

// Formats commands as "verb(subject) key=value", then diagnostics as "!key:field~suggestion", then "skip".
std::string summarize_result(const ParsedOrders& parsed_orders) {
  std::vector<std::string> parts;
  for (const Command& command : parsed_orders.commands) {
    std::string part = command.verb + (command.subject.empty() ? "" : "(" + command.subject + ")");
    for (const auto& [key, value] : command.fields.get_members()) {
      part += " " + key + "=" + value.get_text();
      for (const Value& item : value.get_items()) part += "[" + item.get_text() + "]";
    }
    parts.push_back(part);
  }
  for (const Diagnostic& diagnostic : parsed_orders.diagnostics) {
    const std::string field = diagnostic.cause.arguments["field"].get_text();
    parts.push_back("!" + diagnostic.cause.key + (field.empty() ? "" : ":" + field) +
                    (diagnostic.suggestion.empty() ? "" : "~" + diagnostic.suggestion));
  }
  for (const SkippedLine& skipped_line : parsed_orders.skipped)
    parts.emplace_back(skipped_line.is_echoed ? "echo" : "skip");
  return join(parts, "; ");
}

void check_cases(Cases cases, const sample::Names& names = {}) {
  for (const auto& [text, expected] : cases) {
    INFO(text);
    CHECK(summarize_result(parse_text(text, names)) == expected);
  }
}

void check_all_parse_as(const char* expected, std::initializer_list<const char*> texts) {
  for (const char* text : texts) check_cases({{text, expected}});
}

std::string repeat_text(std::string_view text, std::size_t repeat_count) {
  std::string result;
  for (std::size_t index = 0; index < repeat_count; ++index) result += text;
  return result;
}

TEST_CASE("the way an order is typed does not matter") {
  check_all_parse_as("move(Iron Fists) to=C4 style=advance",
                     {
                         "move Iron Fists to C4 style advance",
                         "  MOVE  iron\u00A0fists   STYLE Advance TO c4. ",
                         "move “Iron Fists” to 'C4' style \"advance\"",
                         "• move Iron Fists to C4, style advance # at last",
                         "12) Move: Iron Fists to: C4 style: advance",
                         "\uFEFFmove Iron\u200B Fists to _C4_ via ___ style advance\r\n",
                         "- \"move Iron Fists to C4 style advance\"",
                     });
}

TEST_CASE("every form of verb is parsed") {
  check_cases({
      {"Ready.", "ready"},
      {"help\nhelp move", "help; help(move)"},
      {"approve 3, 04", "approve(3); approve(4)"},
      {"extend 3 days\nextend 1 day", "extend(3) days=true; extend(1) days=true"},
      {"result F6 draw\nresult F6 winner mary ann", "result(F6) draw=true; result(F6) winner=Mary Ann"},
      {"set Ana treasury 1,500\nset C4 owner Bob", "set(Ana) treasury=1500; set(C4) owner=Bob"},
      {"move Outriders to D4 via D3,C3 style Night-Raid", "move(Outriders) to=D4 via=[D3][C3] style=night raid"},
      {"move Outriders style dig in to D4", "move(Outriders) to=D4 style=dig-in"},
      {"fall back Outriders\nfallback Outriders", "fall-back(Outriders); fall-back(Outriders)"},
  });
}

TEST_CASE("names may hold keywords and punctuation") {
  check_cases({
      {"move Road to Glory to C4", "move(Road to Glory) to=C4"},
      {"disband O’Brien’s Own, kill, maim, burn, 'Ard Boyz",
       "disband(O'Brien's Own); disband(Kill, Maim, Burn); disband('Ard Boyz)"},
      {"disband 1st Co.\ndisband 1st co", "disband(1st Co.); disband(1st Co.)"},
      {"disband Squad #3 # gone", "disband(Squad #3)"},
      {"disband GROSSE JÄGER", "disband(Große Jäger)"},
  });
}

TEST_CASE("two valid parses are rejected until quotes choose one") {
  sample::Names names;
  for (const char* name : {"Kill", "Maim", "Burn", "Outriders models 7", "Outriders Reserve"})
    names.add_name("force", name);
  check_cases(
      {
          {"disband Kill, Maim, Burn", "!ambiguous-order"},
          {"disband \"Kill, Maim, Burn\"", "disband(Kill, Maim, Burn)"},
          {"disband \"Kill\", Maim, Burn", "disband(Kill); disband(Maim); disband(Burn)"},
          {"losses Outriders models 7", "!ambiguous-order"},
          {"disband Outriders\nReserve", "!ambiguous-line-break"},
      },
      names);
  const Command losses{"losses", "Outriders", {{"models", 7}}};
  CHECK(format_command(losses, sample::get_verb(losses), names) == "losses \"Outriders\" models 7");
}

TEST_CASE("a new name ends at the first keyword that works, and is in scope for the whole mail") {
  check_cases({
      {"buy Men at Arms at C3 models 5", "buy(Men at Arms) at=C3 models=5"},
      {"buy \"Hawks at C4\" at C3", "buy(Hawks at C4) at=C3"},
      {"move hawks to C4\nbuy Hawks at C3\ndisband HAWKS", "move(Hawks) to=C4; buy(Hawks) at=C3; disband(Hawks)"},
      {"rename Outriders to Back to Basics.", "rename(Outriders) to=Back to Basics"},
      {"buy Hawks modles 3 at C3", "!unknown-field:models~models"},
      {"buy Hawks at Z99 models 3", "!unknown-name:at"},
      {"buy The \"Bloody\" Ninth at C3", "buy(The \"Bloody\" Ninth) at=C3"},
      {"buy <b>&\"Zoë at C3\nmove <b>&”zoë to C4", "buy(<b>&\"Zoë) at=C3; move(<b>&\"Zoë) to=C4"},
      {"buy \"6\"\" Guns at C4\" at C3", "buy(6\" Guns at C4) at=C3"},
      {"buy \"Fire\" and \"Ice\" at C3", "!name-has-quotes"},
      {"buy \"\" at C3", "!name-empty"},
  });
  CHECK(summarize_result(parse_text("buy " + repeat_text("x", 61) + " at C3")) == "!name-too-long");
}

TEST_CASE("prose stays as typed") {
  check_cases({
      {"tell Ana Hello,  \"there\" #1.", "tell(Ana) text=Hello,  \"there\" #1."},
      {"tell mary ann: hi\n\ntell Bob, hi", "tell(Mary Ann) text=hi; tell(Bob) text=hi"},
      {"dispute F6 because I won\nThanks", "dispute(F6) because=I won; skip"},
      {"ask can I\nmove twice?\nOr not?\nready", "ask(can I\nmove twice?\nOr not?); ready"},
      {"Ask: why: this?\nAnd that?\n\nAna", "ask(why: this?\nAnd that?); skip"},
      {"tell Bob hi\nmove Outriders to Z99", "tell(Bob) text=hi; !unknown-name:to"},
      {"tell Bob hi\nmvoe Outriders to C4", "tell(Bob) text=hi; !unknown-verb~move"},
      {"tell Bob", "!missing-text:text"},
      {"tell Bob If you cannot make it on Saturday then I suggest that you be\nready.", "!ambiguous-line-break"},
  });
  CHECK(summarize_result(parse_text("ask " + repeat_text("é", 4001))) == "!prose-too-long");
}

TEST_CASE("a rule, a signature or earlier mail ends an order") {
  for (const std::string footer :
       {"--\nAna", "—\nAna", "__________\nAna", "-- Ana", "ana@example.org", "+44 7700 900123", "Kind regards,",
        "Sent from my iPhone", "From: Host", "At 9:15 Host said:"}) {
    CAPTURE(footer);
    CHECK(summarize_result(parse_text("tell Bob hi\nthere\n" + footer)) == "tell(Bob) text=hi\nthere; skip");
  }
  check_cases({
      {"tell Bob write to:\nana@example.org", "tell(Bob) text=write to:\nana@example.org"},
      {"ask may troops\nsent from C4 fight?", "ask(may troops\nsent from C4 fight?)"},
      {"- tell: Bob\n  text: hi\n--\n     Ana", "tell(Bob) text=hi; skip"},
      {"ready\n___", "ready; skip"},
      {"ready\n--\nAna", "ready; skip"},
  });
}

TEST_CASE("nothing is guessed") {
  check_cases({
      {"mvoe Iron Fists to C4", "!unknown-verb~move"},
      {"redy", "!unknown-verb~ready"},
      {"fall bakc Outriders", "!unknown-verb~fall-back"},
      {"move Iron Fsts to C4", "!unknown-name~Iron Fists"},
      {"move Road to Glroy to C4", "!unknown-name~Road to Glory"},
      {"move Outriders to C4 stlye recon", "!unknown-field:style~style"},
      {"move Outriders to C4 style recno", "!unknown-choice:style~recon"},
      {"move Outriders style recon", "!missing-field:to"},
      {"move Outriders to C4 style", "!missing-field:style"},
      {"move to C4", "!missing-subject"},
      {"move Outriders to C4 to D4", "!field-twice:to"},
      {"move Outriders to C4, D4", "!one-value-only:to"},
      {"move Outriders to C4 if it is safe", "!unexpected-words"},
      {"losses Outriders, Iron Fists models 2", "!one-subject-only"},
      {"losses Outriders models -1", "!not-a-number:models"},
      {"tell Zed hello there", "!unknown-name"},
      {"set C4 treasury 5", "!unexpected-words"},
      {"move Outriders, Nobody, Iron Fists to C4", "move(Outriders) to=C4; move(Iron Fists) to=C4; !unknown-name"},
      {"move Outriders, Nobody via Z99 to C4", "!unknown-name"},
  });
  const Diagnostic diagnostic = parse_text("Hi\n\n move Outriders to C4 style x ").diagnostics.at(0);
  CHECK(diagnostic.line == 3);
  CHECK(diagnostic.text == "move Outriders to C4 style x");
  CHECK(diagnostic.cause.arguments["verb"] == "move");
  CHECK(diagnostic.cause.arguments["choices"] == "advance, recon, night raid, dig-in");
}

TEST_CASE("conversational text is neither a command nor an error") {
  check_all_parse_as("skip", {"Hi Bob,", "Thanks", "Sent from my iPhone", "Ana", "- Ana", "Ron", "Ready when you are",
                              "Ready?", "Run for it!", "Help is coming", "Move along, nothing to see",
                              "Tell me what you think", "Well Ana, good game", "More Outriders are coming",
                              "\"Hi\", Bob", "[image: logo]", "PS: good luck", "> ready"});
  check_cases({
      {"» ready", "echo"},
      {"I will send the rest of my orders on Sunday, or whenever my army is all\nready.", "skip; skip"},
  });
}

TEST_CASE("a partial order is never accepted") {
  check_cases({
      {"move Outriders to D4 style recon\nvia D3", "move(Outriders) to=D4 via=[D3] style=recon"},
      {"move Outriders to D4 # go\n\nvia D3", "move(Outriders) to=D4 via=[D3]"},
      {"move Outriders, Iron\nFists to\nC4\nAna", "move(Outriders) to=C4; move(Iron Fists) to=C4; skip"},
      {"move Outriders to D4 via D3,\nC3", "move(Outriders) to=D4 via=[D3][C3]"},
      {"move Outriders to D4\nvia Z99", "!unknown-name:via"},
      {"move Outriders to D4\nstlye recon", "!unknown-field:style~style"},
      {"move Outriders to D4\nTo be honest I am lost", "move(Outriders) to=D4; skip"},
      {"move Outriders\nready", "ready; !missing-field:to"},
      {"rename Outriders to Hawks\nThanks", "rename(Outriders) to=Hawks; skip"},
      {"result F6\ndraw", "!ambiguous-line-break"},
  });
}

TEST_CASE("an unfilled order form changes nothing") {
  check_all_parse_as("", {"move Iron Fists to ___ style ___", "buy ___ at ___ models ___", "tell Ana ___", "ask ___",
                          "result F6 winner ___", "disband ___", "- move: Iron Fists\n  to: ___"});
  check_cases({
      {"move Iron Fists to ___ style recon", "!missing-field:to"},
      {"buy Hawks at ___", "!missing-field:at"},
      {"move Iron Fists to C4 style ___", "move(Iron Fists) to=C4"},
  });
}

TEST_CASE("YAML is parsed after reformatting by mail clients") {
  check_all_parse_as("move(Iron Fists) to=C4 via=[D3][D4]; ready",
                     {
                         "orders:\n  - move: Iron Fists\n    to: C4\n    via: [D3, D4]\n  - ready",
                         "---\n- move: Iron Fists # go\n  to: C4\n  via:\n    - D3\n    - D4\n- ready:",
                         "Orders: \n\n  - Move: “Iron Fists” \n\n    To: C4 \n\n    Via: D3, D4 \n\n  - Ready ",
                         "orders:\n\u00A0 - move: Iron Fists\n\u00A0 \u00A0 to: C4\n\u00A0 \u00A0 via: [“D3”, "
                         "‘D4’]\n\u00A0 - ready",
                         "orders:\n  *   move: Iron Fists\n    to: C4\n    via:\n  *   D3\n  *   D4\n  *   ready",
                         "orders:\n– move: Iron Fists\nto: C4\nvia:\n– D3\n– D4\n– ready: yes",
                         "- to: C4\n  via: [D3,\n    D4]\n  move: Iron Fists\n- ready",
                         "move: Iron Fists\nto: C4\nvia: D3, D4\nready",
                         "- move Iron Fists to C4\n  via: D3, D4\n- ready",
                         "- move: Iron Fists\n  to:C4\n  via D3, D4\n- ready",
                         "- {move: Iron Fists, to: C4, via: [D3, D4]}\n- ready",
                         "orders: [{move: Iron Fists, to: C4, via: [D3, D4]}, ready]",
                         "{\n\"orders\": [\n{\"move\": \"Iron Fists\", \"to\": \"C4\", \"via\": [\"D3\", "
                         "\"D4\"]},\n\"ready\"]\n}",
                     });
  check_cases({
      {"Hi Bob,\n\norders:\n- result: F6\n  draw:\n- ready\n\nThanks\n- Ana",
       "result(F6) draw=true; ready; skip; skip; skip"},
      {"- result: F6\n  draw: no\n  winner: Ana", "result(F6) winner=Ana"},
      {"- move: Outriders\n\n> old\n\n  to: C4", "move(Outriders) to=C4; skip"},
      {"- disband: [Outriders, \"Kill, Maim, Burn\"]", "disband(Outriders); disband(Kill, Maim, Burn)"},
      {"ask: |\n  May I\n  proxy it?\nrun", "ask(May I\nproxy it?); run"},
      {"- tell: Ana\n  text: |\n    Say\n\n    ready\n- run", "tell(Ana) text=Say\n\nready; run"},
      {"- ask: note: is this #1 or\n    not?\n- ask: why # aside", "ask(note: is this #1 or not?); ask(why)"},
      {"- tell Ana: hello\n- run", "tell(Ana) text=hello; run"},
  });
}

TEST_CASE("an invalid YAML item does not affect the others") {
  check_cases({
      {"- move: \"Iron Fists\n  to: C4\n- ready", "ready; !yaml-unclosed-quote"},
      {"- move: Outriders\n  to: C4\n  to: D4\n- ready", "ready; !yaml-duplicate-key"},
      {"- move: Outriders\n  to: &a [*a]\n- ready", "ready; !yaml-alias"},
      {"- move: Outriders\n  to: C4\n  stlye: recon\n- ready", "ready; !unknown-field:style~style"},
      {"- move: Outriders\n  to: C4\n  colour: red\n- ready", "ready; !unknown-field"},
      {"- move: Outriders\n  to: {hex: C4}\n- ready", "ready; !yaml-nested-value"},
      {"- mvoe: Outriders\n  to: C4\n- ready", "ready; !unknown-verb~move"},
      {"orders:\n- attack: C4\n- sulk\n- ready", "ready; !unknown-verb; !unknown-verb"},
      {"- result: F6\ndraw:\n- run", "run; !yaml-indentation-lost"},
      {"- disband:\n- Outriders\n- ready", "!yaml-indentation-lost"},
      {"- tell: Ana\ntext: |\nSay\nready\n- run", "run; !yaml-indentation-lost"},
  });
}

TEST_CASE("a mail over a limit gives one diagnostic and no commands") {
  CHECK(parse_text(repeat_text("ready\n", max_orders)).commands.size() == max_orders);
  CHECK(summarize_result(parse_text(repeat_text("ready\n", max_orders + 1))) == "!too-many-orders");
  CHECK(summarize_result(parse_text("ready\n" + std::string(max_text_bytes, ' '))) == "!letter-too-long");
  CHECK(summarize_result(parse_text("move " + repeat_text("a to ", 190'000) + "\nready")) == "ready; !order-too-long");
}

TEST_CASE("a mail may be large, but its ambiguity is limited") {
  const std::string long_order = "move " + repeat_text("Outriders, ", 999) + "Iron Fists to C4\n";
  CHECK(parse_text("buy Hawks at C3\n" + repeat_text(long_order, 4)).commands.size() == 4001);
  CHECK(summarize_result(parse_text(repeat_text("move " + repeat_text("a,", 9'000) + "\n", 50))) ==
        "!letter-too-tangled");
}

TEST_CASE("usage comes from the declaration") {
  CHECK(format_usage(sample::get_verbs().front()) ==
        "move FORCE to PLACE [via PLACE, ...] [style advance|recon|night raid|dig-in]");
  CHECK(format_usage(sample::get_verb({"tell"})) == "tell PLAYER TEXT");
  CHECK(format_usage(sample::get_verb({"extend"})) == "extend N [days] [hours]");
}

std::size_t generate_number_below(std::size_t limit) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

std::string generate_edge_case_text(bool is_multiline) {
  static const std::vector<std::string> fragments{
      "Iron", "to", "at", "via", "models", "modles", "draw", "because", "ready", "C4", "3", "Jäger", " ",  " ",  " ",
      " ",    ",",  ".",  ":",   "#",      "'",      "’",    "-",       "_",     "!",  "[", "&",     "\"", "\\", "\n"};
  std::string text;
  for (std::size_t count = generate_number_below(7) + 1; count > 0; --count)
    text += fragments[generate_number_below(fragments.size())];
  if (text.find_first_not_of(" \n_.") == std::string::npos) text += "x";
  return is_multiline ? std::string(trim(text)) : normalize_name(text);
}

Value generate_value(const Field& field, sample::Names& names) {
  if (field.type == Field::Type::flag) return true;
  if (field.type == Field::Type::number) return generate_number_below(max_number + 1);
  if (field.type == Field::Type::choice) return field.choices[generate_number_below(field.choices.size())];
  if (field.type == Field::Type::prose) return generate_edge_case_text(true);
  std::string name = generate_edge_case_text(false);
  while (find_name_error(name)) name = generate_edge_case_text(false);
  if (field.type == Field::Type::new_name) return name;
  if (!names.find(field.kind, fold_case(name))) names.add_name(field.kind, name);
  return names.find(field.kind, fold_case(name)).value_or("");
}

void check_command_round_trip() {
  const Verb& verb = sample::get_verbs()[generate_number_below(sample::get_verbs().size())];
  sample::Names names;
  const auto should_include = [](const Field& field) {
    return field.type != Field::Type::none && (field.required || generate_number_below(2) == 0);
  };
  Command command{verb.name, should_include(verb.subject) ? generate_value(verb.subject, names).get_text() : ""};
  for (const Field& field : verb.fields) {
    if (!should_include(field)) continue;
    const bool is_list = field.is_list && field.type != Field::Type::prose;
    const Value first_value = generate_value(field, names);
    command.fields.set(get_field_key(field),
                       is_list ? Value::Items{first_value, generate_value(field, names)} : first_value);
  }
  for (const std::string& text : {format_command(command, verb), to_yaml(to_document(command))}) {
    RC_LOG() << text << '\n';
    const ParsedOrders parsed_orders = parse_text(text, names);
    RC_ASSERT(summarize_result(parsed_orders) == summarize_result({{command}}));
    RC_ASSERT(parsed_orders.commands.front().fields == command.fields);
  }
}

TEST_CASE("any command round-trips through its line and its YAML") {
  // RapidCheck takes its settings from the environment alone.
  setenv("RC_PARAMS", "seed=1 max_success=5000", 0);
  CHECK(rc::check(check_command_round_trip));
}

}  // namespace
}  // namespace fieldpost
