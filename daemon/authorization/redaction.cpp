#include "daemon/authorization/redaction.hpp"

#include <boost/algorithm/string/find.hpp>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

// The keys of arguments that are public, or that describe a command or a limit of the rules.
constexpr std::array public_argument_keys{"player", "winner", "winners", "others",   "turn",
                                          "turns",  "number", "answers", "verb",     "field",
                                          "most",   "limit",  "room",    "resource", "forfeit"};

class Redactor {
 public:
  Redactor(const Game& game, const Question* question)
      : placeholder_(game.get_templates().render_message({"place-withheld"_msg})) {
    if (question != nullptr)
      visible_keys_ = game.get_campaign().question_rules.at(question->kind).access.visible_arguments;
  }

  const std::string& get_placeholder() const { return placeholder_; }
  void allow_value(const std::string& text) { visible_values_.push_back(fold_case(text)); }

  Value redact_argument(const std::string& key, const Value& argument) const {
    if (std::ranges::contains(public_argument_keys, key) || std::ranges::contains(visible_keys_, key)) return argument;
    // Whether there is a suggestion would itself show that a similar name exists.
    if (key == "suggestion") return {};
    if (argument.has_kind(Value::Kind::text) || argument.has_kind(Value::Kind::number)) {
      const bool is_visible =
          argument.get_text().empty() || std::ranges::contains(visible_values_, fold_case(argument.get_text()));
      return is_visible ? argument : placeholder_;
    }
    if (argument.find("$time") != nullptr) return argument;
    if (const Value* message_key = argument.find("$note"))
      return make_message_argument(redact_message({MessageKey(message_key->get_text()), argument["facts"]}));
    Value::Items items;
    for (const Value& item : argument.get_items()) {
      if (Value redacted = redact_argument(key, item); !redacted.has_kind(Value::Kind::null))
        items.push_back(std::move(redacted));
    }
    return items.empty() ? Value() : Value(std::move(items));
  }

  Message redact_message(const Message& message) const {
    Message redacted{message.key};
    for (const auto& [key, argument] : message.arguments.get_members())
      redacted.arguments.set(key, redact_argument(key, argument));
    return redacted;
  }

 private:
  std::string placeholder_;
  std::vector<std::string> visible_keys_;
  std::vector<std::string> visible_values_;
};

// Returns `text` with each whole-word, case-insensitive match of `word` replaced by `mask`. Only a player's free text
// needs this, since it has no typed fields.
std::string mask_word(const std::string& text, const std::string& word, const std::string& mask) {
  std::string masked_text;
  for (auto cursor = text.begin();;) {
    const auto rest = boost::make_iterator_range(cursor, text.end());
    const auto match = boost::ifind_first(rest, word);
    if (match.empty()) return masked_text.append(cursor, text.end());
    const bool is_whole_word = (match.begin() == text.begin() || !mail::is_alphanumeric(match.begin()[-1])) &&
                               (match.end() == text.end() || !mail::is_alphanumeric(*match.end()));
    masked_text.append(cursor, is_whole_word ? match.begin() : match.end()).append(is_whole_word ? mask : "");
    cursor = match.end();
  }
}

// Returns the details of `question`, with each side's statement rebuilt from a battle named `mask`.
std::vector<Message> get_anonymized_details(const Game& game, const Question& question, const std::string& mask) {
  const auto found = game.get_world().battles.find(question.subject);
  std::vector<Message> details = question.details;
  const auto is_side_statement = [](const Message& detail) { return detail.key == "side-says"_msg; };
  if (std::erase_if(details, is_side_statement) == 0 || found == game.get_world().battles.end()) return details;
  Battle battle = found->second;
  for (Claim& claim : battle.claims) {
    if (claim.statement.subject == battle.name) claim.statement.subject = mask;
  }
  for (Side& side : battle.sides) {
    side.dispute_reason = mask_word(side.dispute_reason, battle.name, mask);
    side.dates = mask_word(side.dates, battle.name, mask);
  }
  details.insert_range(details.begin(), describe_claims(game.get_rules(), game.get_world().public_state, battle));
  return details;
}

}  // namespace

Value redact_question(const Game& game, const Question& question, Value document) {
  const Redactor redactor(game, &question);
  std::vector<Message> details = get_anonymized_details(game, question, redactor.get_placeholder());
  for (Message& detail : details) detail = redactor.redact_message(detail);
  document.set("subject", redactor.redact_argument("subject", question.subject));
  document.set("asks", make_message_argument(redactor.redact_message(question.prompt)));
  document.set("on_silence", make_message_argument(redactor.redact_message(question.on_timeout)));
  document.set("facts", DocumentConverter(game.get_world().public_state)(details));
  return document;
}

Message redact_result(const Game& game, const Command& command, const Question* question, const Message& result) {
  Redactor redactor(game, question);
  redactor.allow_value(command.subject);
  for (const auto& [keyword, field_value] : command.fields.get_members()) {
    redactor.allow_value(field_value.get_text());
    for (const Value& entry : field_value.get_items()) redactor.allow_value(entry.get_text());
  }
  return redactor.redact_message(result);
}

}  // namespace fieldpost
