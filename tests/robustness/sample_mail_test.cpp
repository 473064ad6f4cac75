// Runs the cases of letters/expected.yaml. Each answers Ana's first report in a game of hex-war.
//
//   about        What the case is about
//   email, from  Her registered address, and the one that she writes from
//   steps        What happens, in order; by default `send`
//     send, {send: NAME}   Delivers the case's own .eml file, or another's
//     {write: TEXT}        Delivers a plain reply
//     deadline             Runs the turn
//     A step may add `headers`, which replace those of the same name, and `answering`, the kind of
//     mail whose latest instance it replies to. {from}, {to}, {subject} and {in_reply_to} are
//     filled in from that mail.
//   expect
//     moves                All her standing moves afterwards
//     bounced              Whether her report is recorded as bounced
//     answered             Whether the last step gets her any mail
//     answer_has, ben_lacks, referee_has, ...   Text in the last step's mail to that reader
//     miss                 Whether the deadline then counts against her

#include <map>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* case_directory = FIELDPOST_SOURCE_DIR "/tests/robustness/letters/";

constexpr const char* case_setup = R"(timezone: UTC
map:
  hexes: {columns: 12, rows: 8}
players:
  - name: Ana
    email: "{email}"
    faction: Marines
    forces:
      - {name: Ana Prime, at: A1, type: foot, slot: hq, models: 1, cost: 100, wounds: 3, traits: [character, general]}
      - {name: Iron Fists, at: C3, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Zoë's Guard, at: A2, type: foot, slot: troops, models: 10, cost: 15}
  - name: Ben
    email: ben@example.org
    faction: Orks
    forces:
      - {name: Boss Krag, at: L8, type: foot, slot: hq, models: 1, cost: 90, wounds: 3, traits: [character, general]}
      - {name: Rust Mob, at: L8, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Grot Mob, at: L8, type: foot, slot: troops, models: 10, cost: 15}
  - name: Cy
    email: cy@example.org
    faction: Chaos
    forces:
      - {name: Lady Morrow, at: L1, type: foot, slot: hq, models: 1, cost: 110, wounds: 3, traits: [character, general]}
      - {name: Ash Choir, at: L1, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Night Choir, at: L1, type: foot, slot: troops, models: 10, cost: 15}
)";

constexpr const char* plain_reply_headers =
    "From: {from}\nTo: {to}\nSubject: {subject}\nIn-Reply-To: {in_reply_to}\n"
    "Content-Type: text/plain; charset=utf-8\n";

std::string fill_placeholders(std::string text, const std::map<std::string, std::string>& values) {
  for (const auto& [placeholder, value] : values) {
    for (auto offset = text.find(placeholder); offset != std::string::npos;
         offset = text.find(placeholder, offset + value.size())) {
      text.replace(offset, placeholder.size(), value);
    }
  }
  return text;
}

std::string override_headers(std::string message, const std::string& headers) {
  message.insert(0, "\n");
  for (const std::string_view header : split_lines(headers)) {
    const auto start = message.find("\n" + std::string(header.substr(0, header.find(':') + 1)));
    if (start < message.find("\n\n")) message.erase(start, message.find('\n', start + 1) - start);
    message.insert(0, "\n" + std::string(header));
  }
  return message.substr(1);
}

std::string get_text_or(const Value& value, const std::string& default_text) {
  return value.get_text().empty() ? default_text : value.get_text();
}

class InboundMailCase {
 public:
  InboundMailCase(std::string name, const Value& definition)
      : name_(std::move(name)),
        email_(get_text_or(definition["email"], "ana@example.org")),
        from_(get_text_or(definition["from"], email_)) {
    fixture_.start_game(fill_placeholders(case_setup, {{"{email}", email_}}));
    serve_mail();
  }

  void run_step(const Value& step) {
    if (step.has_kind(Value::Kind::text) && step.get_text() == "deadline") {
      fixture_.advance_to_deadline();
      return serve_mail();
    }
    const std::string message = step.find("write") != nullptr
                                    ? plain_reply_headers + ("\n" + step["write"].get_text() + "\n")
                                    : read_file(case_directory + get_text_or(step["send"], name_) + ".eml");
    const SentMail& parent_mail = latest_mail_by_kind_.at(get_text_or(step["answering"], "report"));
    fixture_.deliver_mail(fill_placeholders(override_headers(message, step["headers"].get_text()),
                                            {{"{from}", from_},
                                             {"{to}", parent_mail.get_address("Reply-To")},
                                             {"{subject}", "Re: " + parent_mail.get_header("Subject")},
                                             {"{in_reply_to}", parent_mail.get_header("Message-ID")}}));
    serve_mail();
  }

  void check_expectation(const std::string& key, const Value& expected) {
    CAPTURE(key);
    if (key == "moves") {
      std::map<std::string, std::string> expected_moves;
      for (const auto& [force, destination] : expected.get_members()) expected_moves[force] = destination.get_text();
      INFO(get_mail_text(email_));
      CHECK(get_moves() == expected_moves);
    } else if (key.ends_with("_has") || key.ends_with("_lacks")) {
      const std::string recipient = key.substr(0, key.find('_'));
      const std::string text = get_mail_text(recipient == "answer" ? email_ : recipient + "@example.org");
      for (const Value& substring : expected.get_items()) {
        CAPTURE(text, substring.get_text());
        CHECK(text.contains(substring.get_text()) == key.ends_with("_has"));
      }
    } else {
      CHECK(get_flag(key) == (expected.get_text() == "true"));
    }
  }

 private:
  void serve_mail() {
    last_mails_ = fixture_.serve_once();
    for (const SentMail& mail : last_mails_) {
      if (mail.get_address("To") == email_)
        latest_mail_by_kind_.insert_or_assign(mail.get_header("X-Fieldpost-Kind"), mail);
    }
  }

  // Returns the text of the last step's mail to `address`, on one line.
  std::string get_mail_text(const std::string& address) const {
    std::string text;
    for (const SentMail& mail : last_mails_) {
      if (mail.get_address("To") == address) text += normalize_name(mail.text) + " ";
    }
    return text;
  }

  std::map<std::string, std::string> get_moves() const {
    const Value view = fixture_.get_view("Ana");
    std::map<std::string, std::string> destinations;
    for (const Value& order : view["orders"].get_items()) {
      if (order.find("move") != nullptr) destinations[order["move"].get_text()] = order["to"].get_text();
    }
    return destinations;
  }

  bool get_flag(const std::string& key) {
    if (key == "answered") return !get_mail_text(email_).empty();
    if (key == "bounced") {
      const Value status = fixture_.run_json({"status"});
      return find_item(status["mail"]["bounces"], "to", email_)["kind"].get_text() == "report";
    }
    REQUIRE(key == "miss");
    run_step("deadline");
    // Cy never sends mail, so that notice has the text of a counted miss.
    REQUIRE(get_mail_text("cy@example.org").contains(miss_warning));
    return get_mail_text(email_).contains(miss_warning);
  }

  static constexpr std::string_view miss_warning = "This is a warning.";

  DaemonFixture fixture_;
  std::string name_;
  std::string email_;
  std::string from_;
  std::map<std::string, SentMail> latest_mail_by_kind_;  // only mail to Ana
  Mails last_mails_;
};

}  // namespace

TEST_CASE("each inbound mail case has its expected result", "[letters]") {
  const Value cases = read_yaml(read_file(std::string(case_directory) + "expected.yaml"));
  for (const auto& [name, definition] : cases.get_members()) {
    DYNAMIC_SECTION(name) {
      InboundMailCase mail_case(name, definition);
      if (definition.find("steps") == nullptr) mail_case.run_step("send");
      for (const Value& step : definition["steps"].get_items()) mail_case.run_step(step);
      const Value& expected = definition["expect"];
      for (const auto& [key, value] : expected.get_members()) {
        if (key != "miss") mail_case.check_expectation(key, value);
      }
      // This runs the turn, so it comes last.
      if (const Value* miss = expected.find("miss")) mail_case.check_expectation("miss", *miss);
    }
  }
}

}  // namespace fieldpost::test
