#include <algorithm>

#include "daemon/templating/templates.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {

// The expected escapes are those of CommonMark's sections on backslash escapes and entities.
TEST_CASE("a value starts no markup in a Markdown template") {
  const auto [markdown, value, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"a {{x}}", "<b>&amp; B & C", "a &lt;b&gt;&amp;amp; B & C"},
      {"a {{x}}", "![i](u) *b* _c_ `d` \\ |~", R"(a !\[i\](u) \*b\* \_c\_ \`d\` \\ \|\~)"},
      {"- {{x}}", "# one\n- two\r\n12. three\n===", "- \\# one\n\\- two\n12\\. three\n&#61;=="},
      {"{{x}}", "-1 for snake_case, no. #2 (3.5)", "-1 for snake_case, no. #2 (3.5)"},
      {"`{{x}}` {{x}}", "[a]`<", R"(`[a]'<` \[a\]\`&lt;)"},
  }));
  CHECK(Templates::get_default()->render_text(markdown, {{"x", value}}) == expected);
}

TEST_CASE("players' names and stories are escaped in the history", "[C29]") {
  DaemonFixture fixture;
  std::string setup = three_player_setup;
  setup.replace(setup.find("Outriders"), 9, "'<i>گرگ\u200Cها'");
  fixture.start_game(setup);
  fixture.run_checked({"orders", "spring", "--as", "Ana"},
                      "story <script>alert(1)</script> ![x](http://example.org/x)");
  fixture.run_checked({"referee", "spring"}, "run");
  fixture.serve_once();
  fixture.run_checked({"referee", "spring"}, "end because it is late");
  const SentMail report = get_single_mail(fixture.serve_once(), "ben", "report");
  const auto history = std::ranges::find(report.attachments, "spring-history.md", &mail::Attachment::name);
  REQUIRE(history != report.attachments.end());
  using Catch::Matchers::Contains;
  CHECK_THAT(history->bytes,
             Contains("&lt;script&gt;") && Contains("&lt;i&gt;گرگ\u200Cها") && !Contains("<") && !Contains("![x]"));
}

}  // namespace fieldpost::test
