#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/html_text.hpp"
#include "reports/mail_helpers.hpp"

namespace fieldpost::test {
namespace {

std::string render_html(const std::string& html) { return mail::convert_html_to_text(html).value_or(""); }

mail::Attachment get_attachment(const SentMail& mail, std::string_view suffix) {
  for (const mail::Attachment& file : mail.attachments) {
    if (file.name.ends_with(suffix)) return file;
  }
  throw std::runtime_error("no attachment ends with " + std::string(suffix));
}

std::string find_line_containing(const std::string& text, std::string_view substring) {
  for (const std::string_view line : split_lines(text)) {
    if (line.contains(substring)) return std::string(line);
  }
  throw std::runtime_error("no line has " + std::string(substring));
}

std::string decode_percent(std::string_view text) {
  std::string decoded_text;
  for (std::size_t offset = 0; offset < text.size(); offset += text[offset] == '%' ? 3 : 1) {
    decoded_text += text[offset] == '%'
                        ? static_cast<char>(std::stoi(std::string(text.substr(offset + 1, 2)), nullptr, 16))
                        : text[offset];
  }
  return decoded_text;
}

std::string extract_link(const SentMail& mail) {
  return replace_all(std::string(mail::slice_before(mail::slice_after(mail.html, "href=\""), "\"")), "&amp;", "&");
}

SentMail get_receipt_for(DaemonFixture& fixture, const SentMail& mail, const std::string& text) {
  fixture.deliver_reply(mail, text);
  return get_single_mail(fixture.serve_once(), "ana", "receipt");
}

// Runs turn 1, in which the Iron Fists and the Rust Mob meet at C4, and returns the resulting mail.
Mails start_battle(DaemonFixture& fixture) {
  fixture.start_game();
  fixture.serve_once();
  send_orders(fixture, "Ana", "move Iron Fists to C4 style blitz\nmove Outriders to E4 via E3 style recon");
  send_orders(fixture, "Ben", "move Rust Mob to C4 style advance");
  return run_turn(fixture);
}

std::string make_large_setup(int player_count, int force_count) {
  std::string setup = "report_format: text\nrules: {force_chart: {troops: {least: 2, most: 99}}}\n";
  setup += "map: {hexes: {columns: 4, rows: 200}}\nplayers:\n";
  for (int player_number = 1; player_number <= player_count; ++player_number) {
    const std::string name = "p" + std::to_string(player_number);
    const std::string common_fields = ", at: A" + std::to_string(player_number * 3) + ", type: foot, cost: 5, ";
    setup.append("- name: ").append(name).append("\n  email: ").append(name);
    setup += "@example.org\n  forces:\n  - {name: Chief" + common_fields;
    setup += "slot: hq, models: 1, traits: [general]}\n";
    for (int force_index = 0; force_index < force_count; ++force_index) {
      setup += "  - {name: Company Number " + std::to_string(force_index);
      setup += common_fields + "slot: troops, models: 1}\n";
    }
  }
  return setup;
}

}  // namespace

TEST_CASE("both parts of a report state what is due, what happened and what is known") {
  DaemonFixture fixture;
  const SentMail report = get_single_mail(start_battle(fixture), "ana", "report");
  for (const std::string& part : {report.text, render_html(report.html)}) {
    std::size_t offset = 0;
    const std::string text = mail::to_lower_case(part);
    // A battle gives two weeks, and the first list was 100 + 150 + 90 points.
    for (const char* expected :
         {"due mon 21 jan 2030", "result of your battle at c4 against ben", "your orders for turn 2",
          "what happened in turn 1", "iron fists moved c3 → c4 (blitz)", "outriders moved e2 → e3 → e4 (recon)",
          "your forces, 340 points", "scout reports", "jump, about 250 points", "treasury", "how to answer"}) {
      offset = text.find(expected, offset);
      INFO(expected << " in " << text);
      REQUIRE(offset != std::string::npos);
    }
    check_contains_none(part, {"(s)", "Ash Choir", "Sky Hoppers", "777"});
  }
  const mail::Attachment map_attachment = get_attachment(report, ".png");
  CHECK(map_attachment.bytes.starts_with("\x89PNG"));
  check_contains_all(report.html, {"src=\"cid:" + map_attachment.content_id + "\"", "alt=\"The map"});
  check_contains_none(report.html, {"<script", "<link", "http:", "https:", "url("});

  send_orders(fixture, "Ana", "move Outriders to E2 style advance");
  const SentMail later_report = get_single_mail(run_turn(fixture), "ana", "report");
  check_contains_all(later_report.text, {"Ben at E6, seen 1 turn ago"});
}

TEST_CASE("a player who asks for text gets no HTML and no image") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail first_report = get_single_mail(fixture.serve_once(), "ana", "report");
  fixture.deliver_reply(first_report, "report\nformat text");
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  CHECK(report.html.empty());
  for (const mail::Attachment& file : report.attachments) check_contains_none(file.content_type, {"image", "html"});
  check_contains_all(get_attachment(report, ".txt").bytes, {"move Iron Fists to ___ style ___"});
}

TEST_CASE("no mail parses as an order when quoted without quote markers, for any names") {
  std::string setup = three_player_setup;
  for (const auto& [plain_name, command_like_name] :
       std::initializer_list<std::pair<const char*, const char*>>{{"Captain Voss", "Tell Ben"},
                                                                  {"Outriders", "ａｓｋ Ben"},
                                                                  {"Iron Fists", "'<b>&\"Zoë'"},
                                                                  {"Rust Mob", "Story Time"},
                                                                  {"name: Ana", "name: Ask"}}) {
    setup = replace_all(setup, plain_name, command_like_name);
  }
  DaemonFixture fixture;
  fixture.start_game(setup);
  Mails mails = fixture.serve_once();
  const auto append_mails = [&](const Mails& new_mails) {
    mails.insert(mails.end(), new_mails.begin(), new_mails.end());
  };
  const SentMail first_report = get_single_mail(mails, "ana", "report");
  fixture.deliver_reply(first_report,
                        "move <b>&\"Zoë to C4 style blitz\nmove Tell Ben to C1 style recon\n"
                        "move ａｓｋ Ben to E1 style recon\nmove Nobody to A1\n"
                        "story <script>alert(1)</script>↵ready↵cancel all\ntell Ben: hello↵ready");
  fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org", "hold Tell Ben"));
  append_mails(fixture.serve_once());
  send_orders(fixture, "Ben", "move Story Time to C4 style advance");
  append_mails(run_turn(fixture));
  fixture.advance_to_deadline();
  fixture.now -= std::chrono::hours(5);
  append_mails(fixture.serve_once());
  fixture.advance_to_deadline();
  append_mails(fixture.serve_once());

  std::vector<std::string> kinds;
  for (const auto& [address, player] : {std::pair("ana", "Ask"), std::pair("ben", "Ben")}) {
    std::string quoted_text;
    for (const SentMail& mail : filter_mails(mails, address)) {
      kinds.push_back(mail.get_header("X-Fieldpost-Kind"));
      const std::string token(mail::slice_before(mail::slice_after(mail.get_address("Reply-To"), "+"), "@"));
      std::string content = mail.text + mail.html;
      for (const mail::Attachment& file : mail.attachments) content += file.bytes;
      check_contains_none(content, {token});
      check_contains_none(mail.html, {"<b>&\"Zo", "<script"});
      // Some converters put each cell on a separate line.
      for (const std::string& text :
           {mail.text, render_html(mail.html), render_html(replace_all(mail.html, "</td>", "<br></td>"))}) {
        quoted_text += text + "\n";
      }
    }
    check_contains_all(quoted_text, {"<b>&\"Zoë", "» <script>alert(1)</script>\n» ready\n» cancel all"});
    if (address == std::string("ana")) check_contains_all(quoted_text, {"» Tell Ben moved", "» ａｓｋ Ben moved"});
    const std::string receipt = fixture.run_command({"orders", "spring", "--as", player, "--check"}, quoted_text).out;
    check_contains_all(receipt, {"Nothing in your letter was read as an order"});
  }
  check_contains_all(join(kinds, " "), {"invitation", "report", "receipt", "confirm", "message", "battle", "gazette",
                                        "reminder", "forfeit"});
}

TEST_CASE("the order form changes nothing until it is filled in") {
  DaemonFixture fixture;
  fixture.start_game(replace_all(three_player_setup, "Outriders", "Road to Glory"));
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  const std::string form = get_attachment(report, "orders.txt").bytes;
  const Value initial_view = fixture.get_view("Ana");
  const SentMail unfilled_receipt = get_receipt_for(fixture, report, form);
  check_contains_all(unfilled_receipt.get_header("Subject"), {"no orders found"});
  CHECK(fixture.get_view("Ana") == initial_view);

  std::string filled_form = replace_all(form, "Fists to ___ style ___", "Fists to C4 style blitz");
  filled_form = replace_all(filled_form, "Glory\" to ___ style ___", "Glory\" to E4 style recon");
  filled_form = replace_all(filled_form, "buy ___ at ___ type ___ slot ___ models ___ cost ___",
                            "buy New Blood at C2 type foot slot troops models 5 cost 12");
  filled_form = replace_all(filled_form, "# ready", "ready");
  SECTION("as the body") { fixture.deliver_reply(report, filled_form); }
  SECTION("attached") {
    const std::string parts =
        "--cut\n\nHere you are.\n--cut\nContent-Type: text/plain; charset=utf-8\n"
        "Content-Disposition: attachment; filename=orders.txt\n\n" +
        filled_form + "\n--cut--";
    fixture.deliver_mail(replace_all(make_mail("ana@example.org", report.get_address("Reply-To"), parts),
                                     "1.0\nContent-Type: text/plain",
                                     "1.0\nContent-Type: multipart/mixed; boundary=cut"));
  }
  check_contains_all(get_single_mail(fixture.serve_once(), "ana", "receipt").get_header("Subject"), {"4 accepted"});
  const Value view = fixture.get_view("Ana");
  CHECK(view["orders"].get_items().size() == 3);
  CHECK(find_item(view["orders"], "move", "Road to Glory")["to"].get_text() == "E4");
  CHECK(view["ready"].get_text() == "true");
}

TEST_CASE("the link opens a mail that works once it is confirmed") {
  DaemonFixture fixture;
  fixture.start_game();
  const std::string link = extract_link(get_single_mail(fixture.serve_once(), "ana", "report"));
  const std::string subject = decode_percent(mail::slice_before(mail::slice_after(link, "subject="), "&"));
  const std::string body = decode_percent(mail::slice_after(link, "&body="));
  CHECK(link.starts_with("mailto:turns@example.org?"));
  check_contains_all(subject, {"spring"});
  check_contains_all(body, {"confirm"});
  fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org",
                                 replace_all(body, "Fists to ___ style ___", "Fists to C4 style blitz"),
                                 "Subject: " + subject + "\n"));
  get_receipt_for(fixture, get_single_mail(fixture.serve_once(), "ana", "confirm"), "confirm");
  CHECK(find_item(fixture.get_view("Ana")["orders"], "move", "Iron Fists")["to"].get_text() == "C4");
}

TEST_CASE("a large army's link stays short, and its attached form is complete") {
  DaemonFixture fixture;
  fixture.start_game(replace_all(make_large_setup(2, 80), "format: text", "format: html"));
  const SentMail report = get_single_mail(fixture.serve_once(), "p1", "report");
  const std::string link = extract_link(report);
  CHECK(link.size() < 2'000);
  CHECK(decode_percent(link).ends_with("style ___\r\n"));
  check_contains_all(get_attachment(report, "orders.txt").bytes, {"Company Number 79"});
}

TEST_CASE("the deadline is attached as a calendar entry, in the player's time zone") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail first_report = get_single_mail(fixture.serve_once(), "ana", "report");
  const SentMail rejection_receipt =
      get_receipt_for(fixture, first_report, "timezone Europe/Pariss\ntimezone ../../etc/passwd");
  check_contains_all(rejection_receipt.text, {"Line 1: “Europe/Pariss” is not a time zone", "mean Europe/Paris?",
                                              "Line 2: “../../etc/passwd” is not a time zone", "GMT"});
  // The quick turn opened at noon in London on 7 January, and lasts 48 hours.
  check_contains_all(get_receipt_for(fixture, first_report, "Timezone new york.").text,
                     {"timezone America/New_York", "Wed 9 Jan 2030, 07:00 EST"});

  fixture.now += std::chrono::minutes(5);
  fixture.run_checked({"referee", "spring"}, "extend 1 day\n");
  const Mails extension_mails = fixture.serve_once();
  const std::string old_calendar = get_attachment(first_report, ".ics").bytes;
  const std::string new_calendar = get_attachment(get_single_mail(extension_mails, "ana", "message"), ".ics").bytes;
  check_contains_all(old_calendar, {"BEGIN:VCALENDAR\r\n", "DTSTART:20300109T120000Z\r\n", "BEGIN:VALARM"});
  check_contains_all(replace_all(new_calendar, "\r\n ", ""),
                     {"DTSTART:20300110T120000Z\r\n", "Thu 10 Jan 2030\\, 07:00 EST"});
  for (const std::string_view line : split_lines(new_calendar)) CHECK(line.size() <= 75);
  CHECK(find_line_containing(old_calendar, "UID:") == find_line_containing(new_calendar, "UID:"));
  CHECK(find_line_containing(old_calendar, "SEQUENCE:") < find_line_containing(new_calendar, "SEQUENCE:"));
  check_contains_all(get_single_mail(extension_mails, "ben", "message").text, {"Thu 10 Jan 2030, 12:00 GMT"});
  const std::string next_calendar = get_attachment(get_single_mail(run_turn(fixture), "ana", "report"), ".ics").bytes;
  CHECK(find_line_containing(old_calendar, "UID:") != find_line_containing(next_calendar, "UID:"));
}

TEST_CASE("a receipt shows each order's result once, and lists all current orders") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  get_receipt_for(fixture, report, "move Outriders to E4 via E3 style recon");
  const SentMail receipt = get_receipt_for(fixture, report,
                                           "Dear referee\nbuy Lone Wolf at C2 type foot slot elite models 1 cost 35\n"
                                           "move Iron Fists to C7 style blitz");
  for (const std::string& part : {receipt.text, render_html(receipt.html)}) {
    check_contains_all(part, {"Lone Wolf: 1 model bought at C2", "Line 3:", "(rule H6)", "E2 - E3 - E4",
                              "You spend 35 of 200 points, leaving 165."});
    CHECK_FALSE(part.contains("Dear referee"));
    CHECK(part.find("» buy Lone Wolf") == part.rfind("» buy Lone Wolf"));
  }
}

TEST_CASE("a battle's mail has a sheet to print and a form that settles it") {
  DaemonFixture fixture;
  const std::string opposing_force = GENERATE("Rust Mob", "Iron Fists");
  fixture.start_game(replace_all(three_player_setup, "Rust Mob", opposing_force));
  send_orders(fixture, "Ana", "move Iron Fists to C4 style blitz");
  send_orders(fixture, "Ben", "move " + opposing_force + " to C4 style advance");
  const SentMail battle_mail = get_single_mail(run_turn(fixture), "ana", "battle");
  const std::string sheet = get_attachment(battle_mail, "battle-C4.html").bytes;
  check_contains_all(sheet, {"@page", "breakthrough", "Iron Fists", opposing_force, "Winner"});
  check_contains_none(sheet, {"Outriders", "Boss Krag", "src=", "href="});

  std::string form;
  const std::string text = GENERATE(true, false) ? battle_mail.text : render_html(battle_mail.html);
  for (const std::string_view line : split_lines(mail::slice_after(text, "fill in the blanks"))) {
    if (line.starts_with("» ")) form.append(mail::slice_after(line, "» ")).append("\n");
  }
  form = replace_all(form, "winner ___", "winner Ana");
  form = replace_all(form, "losses Iron Fists models ___", "losses Iron Fists models 7");
  check_contains_none(get_receipt_for(fixture, battle_mail, form).text, {"REFUSED"});
  CHECK(text.contains("“losses Iron Fists of Ben models ___”") == (opposing_force == "Iron Fists"));
  send_orders(fixture, "Ben", "agree C4");
  const Mails mails = run_turn(fixture);
  // Seven models were lost, and four return.
  CHECK(find_item(fixture.get_view("Ana")["forces"], "name", "Iron Fists")["models"].get_text() == "7");
  CHECK(find_item(fixture.get_view("Ben")["forces"], "name", opposing_force)["models"].get_text() == "20");
  check_contains_all(get_single_mail(mails, "cleo", "gazette").text, {"At C4, Ana beat Ben", "Ana has won C4"});
}

TEST_CASE("the gazette is the same for everyone, and is sent only when there is news") {
  DaemonFixture fixture;
  fixture.start_game();
  CHECK(filter_mails(fixture.serve_once(), "ana", "gazette").empty());
  send_orders(fixture, "Ana", "story A first draft.");
  fixture.now += std::chrono::minutes(1);
  send_orders(fixture, "Ana", "story We ride at dawn.\nNobody sleeps.");
  const ProcessResult result =
      fixture.run_command({"orders", "spring", "--as", "Ben"}, "story " + std::string(1'001, 'x'));
  CHECK(result.status == 1);
  check_contains_all(result.out, {"room for 1000"});
  check_contains_none(fixture.run_checked({"show", "spring", "--as", "Ben", "--json"}), {"dawn"});

  const Mails mails = run_turn(fixture);
  const SentMail gazette = get_single_mail(mails, "ana", "gazette");
  check_contains_all(gazette.text, {"Ana writes:\n» We ride at dawn.\n» Nobody sleeps.\n"});
  check_contains_none(gazette.text, {"first draft", "xxx"});
  for (const char* recipient : {"ben", "cleo", "referee"})
    CHECK(get_single_mail(mails, recipient, "gazette").text == gazette.text);
  CHECK(get_single_mail(mails, "ben", "gazette").html == gazette.html);
  CHECK(filter_mails(run_turn(fixture), "ana", "gazette").empty());
}

TEST_CASE("a long gazette is truncated, and refers to the omitted items") {
  DaemonFixture fixture;
  fixture.start_game(make_large_setup(15, 2));
  for (int player_number = 1; player_number <= 15; ++player_number)
    send_orders(fixture, "p" + std::to_string(player_number), "story " + std::string(1'000, 'x'));
  const std::string text = get_single_mail(run_turn(fixture), "p1", "gazette").text;
  CHECK(text.size() < 13'000);
  check_contains_all(text, {"no room for 3 more items"});
  CHECK(fixture.get_view("p1")["news"].get_items().size() == 15);
}

}  // namespace fieldpost::test
