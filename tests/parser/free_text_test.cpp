// What the shipped campaigns cannot show. tests/wording scores lines against those.
#include <algorithm>

#include "parser/free_text/completion.hpp"
#include "sample_knowledge.hpp"
#include "support/catch.hpp"

namespace fieldpost {
namespace {

// The sample game, with an order of a club's own that no thesaurus mentions.
struct FreeTextFixture {
  static std::vector<Verb> make_verbs() {
    using enum Field::Type;
    std::vector<Verb> verbs = sample::get_verbs();
    verbs.push_back({"bombard",
                     {.type = name, .kind = "force", .required = true},
                     {{"target", name, "place", {}, true},
                      {"shells", number, "", {}, true},
                      {"fuse", choice, "", {"airburst", "impact"}, true}}});
    return verbs;
  }

  explicit FreeTextFixture(const Value& wording = {}) : reader(verbs, knowledge, wording) {}

  ParsedOrders parse_mail(std::string_view text) { return parse_orders(text, verbs, names, &reader); }

  // Returns the accepted orders, then each proposal after a "?".
  std::string summarize_mail(std::string_view text) {
    const ParsedOrders parsed = parse_mail(text);
    std::vector<std::string> parts;
    for (const Command& command : parsed.commands)
      parts.push_back(format_command(command, *std::ranges::find(verbs, command.verb, &Verb::name)));
    for (const Proposal& proposal : parsed.proposals) parts.push_back("?" + proposal.orders);
    return join(parts, "; ");
  }

  std::string answer_proposal(std::string_view text, std::string_view reply) {
    const Proposal stored = parse_proposal(to_document(parse_mail(text).proposals.at(0)));
    return free_text::complete_proposal(stored, reply, false, reader).value_or("no answer");
  }

  std::vector<Verb> verbs = make_verbs();
  sample::Names names;
  sample::Knowledge knowledge{names};
  free_text::FreeTextReader reader;
};

TEST_CASE("a club's own order is read from its declaration") {
  FreeTextFixture fixture;
  const std::string expected = "bombard Outriders target D4 shells 3 fuse airburst";
  CHECK(fixture.summarize_mail("The Outriders will bombard D4 with three airburst shells, please") == expected);
  CHECK(fixture.summarize_mail("Outriders bombrad D4, 3 shells, airburst") == "?" + expected);
  CHECK(fixture.summarize_mail("Outriders must not bombard D4, 3 shells, airburst").empty());
}

TEST_CASE("a campaign adds synonyms, fillers and verbs that need confirmation") {
  const std::string line = "Outriders stonk D4 old bean, 3 shells, impact";
  const std::string expected = "bombard Outriders target D4 shells 3 fuse impact";
  CHECK_FALSE(FreeTextFixture().summarize_mail(line).contains("bombard"));
  Value wording{{"synonyms", Value{{"bombard", Value::Items{"stonk"}}}}};
  CHECK(FreeTextFixture(wording).summarize_mail(line) == "?" + expected);
  wording.set("fillers", Value::Items{"old bean"});
  CHECK(FreeTextFixture(wording).summarize_mail(line) == expected);
  wording.set("confirm_first", Value::Items{"bombard"});
  CHECK(FreeTextFixture(wording).summarize_mail(line) == "?" + expected);
}

TEST_CASE("a short reply completes a proposal, and nothing else does") {
  FreeTextFixture fixture;
  const char* const guess = "move Iron Fist to C4";
  CHECK(fixture.answer_proposal(guess, "Yes please!") == "move Iron Fists to C4");
  for (const char* reply : {"no", "Thanks", "yes?", "yes but to D4", "Ok, hang on", "Ok, changed my mind"})
    CHECK(fixture.answer_proposal(guess, reply) == "no answer");

  const char* const choice = "Outriders bombard D4, 3 shells";
  for (const char* reply : {"Impact.", "2", "fuse impact please"})
    CHECK(fixture.answer_proposal(choice, reply) == "bombard Outriders target D4 shells 3 fuse impact");
  for (const char* reply : {"yes", "not impact", "impact or airburst", "3"})
    CHECK(fixture.answer_proposal(choice, reply) == "no answer");

  const char* const two_missing = "Outriders bombard D4";
  CHECK(fixture.answer_proposal(two_missing, "impact") == "bombard Outriders target D4 shells ___ fuse impact");
  CHECK(fixture.answer_proposal(two_missing, "four, impact") == "bombard Outriders target D4 shells 4 fuse impact");
}

TEST_CASE("each line that is no order has a kind") {
  using enum LineKind;
  for (const auto& [text, expected] :
       std::initializer_list<std::pair<const char*, LineKind>>{{"Hi Sam,", ignorable},
                                                               {"Many thanks, Ana", ignorable},
                                                               {"Sent from my iPhone", ignorable},
                                                               {"The hall is shut on Friday", prose},
                                                               {"Outriders flibble wibble", prose},
                                                               {"what happens to flyers", question},
                                                               {"That is unfair", objection},
                                                               {"Yep, thanks", affirmation},
                                                               {"Nope", denial}}) {
    CAPTURE(text);
    const ParsedOrders parsed = FreeTextFixture().parse_mail(text);
    REQUIRE(parsed.skipped.size() == 1);
    CHECK(parsed.skipped.front().kind == expected);
  }
}

TEST_CASE("a refused line has one diagnostic, with its field and value") {
  for (const char* text : {"bombard Outriders fuse delayed", "- bombard: Outriders\n  fuse: delayed"}) {
    CAPTURE(text);
    const ParsedOrders parsed = FreeTextFixture().parse_mail(text);
    REQUIRE(parsed.diagnostics.size() == 1);
    CHECK(parsed.diagnostics.front().line == 1);
    CHECK(parsed.diagnostics.front().cause.arguments["field"] == "fuse");
    CHECK(parsed.diagnostics.front().cause.arguments["typed"] == "delayed");
  }
}

TEST_CASE("two unrelated lines never make one name") {
  for (const char* text : {"buy\nSee you soon at C3", "buy Hawks\nOutriders wait at C3", "rename Outriders to\nBob"}) {
    CAPTURE(text);
    for (const Command& command : FreeTextFixture().parse_mail(text).commands)
      CHECK((command.verb != "buy" && command.verb != "rename"));
    CHECK_FALSE(parse_orders(text, sample::get_verbs(), sample::Names()).diagnostics.empty());
  }
}

TEST_CASE("a count before a new name is its number of models") {
  FreeTextFixture fixture;
  CHECK(fixture.summarize_mail("buy 5x Hawks at C3") == "buy Hawks at C3 models 5");
  CHECK(fixture.summarize_mail("buy 9 Platoon at C3 models 5") == "buy \"9 Platoon\" at C3 models 5");
}

TEST_CASE("text past a limit is passed on as prose, and costs no documented order") {
  std::string long_line = "Outriders to C4";
  for (std::size_t count = 0; count < free_text::max_line_tokens; ++count) long_line += " now";
  const ParsedOrders parsed = FreeTextFixture().parse_mail(long_line + "\n\nready");
  CHECK(parsed.skipped.at(0).kind == LineKind::prose);
  CHECK(parsed.commands.at(0).verb == "ready");
  CHECK(parsed.proposals.empty());
}

}  // namespace
}  // namespace fieldpost
