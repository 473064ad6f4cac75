#include "daemon/mime/inbound_mail.hpp"

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/message_parser.hpp"
#include "support/catch.hpp"
#include "support/client_formats.hpp"
#include "support/helper_script.hpp"

namespace fieldpost::test {
namespace {

using Strings = std::vector<std::string>;

constexpr const char* from_header = "From: Ana <ana@example.org>\r\n";

mail::InboundMail parse_mail(const std::string& bytes) {
  return mail::parse_inbound_mail(bytes, bytes.size(), "mx.example.org");
}

mail::InboundMail parse_entity(const std::string& entity) { return parse_mail(from_header + entity); }

std::string make_leaf_part(const std::string& type, const std::string& content, const std::string& name = "") {
  return "Content-Type: " + type + "\r\nContent-Transfer-Encoding: base64\r\n" +
         (name.empty() ? "" : "Content-Disposition: attachment; filename=" + name + "\r\n") + "\r\n" +
         mail::encode_base64_lines(content);
}

std::string make_multipart(const std::string& subtype, const Strings& parts) {
  static int boundary_count = 0;
  const auto boundary = "b" + std::to_string(++boundary_count) + "x";
  auto entity = "Content-Type: multipart/" + subtype + "; boundary=" + boundary + "\r\n";
  for (const auto& part : parts) entity.append("\r\n--").append(boundary).append("\r\n") += part;
  return entity + "\r\n--" + boundary + "--\r\n";
}

std::string repeat_text(const std::string& fragment, int repeat_count) {
  std::string text;
  while (repeat_count-- > 0) text += fragment;
  return text;
}

// Returns the message key of the rejection, or "". Checks that the key has a phrase, and that the mail has a sender but
// no text.
std::string get_rejection_key(const mail::InboundMail& inbound_mail) {
  static const auto phrases = read_yaml(read_file(FIELDPOST_SOURCE_DIR "/templates/phrases/mail.yaml"));
  if (!inbound_mail.read_error) return "";
  CHECK(phrases.find(inbound_mail.read_error->key) != nullptr);
  CHECK(inbound_mail.from == "ana@example.org");
  CHECK(inbound_mail.input_text.empty());
  return inbound_mail.read_error->key;
}

// Removes the differences that the order parser tolerates: blank lines, case, quotes, dashes and bullets.
Strings normalize_lines(const std::string& text) {
  Strings lines;
  for (auto line : split_lines(text)) {
    line = trim(line);
    if (mail::starts_with_any(line, {"- ", "* "})) line.remove_prefix(2);
    if (!line.empty() && line != "Sent from my iPhone") lines.push_back(fold_case(line));
  }
  return lines;
}

// Returns a TNEF attribute ([MS-OXTNEF]): `level`, `id`, size, `data` and checksum, all little-endian.
std::string make_tnef_attribute(char level, std::size_t id, const std::string& data) {
  std::string bytes(1, level);
  const auto append_integer = [&](std::size_t number, int size) {
    for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number);
  };
  append_integer(id, 4);
  append_integer(data.size(), 4);
  bytes += data;
  std::size_t checksum = 0;
  for (const char byte : data) checksum += static_cast<unsigned char>(byte);
  append_integer(checksum, 2);
  return bytes;
}

}  // namespace

TEST_CASE("Every client's reply gives what the player typed") {
  const std::string input_text = GENERATE(
      "move Züge der Königin to C4 style advance\n"
      "tell Bob I shall hold the bridge at F6 until your outriders have crossed it, and no longer\n"
      "invite bob@example.org\nready",
      "orders:\n  - move: \"Züge der Königin\"\n    to: C4\n  - tell: Bob\n"
      "    text: I shall hold the bridge at F6 until your outriders have crossed, and no longer\n"
      "  - ready");
  const auto client_replies = make_client_replies(input_text, "Turn 3\n\nconcede F6\n» move Outriders to D4\nready");
  REQUIRE(client_replies.size() >= 24);
  for (const auto& [name, bytes] : client_replies) {
    CAPTURE(name);
    const auto inbound_mail = parse_mail(bytes);
    CHECK(inbound_mail.from == "ana@example.org");
    CHECK_FALSE(inbound_mail.is_automatic);
    CHECK(normalize_lines(inbound_mail.input_text) == normalize_lines(input_text));
    if (!mail::is_one_of(name, {"iphone-smart-quotes", "phone-auto-capitals", "word-autoformat"})) {
      CHECK(inbound_mail.input_text == input_text);
    }
  }
}

TEST_CASE("Inbound mail headers") {
  const auto inbound_mail = parse_mail(
      "From ana@example.org Mon Mar  4 09:15:00 2030\n"
      "Delivered-To: turns+abc@example.org\n"
      "From: \"bob@example.org, or\" <Ana@example.org> (home)\n"
      "To: Host <turns@example.org>,\n allies: bob@example.org, cy@example.org;\n"
      "Cc: =?utf-8?Q?D=C3=A9?= <de@example.org>\n"
      "Subject: =?iso-8859-1?Q?Z=FCge=0A?=\n f\xFCr dich\n"
      "Message-ID:\n <id@example.org> (mine)\n\nready\n");
  CHECK(inbound_mail.from == "Ana@example.org");
  CHECK(inbound_mail.recipients == Strings{"turns@example.org", "bob@example.org", "cy@example.org", "de@example.org"});
  CHECK(inbound_mail.delivered_to == Strings{"turns+abc@example.org"});
  CHECK(inbound_mail.subject == "Züge für dich");
  CHECK(inbound_mail.message_id == "id@example.org");
  CHECK(inbound_mail.input_text == "ready");

  for (const auto& bytes :
       Strings{"", "\xFF\xFE", "ready", "From: a@x.org, b@x.org\n\n", "From: Ana\n\n",
               "From: a@x.org\nFrom: b@x.org\n\n", "From: " + repeat_text("a:", 100'000) + "\n\n"}) {
    CHECK(parse_mail(bytes).from.empty());
  }
}

TEST_CASE("Only the trusted server's DMARC result is used") {
  const auto has_dmarc_failure = [](const std::string& results) {
    return parse_entity("Authentication-Results: " + results + "\r\n\r\nready").dmarc_failed;
  };
  CHECK(has_dmarc_failure("MX.example.org 1; spf=pass;\r\n dmarc = FAIL (p=none) header.from=example.org"));
  CHECK(has_dmarc_failure("mx.example.org; dmarc=pass\r\nAuthentication-Results: mx.example.org; dmarc=fail"));
  CHECK_FALSE(has_dmarc_failure("mx.example.org.example.com; dmarc=fail"));
  CHECK_FALSE(has_dmarc_failure("mx.example.org; arc=pass (i=1; dmarc=fail) a=\"; dmarc=fail\"; dmarc=pass"));
}

TEST_CASE("Automated mail is detected, and has no orders") {
  const auto mails = make_automatic_mails("ready");
  REQUIRE(mails.size() >= 7);
  for (const auto& [name, bytes] : mails) {
    CAPTURE(name);
    const auto inbound_mail = parse_mail(bytes);
    CHECK(inbound_mail.is_automatic);
    CHECK(inbound_mail.input_text.empty());
    CHECK(inbound_mail.bounce.has_value() == name.ends_with("bounce"));
    if (!inbound_mail.bounce) continue;
    CHECK(inbound_mail.bounce->message_id == "sent@example.org");
    CHECK(inbound_mail.bounce->recipient == "ana@example.org");
    CHECK(mail::is_one_of(inbound_mail.bounce->reason, {"5.1.1", "Delivery to ana@example.org failed."}));
  }
  for (const char* header :
       {"Return-Path: <>", "Precedence: Bulk", "X-Fieldpost-Kind: report", "Auto-Submitted: auto-generated (x)",
        "List-Id: <a.example.org>", "Subject: Automatic reply: [g] Turn 1",
        "Subject: =?utf-8?Q?R=C3=A9ponse_automatique?= : [g]"}) {
    CHECK(parse_entity(std::string(header) + "\r\n\r\nready").is_automatic);
  }
  for (const char* header : {"Auto-Submitted: no", "Precedence: first-class", "Subject: Re: [Out of Office] Turn 1",
                             "X-Auto-Response-Suppress: All", "List-Unsubscribe: <mailto:x@example.net>",
                             "X-Auto-Response-Suppress: DR, OOF, AutoReply", "Return-Path: <ana@example.org>"}) {
    CHECK(parse_entity(std::string(header) + "\r\n\r\nready").input_text == "ready");
  }
}

TEST_CASE("A bounce identifies the failed mail, and a delay notice is not a bounce") {
  const std::string daemon_header = "From: Mailer-Daemon@example.org\r\n";
  const auto parse_report = [&](const std::string& action) {
    const auto status =
        "Reporting-MTA: dns; x.org\n\nFinal-Recipient: rfc822; cy@x.org\nAction: delivered\n\n"
        "Final-Recipient: rfc822;<bob@x.org>\nDiagnostic-Code: smtp; 550 No\n such user\nAction: " +
        action;
    return parse_mail(daemon_header +
                      make_multipart("report", {make_leaf_part("text/plain", "Sorry"),
                                                make_leaf_part("message/delivery-status", status),
                                                make_leaf_part("text/rfc822-headers", "Message-Id: <m@x>\n")}));
  };
  const auto exim_bounce = parse_mail(daemon_header +
                                      "X-Failed-Recipients: bob@x.org\r\n\r\nFailed:\r\n  bob@x.org\r\n"
                                      "  550 No such user\r\n\r\nReply-To: t+550@x\r\nMessage-ID: <m@x>");
  for (const auto& inbound_mail : {parse_report("failed"), exim_bounce}) {
    const auto bounce = inbound_mail.bounce.value_or(mail::Bounce{});
    CHECK(Strings{bounce.message_id, bounce.recipient, bounce.reason} ==
          Strings{"m@x", "bob@x.org", "550 No such user"});
  }
  CHECK_FALSE(parse_report("delayed").bounce);
  CHECK(parse_mail(daemon_header + "Subject: Undeliverable: [Delayed Action] Turn 1\r\n\r\nbob@x.org").bounce);
  CHECK_FALSE(parse_mail("From: postmaster@x.org\r\nReturn-Path: <postmaster@x.org>\r\n"
                         "Subject: Re: [g] Turn 1\r\n\r\nask Why could my mail not be delivered?")
                  .is_automatic);
  CHECK_FALSE(parse_mail(daemon_header + "\r\nYour mail has not yet been\r\ndelivered.").bounce);
}

TEST_CASE("Attached orders follow the text, and other attachments are ignored") {
  const auto inbound_mail =
      parse_entity(make_multipart("mixed", {make_leaf_part("text/plain", "agree F6\n\n-- \nAna"),
                                            "Content-ID: <logo>\r\n" + make_leaf_part("image/png", "concede F6"),
                                            make_leaf_part("text/plain", "move A to ___\r\n", "form.txt"),
                                            make_leaf_part("application/x-yaml", "orders:\n  - ready\n", "orders"),
                                            make_leaf_part("text/x-vcard", "concede F6", "ana.vcf"),
                                            make_leaf_part("text/calendar", "concede F6", "game.ics"),
                                            make_leaf_part("text/plain", "concede F6", "view.json"),
                                            make_leaf_part("text/html", "concede F6", "report.html"),
                                            make_leaf_part("text/plain", std::string("PK\3\4\0\0", 6), "renamed.txt"),
                                            "Content-Type: message/rfc822\r\n\r\nFrom: bob@x.org\r\n\r\nconcede F6"}));
  CHECK(inbound_mail.input_text == "agree F6\n\nmove A to ___\n\norders:\n  - ready");
  CHECK(inbound_mail.skipped_attachments ==
        Strings{"game.ics", "view.json", "report.html", "renamed.txt", "message/rfc822"});

  INFO("Apple Mail splits its HTML around an attachment");
  CHECK(
      parse_entity(make_multipart("alternative",
                                  {make_leaf_part("text/plain", "agree F6"),
                                   make_multipart("mixed", {make_leaf_part("text/html", "agree F6<blockquote>"),
                                                            make_leaf_part("text/plain", "ready", "a.txt"),
                                                            make_leaf_part("text/html", "concede F6</blockquote>")})}))
          .input_text == "agree F6\n\nready");
}

TEST_CASE("Orders are found inside winmail.dat") {
  const auto winmail = std::string("\x78\x9F\x3E\x22\x01\x01") +
                       make_tnef_attribute(1, 0x0002800C, std::string("agree F6\0", 9)) +
                       make_tnef_attribute(2, 0x00069002, std::string(14, '\0')) +
                       make_tnef_attribute(2, 0x00018010, std::string("ORDERS.TXT\0", 11)) +
                       make_tnef_attribute(2, 0x0006800F, "ready\r\n");
  const auto parse_with_tnef = [](const std::string& text, const std::string& bytes) {
    return parse_entity(
        make_multipart("mixed", {make_leaf_part("text/plain", text), make_leaf_part("application/ms-tnef", bytes)}));
  };
  CHECK(parse_with_tnef("agree F6", winmail).input_text == "agree F6\n\nready");
  CHECK(parse_with_tnef("", winmail).input_text == "agree F6\n\nready");
  CHECK(parse_with_tnef("help", winmail.substr(0, 20)).skipped_attachments == Strings{"winmail.dat"});
  CHECK(get_rejection_key(parse_with_tnef("", winmail.substr(0, 20))) == "letter-only-attachment");
}

TEST_CASE("Signed mail is read, and encrypted mail is rejected") {
  CHECK(parse_entity("\r\n-----BEGIN PGP SIGNED MESSAGE-----\r\nHash: SHA256\r\n\r\norders:\r\n"
                     "- - ready\r\n- -- \r\nAna\r\n-----BEGIN PGP SIGNATURE-----\r\n\r\nAAAA\r\n"
                     "-----END PGP SIGNATURE-----\r\n")
            .input_text == "orders:\n- ready");
  CHECK(get_rejection_key(parse_entity("\r\n-----BEGIN PGP MESSAGE-----\r\n")) == "letter-encrypted");
  CHECK(get_rejection_key(parse_entity(make_multipart("encrypted", {}))) == "letter-encrypted");

  const TempDirectory key_directory;
  make_certificates(key_directory.get_path());
  const auto orders = repeat_text("agree F6\n", 1000) + "ready";
  const auto parse_openssl_output = [&](Arguments arguments) {
    arguments.insert(arguments.begin(), {"openssl", "cms"});
    return parse_entity(run_process(arguments, make_leaf_part("text/plain", orders)).out);
  };
  Arguments sign_arguments{"-sign", "-signer", key_directory / "cert.pem", "-inkey", key_directory / "key.pem"};
  for (const char* option : {"-nocerts", "-nodetach", "-stream"}) {
    sign_arguments.emplace_back(option);
    CHECK(parse_openssl_output(sign_arguments).input_text == orders);
  }
  CHECK(get_rejection_key(parse_openssl_output({"-encrypt", key_directory / "cert.pem"})) == "letter-encrypted");
}

TEST_CASE("A mail with no readable text has a rejection reason") {
  CHECK(get_rejection_key(parse_entity("\r\n---------- Forwarded message ---------\r\nFrom: <b@x.org>\r\n"
                                       "Date: 4 Mar 2030 09:15\r\nSubject: Orders\r\n\r\nconcede F6")) ==
        "letter-only-history");
  CHECK(get_rejection_key(parse_entity("\r\n> typed inside the quotation")) == "letter-only-history");
  CHECK(get_rejection_key(parse_entity(make_leaf_part("application/pdf", "%PDF", "orders.pdf"))) ==
        "letter-only-attachment");
  CHECK(get_rejection_key(parse_entity("Content-Type: multipart/mixed; boundary=x\r\n\r\nready")) == "letter-damaged");
  CHECK(get_rejection_key(parse_entity("\r\n")).empty());
}

TEST_CASE("A mail over a limit is rejected, and its sender is still parsed") {
  CHECK(get_rejection_key(mail::parse_inbound_mail(from_header, 25'000'001, "")) == "letter-too-large");
  CHECK(parse_entity("\r\n" + std::string(1'000'000, 'x')).input_text.size() == 1'000'000);
  for (const std::size_t size : {1'000'001, 20'000'000}) {
    CHECK(get_rejection_key(parse_entity("\r\n" + std::string(size, 'x'))) == "letter-too-much-text");
  }
  CHECK(parse_entity("\r\nready\r\n" + repeat_text("> a long report\r\n", 100'000)).input_text == "ready");

  auto nested_entity = make_leaf_part("text/plain", "ready");
  for (int depth = 1; depth <= 2000; ++depth) {
    nested_entity = make_multipart("mixed", {nested_entity});
    if (depth == 20) CHECK(parse_entity(nested_entity).input_text == "ready");
    if (depth == 21) CHECK(get_rejection_key(parse_entity(nested_entity)) == "letter-too-intricate");
  }
  const auto deep_html = make_leaf_part("text/html", repeat_text("<div>", 300) + "ready");
  for (const auto& entity : {nested_entity, make_multipart("mixed", Strings(20'000, "\r\nready")), deep_html,
                             make_leaf_part("text/html", repeat_text("<div>", 100'000))}) {
    CHECK(get_rejection_key(parse_entity(entity)) == "letter-too-intricate");
  }
  CHECK(parse_entity(make_multipart("alternative", {make_leaf_part("text/plain", "ready"), deep_html})).input_text ==
        "ready");
}

}  // namespace fieldpost::test
