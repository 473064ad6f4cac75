#include "daemon/mime/quote_removal.hpp"

#include "base/text.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/html_text.hpp"
#include "daemon/mime/plain_text.hpp"
#include "daemon/mime/repeated_history.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string extract_reply(const std::string& text) { return mail::split_reply(mail::normalize_text(text)).input_text; }

}  // namespace

TEST_CASE("Earlier mail without quote marks is removed in any language") {
  for (const std::string history : {
           "De : Hôte <t@x.org>\nEnvoyé : lundi 4 mars 2030 09:15\nÀ : Ana\nObjet : Rapport",
           "От: Host <t@x.org>\nОтправлено: 4 марта 2030 г. 9:15\nКому: Ana\nТема: Отчёт",
           "差出人: Host <t@x.org>\n送信日時: 2030年3月4日 9:15\n宛先: Ana\n件名: 報告",
           "发件人：Host <t@x.org>\n发送时间：2030年3月4日 9:15\n收件人：Ana\n主题：报告",
           "Lähettäjä: Host <t@x.org>\nLähetetty: 4. maaliskuuta 2030 9.15\nAihe: Raportti",
           "من: Host <t@x.org>\nتم الإرسال: ٤ مارس ٢٠٣٠\nإلى: Ana\nالموضوع: تقرير",
           "From: Game Host\nSent: 04 March 2030 09:15\nTo: Ana Vale\nSubject: Report",
           "*From:* Host <t@x.org>\n*Sent:* 3/4/30 9:15 AM\n*To:* Ana\n*Subject:* Report",
           "From: Host\n[mailto:t@x.org]\nSent: 4 March 2030 9:15\nTo: Ana\nSubject: Report",
           "From: Host <t@x.org>\n\nSent: 4 March 2030 9:15\n\nTo: Ana\n\nSubject: Report",
           "________________________________\nVan: t@x.org\nVerzonden: 4 maart 2030\nAan: Ana",
           "---- Weitergeleitet ----\nBetreff: \tZüge\nDatum: \t4 Mar 2030 09:15\nVon: \tb@x.org",
           "Begin forwarded message:\n\nFrom: Bob <b@x.org>\nSubject: Hi\nDate: 4 Mar 2030 09:15",
           "Gesendet: Montag, 04. März 2030 um 09:15 Uhr\nVon: t@x.org\nAn: a@x.org\nBetreff: B",
           "On Monday, March 4, 2030 at 09:15:00 AM GMT, Host <t@x.org> wrote:",
           "---- On Mon, 04 Mar 2030 09:15:00 +0000 Host <t@x.org> wrote ----",
           "-------- Original Message --------\nOn 4 Mar 2030, 09:15, Host wrote:",
           "-----Ursprüngliche Nachricht-----",
           "*-------- Original Message --------*",
           "-------- Pesan asli --------Dari: g <t@x.org> Tanggal: 04/03/2030 09:15",
           "Host <t@x.org> wrote:",
           "On 4 Mar 2030, 09:15, Host <t@x.org>\nwrote:",
       }) {
    CAPTURE(history);
    CHECK(extract_reply("Ready: yes\n" + history + "\n\nconcede F6\n") == "Ready: yes");
    CHECK(extract_reply("ready\n\n" + history + "\nconcede F6\n") == "ready");
  }
}

TEST_CASE("An attribution is removed with its quotation, and the text below is kept") {
  for (const std::string attribution : {
           "Am 04.03.30 um 09:15 schrieb Host:",
           "Le lun. 4 mars 2030 à 09:15, Hôte <t@x.org> a écrit :",
           "2030年3月4日(月) 9:15 Host <t@x.org>：",
           "пн, 4 мар. 2030 г. в 09:15, Host <t@x.org>:",
           "Host <t@x.org> writes:",
           "On Mon, Mar 4, 2030 at 9:15 AM The Long Campaign <turns+abcdefgh@x.org>\nwrote:",
           "On Mon, Mar 4, 2030 at 9:15 AM Host <\nt@x.org> wrote:",
           "On Mon, Mar 4, 2030 at 9:15 AM Host <t@x.org\n> wrote:",
       }) {
    CAPTURE(attribution);
    CHECK(extract_reply("agree F6\n" + attribution + "\n\n> concede F6\n>\n\nready") == "agree F6\nready");
  }
}

TEST_CASE("Orders that resemble quoted history are kept") {
  for (const std::string orders : {
           "Move: Iron Fists\nTo: C4\nStyle: advance\nReady: yes",
           "add: Bob\nemail: bob@example.org\ndeadline: 2030-03-04 09:15\nready: yes",
           "Game: Tides\nPlayer: Ana\nEmail: ana@example.org\nDue: 4 March 2030 09:15\n\nready",
           "---\norders:\n  - tell: Bob\n    text: >\n      On 4 March 2030 at 9:15 I wrote:",
           "move A to C4\n--\nmove B to C5\n--------\nmove C to C6\n----- the rest -----\nready",
           "move ___ to ___\n________________\nready",
           "tell Bob that bob@example.org is wrong, see <https://example.org>",
       }) {
    CHECK(extract_reply(orders) == orders);
  }
  CHECK(extract_reply("orders:\n> your forces\n\n  - ready") == "orders:\n  - ready");
  CHECK(extract_reply("Tell Bob I have 1500 points, so Friday at 7:30:\n> your forces") ==
        "Tell Bob I have 1500 points, so Friday at 7:30:");
  const std::string order = "Extend until 2030-03-04 because half of the players are away at the tournament";
  CHECK(extract_reply(order + "\nHost <t@x.org> writes:\n> queue") == order);
}

TEST_CASE("A banner on the same line as typed text starts history, whose lines are returned") {
  const mail::Reply reply =
      mail::split_reply("> help\ntell Bob hi-------- Original message --------\n» agree F6\n\nconcede F6");
  CHECK(reply.input_text == "tell Bob hi");
  CHECK(reply.history == "help\nconcede F6\n");
}

TEST_CASE("Repeated orders are history only below a separator") {
  const std::vector<mail::EarlierText> earlier_texts{{"move A to C4 style advance\nmove B to C5"}};
  const auto strip_history = [&](const std::string& text) {
    return normalize_name(mail::strip_repeated_history(text, earlier_texts, [](std::string_view input_text) {
                            std::set<int> line_numbers;
                            int line_number = 0;
                            for (const auto line : split_lines(input_text)) {
                              ++line_number;
                              if (fold_case(line).starts_with("move")) line_numbers.insert(line_number);
                            }
                            return line_numbers;
                          }).input_text);
  };
  const std::string repeated_orders = "\nmove A to C4\nstyle advance\nMove B to C5";
  for (const std::string separator : {"Ana wrote:", "On Nov 26, 2030 you wrote", "2030-03-03 17:21 GMT+01:00 Ana",
                                      "2030/7/20 Ana <a@x.org>", "Da: Ana\nData: 8 ottobre 2030 15:26\nA: g"}) {
    CAPTURE(separator);
    CHECK(strip_history("move A to C2\n" + separator + repeated_orders) == "move A to C2");
    CHECK(strip_history(separator + repeated_orders + "\nmove C to C6") == "move C to C6");
    CHECK(strip_history(separator + "\nmove C to C6").ends_with("move C to C6"));
  }
  CHECK(strip_history("move A to C2\n" + std::string(32, '_') + repeated_orders).ends_with("to C2"));
  for (const std::string introduction :
       {"", "Same as last turn:", "Here is what I wrote:", "As I sent on 4/3/2030 at 9:15:", "Ana\nana@x.org",
        "----- Orders -----", "Move: C\nTo: C6\nUntil: 4/3/2030 9:15"}) {
    CAPTURE(introduction);
    const std::string text = "move D to C2\n" + introduction + repeated_orders;
    CHECK(strip_history(text) == normalize_name(text));
  }
}

TEST_CASE("A signature ends at the next quotation") {
  CHECK(extract_reply("agree F6\n-- \nAna\nready for anything\n> report\nready") == "agree F6\nready");
}

TEST_CASE("Invisible characters, unusual spaces and link targets are removed") {
  CHECK(extract_reply("\uFEFFmo\u00ADve\u00A0A\u200B to\u202FC4\u200E\u2028ready\rhelp\r\n") ==
        "move A to C4\nready\nhelp");
  CHECK(extract_reply("rea\u200Cdy گرگ\u200Cها") == "ready گرگ\u200Cها");
  CHECK(extract_reply("add a@x.org<mailto:a@x.org>, b@x.org <mailto:b@x.org> x.org<http://x.org>") ==
        "add a@x.org, b@x.org x.org");
}

TEST_CASE("Flowed lines are joined") {
  CHECK(mail::decode_flowed_text("move A \r\nto C4\r\n   - ready\r\n", false) == "move A to C4\n  - ready\n");
  CHECK(mail::decode_flowed_text("Out \r\nriders  \r\ngo\r\n", true) == "Outriders go\n");
  CHECK(mail::decode_flowed_text("> old \r\nready \r\n-- \r\nAna\r\n", false) == "> old \nready \n-- \nAna\n");
}

TEST_CASE("HTML converts to its rendered lines") {
  for (const auto& [html, input_text] : Pairs{
           {"a<div>b</div><div><br></div><div>c<br></div>d", "a\nb\n\nc\nd"},
           {"<p>move <b>Iron</b>\n    Fists &amp; co</p>\n<p>ready</p>", "move Iron Fists & co\nready"},
           {"<div>a:</div><div>  - b</div><div>&nbsp; &nbsp; c</div>", "a:\n  - b\n    c"},
           {"a:<br />\n  - b<br />\n    c", "a:\n  - b\n    c"},
           {"<body>\n  <p>a:<br>\n    &nbsp; - b<br>\n    c</p>", "a:\n  - b\nc"},
           {"<pre>a:\n  - b</pre><span style='white-space: pre-wrap'>c\n d</span>", "a:\n  - b\nc\n d"},
           {"a:<ul><li>b<br>c</li><li><p>d</p></li></ul>", "a:\n- b\n  c\n- d"},
           {"a:<blockquote style='margin:0 0 0 40px;border:none'>- b</blockquote>", "a:\n  - b"},
           {"<table><tr><td>move A</td><td>to C4</td><tr><td>ready</table>", "move A to C4\nready"},
           {"<title>x</title><style>p{}</style><!-- x --><p style='display: none'>x</p>a", "a"},
           {"a<blockquote>x<blockquote>y</blockquote></blockquote>b", "a\nb"},
           {"move A to <s>C4</s> C2<br><del>x</del><br><strike>y </strike>b", "move A to C2\n\nb"},
           {"a <span style='text-decoration-line: line-through'>x <b>y</b> </span>b", "a b"},
           {"a<div id=Signature>b</div>", "a\n\nb"},
           {"a<br>-- <br><div>Ana</div>", "a"},
           {"a<div class=yahoo_quoted><div>x</div></div>", "a"},
           {"a<hr><div><b>Da:</b> H &lt;t@x.org&gt;<br><b>Inviato:</b> 4 marzo 2030 09:15<br>"
            "<b>A:</b> Ana</div><p>x</p>",
            "a"},
           {"<table><math><mi><![CDATA[x]]>a<tr>", "a"},
       }) {
    CAPTURE(html);
    CHECK(extract_reply(mail::convert_html_to_text(html).value_or("refused")) == input_text);
  }
}

TEST_CASE("The detected encoding overrides the charset label") {
  CHECK(mail::to_utf8("Z\xC3\xBCge", "iso-8859-1") == "Züge");
  CHECK(mail::to_utf8("\x93Z\xFCge\x94 \xC3\xA9", "utf-8") == "“Züge” é");
  CHECK(mail::to_utf8("Z\xFCge", "no-such-charset") == "Züge");
  CHECK(mail::to_utf8("\xE8\xCF\xC4", "KOI8-R") == "Ход");
  CHECK(mail::to_utf8("\x1B$B$\"\x1B(B", "iso-2022-jp") == "あ");
  CHECK(mail::to_utf8(std::string("\0g\0o\0\xFC", 6), "us-ascii") == "goü");
}

}  // namespace fieldpost::test
