#include "engine/simulation/mail_check.hpp"

#include "base/text.hpp"
#include "engine/scripting/definitions.hpp"

namespace fieldpost {
namespace {

class UnmailedTextFilter {
 public:
  UnmailedTextFilter(const MailRenderer& renderer, const Rules& rules, std::string_view mail)
      : renderer_(renderer), rules_(rules), folded_mail_(fold_case(mail)) {}

  Value filter_value(const Value& value, bool is_script_panel) const {
    if (find_message(value)) return value;
    if (value.has_kind(Value::Kind::list)) {
      Value::Items items;
      for (const Value& item : value.get_items()) {
        if (is_mailed(item, is_script_panel)) items.push_back(filter_value(item, is_script_panel));
      }
      return items;
    }
    if (!value.has_kind(Value::Kind::map)) return value;
    Value::Members members;
    for (const auto& [key, member] : value.get_members()) {
      members.emplace_back(
          key, is_mailed(member, false) ? filter_value(member, is_script_panel || key == "script_panels") : Value());
    }
    return members;
  }

 private:
  // Returns the message that `value` wraps, or that of an event or a notice.
  static std::optional<Message> find_message(const Value& value) {
    const Value* mail = value.find("$mail");
    const Value& message = mail != nullptr ? *mail : value.find("what") != nullptr ? value["text"] : value;
    if (message["$note"].get_text().empty()) return std::nullopt;
    return Message{MessageKey(message["$note"].get_text()), message["facts"]};
  }

  bool is_mailed(const Value& value, bool is_script_line) const {
    const std::optional<Message> message =
        is_script_line ? scripting::make_literal_message(value.get_text()) : find_message(value);
    return !message || folded_mail_.contains(fold_case(renderer_.render_message_text(rules_, *message)));
  }

  const MailRenderer& renderer_;
  const Rules& rules_;
  std::string folded_mail_;  // since headings are in capitals
};

}  // namespace

Value remove_unmailed_text(const MailRenderer& renderer, const Rules& rules, const View& view,
                           const std::vector<Notice>& notices, const Value& document) {
  return UnmailedTextFilter(renderer, rules, renderer.render_mail(rules, view, notices)).filter_value(document, false);
}

}  // namespace fieldpost
