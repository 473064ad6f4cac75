// Replies to every kind of mail that a short game sends, from every kind of client.

#include <set>

#include "daemon/store/games.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"
#include "support/client_formats.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* long_force_name = "Éclaireurs de la Très Honorable Compagnie du Grand Nord";

// A sent mail, and the state of the game just after it was sent.
struct MailSample {
  SentMail mail;
  std::shared_ptr<Checkpoint> checkpoint;
};

struct ShortGame {
  ShortGame() {
    std::string setup = three_player_setup;
    for (const auto& [old_name, new_name] :
         {std::pair<std::string, std::string>("Captain Voss", "Capitán Müller"), {"Outriders", long_force_name}})
      setup.replace(setup.find(old_name), old_name.size(), new_name);
    fixture.start_game(setup);
    const Mails first_mails = serve_and_record();
    fixture.deliver_reply(get_single_mail(first_mails, "ben", "report"),
                          "move Rust Mob to C4 style advance\nhelp\nrules\nask may I swap sides?\ntell Ana "
                          "watch out:\nmove "
                          "Nobody to Z99");
    fixture.deliver_reply(get_single_mail(first_mails, "ana", "report"), "status");
    fixture.deliver_reply(get_single_mail(first_mails, "referee", "invitation"), "help\nreport\nextend 1 day");
    serve_and_record();
    fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org", "move Iron Fists to D3 style advance"));
    serve_and_record();
    fixture.deliver_mail(
        make_mail("eve@example.org", get_single_mail(first_mails, "ana", "report").get_address("Reply-To"), "status"));
    serve_and_record();
    fixture.advance_to_deadline();
    fixture.now -= std::chrono::hours(5);
    serve_and_record();
    fixture.advance_to_deadline();
    fixture.deliver_reply(get_single_mail(serve_and_record(), "ben", "report"), "move Rust Mob to C3 style advance");
    serve_and_record();
    fixture.advance_to_deadline();
    serve_and_record();
  }

  Mails serve_and_record() {
    const Mails mails = fixture.serve_once();
    const auto checkpoint = std::make_shared<Checkpoint>(fixture);
    for (const SentMail& mail : mails) samples.push_back({mail, checkpoint});
    return mails;
  }

  // Returns Ana's first mail of each kind, and the referee's first of the kinds that only they get.
  std::map<std::string, MailSample> get_samples_by_kind() const {
    std::map<std::string, MailSample> samples_by_kind;
    for (const char* address : {"ana@example.org", "referee@example.org"}) {
      for (const MailSample& sample : samples) {
        if (sample.mail.get_address("To") == address)
          samples_by_kind.emplace(sample.mail.get_header("X-Fieldpost-Kind"), sample);
      }
    }
    return samples_by_kind;
  }

  DaemonFixture fixture;
  std::vector<MailSample> samples;
};

std::set<std::string> get_current_orders(const DaemonFixture& fixture) {
  const Value view = fixture.get_view("Ana");
  std::set<std::string> orders;
  for (const Value& order : view["orders"].get_items()) {
    std::string line = order["move"].get_text() + " to " + order["to"].get_text() + " " + order["style"].get_text();
    orders.insert(line);
  }
  return orders;
}

// Returns the number of orders in the journal. A mail whose lines are all rejected is journalled too, but without
// orders.
std::size_t count_journalled_orders(const DaemonFixture& fixture) {
  Store store(fixture.get_data_directory() / "fieldpost.db");
  std::size_t order_count = 0;
  for (const Input& input : read_journal(store, 1, 0, load_world(store, 1).input_count))
    order_count += input.orders.size();
  return order_count;
}

}  // namespace

TEST_CASE("every client's reply to every kind of mail gives the orders that were typed", "[shapes]") {
  const std::string long_line = std::string("move ") + long_force_name + " to G2 via F2 style advance";
  const std::string short_line = "move Capitán Müller to B2 style advance";
  const std::string yaml =
      std::string("orders:\n  - move: Capitán Müller\n    to: B2\n    style: advance\n  - {move: ") + long_force_name +
      ", to: G2, via: F2, style: advance}";
  const std::set<std::string> expected_orders{"Capitán Müller to B2 advance",
                                              std::string(long_force_name) + " to G2 advance"};

  ShortGame game;
  const auto samples_by_kind = game.get_samples_by_kind();
  for (const char* kind :
       {"invitation", "report", "receipt", "confirm", "reminder", "battle", "forfeit", "queue", "message", "alert"}) {
    INFO(kind);
    REQUIRE(samples_by_kind.contains(kind));
  }
  // Without FIELDPOST_SOAK, each client is tested with one kind of mail, round-robin.
  std::size_t kind_index = 0;
  for (const auto& [kind, sample] : samples_by_kind) {
    const SentMail& mail = sample.mail;
    std::vector<std::string> texts{long_line + "\n" + short_line, yaml};
    if (mail.get_address("To") == "referee@example.org") texts = {"for Ana " + long_line + "\nfor Ana " + short_line};
    for (const std::string& input_text : texts) {
      std::size_t client_index = 0;
      for (const auto& [client_name, message] : make_client_replies(
               input_text, mail.text, {{"From", mail.get_address("To")}, {"To", mail.get_address("Reply-To")}})) {
        if (select_by_soak(1, 0) == 1 && client_index++ % samples_by_kind.size() != kind_index) continue;
        INFO(client_name << " in reply to the " << kind << ":\n" << input_text);
        sample.checkpoint->restore_into(game.fixture);
        game.fixture.deliver_mail(message);
        const Mails replies = game.fixture.serve_once();
        INFO((replies.empty() ? "no answer" : replies.front().text));
        CHECK(get_current_orders(game.fixture) == expected_orders);
        CHECK(filter_mails(replies, "ana", "receipt").size() == 1);
      }
    }
    ++kind_index;
  }
}

TEST_CASE("no outbound mail is executed when it is pasted into a reply", "[shapes]") {
  ShortGame game;
  for (auto sample_iterator = game.samples.begin(); sample_iterator != game.samples.end();) {
    const auto checkpoint = sample_iterator->checkpoint;
    checkpoint->restore_into(game.fixture);
    game.fixture.now += std::chrono::minutes(1);
    game.fixture.serve_once();
    const std::size_t previous_count = count_journalled_orders(game.fixture);
    std::string subjects;
    for (; sample_iterator != game.samples.end() && sample_iterator->checkpoint == checkpoint; ++sample_iterator) {
      const SentMail& mail = sample_iterator->mail;
      subjects += mail.get_address("To") + ": " + mail.get_header("Subject") + "\n";
      game.fixture.deliver_reply(mail, mail.text);
      if (mail.html.empty()) continue;
      std::string html_reply = make_reply(mail, mail.html);
      game.fixture.deliver_mail(html_reply.replace(html_reply.find("text/plain"), 10, "text/html"));
    }
    INFO(subjects);
    for (const SentMail& response_mail : game.fixture.serve_once()) {
      INFO(response_mail.text);
      CHECK(response_mail.get_header("X-Fieldpost-Kind") == "receipt");
    }
    CHECK(count_journalled_orders(game.fixture) == previous_count);
  }
}

}  // namespace fieldpost::test
