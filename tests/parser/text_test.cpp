#include "base/text.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/message.hpp"
#include "base/yaml.hpp"
#include "support/catch.hpp"

namespace fieldpost {
namespace {

using namespace std::string_view_literals;

// Returns the error that `parse` throws for `text` as "key@line", or "accepted".
template <typename Parser>
std::string get_validation_error(Parser parse, std::string_view text) {
  try {
    parse(text);
  } catch (const ValidationError& validation_error) {
    return std::string(validation_error.what()) + "@" + std::to_string(validation_error.diagnostics.front().line);
  }
  return "accepted";
}

std::string read_text_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

TEST_CASE("names compare equal after normalization") {
  CHECK(fold_case("  Iron \t FISTS ") == "iron fists");
  CHECK(fold_case("O’Brien\u00A0–\u200B Own") == "o'brien - own");
  CHECK(fold_case("GROSSE JA\u0308GER") == fold_case("Große Jäger"));
  CHECK(fold_case("Jäger") != fold_case("Jager"));
  CHECK(normalize_name(" Ja\u0308ger\r\n \u202EWolves\u200B") == "Jäger Wolves");
  // Persian, Sinhala, Malayalam, two emoji sequences, a keycap and the flag of Scotland.
  for (const std::string name :
       {"گرگ\u200Cها", "Ork\u200Cها", "ශ්\u200Dරී", "അവന്\u200D", "🏴\u200D☠\uFE0F", "❤\uFE0F\u200D🔥", "1\uFE0F\u20E3",
        "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
    CHECK(normalize_name(name) == name);
  }
  CHECK(fold_case("گرگ\u200Cها") == fold_case("گرگها"));
  CHECK(normalize_name("\u200Dana\u200C@example.org \u200D\U000E0067") == "ana@example.org");
}

TEST_CASE("small text helpers") {
  CHECK(trim("\u00A0 a b\t") == "a b");
  CHECK(split_lines("a\r\n\nb\rc\n") == std::vector{"a"sv, ""sv, "b"sv, "c"sv});
  CHECK(truncate_text("Jäger", 2) == "Jä…");
  CHECK(truncate_text("a\xFF", 5) == "a\uFFFD");
}

TEST_CASE("numbers are decimal") {
  CHECK(parse_number("0403") == 403);
  CHECK(parse_number("+5") == 5);
  CHECK(parse_number("-1,500") == -1500);
  for (const char* text : {"", "-", "1,50", ",500", "1.5", "0x10", "1 2", "99999999999999999999"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_number(text));
  }
}

TEST_CASE("only a close match gets a suggestion") {
  const std::vector<std::string> names{"Iron Fists", "Outriders", "C4"};
  CHECK(find_closest("iron fsits", names) == "Iron Fists");
  CHECK(find_closest("Outr", names) == "Outriders");
  CHECK(find_closest("Hawks", names).empty());
  CHECK(find_closest("Z4", names).empty());
}

TEST_CASE("a file is UTF-8 unless it is marked otherwise") {
  CHECK(decode_file("\xEF\xBB\xBFZüge") == "Züge");
  CHECK(decode_file("\xFF\xFEZ\0\xFC\0"sv) == "Zü");
  CHECK(decode_file("\xFE\xFF\0Z\0\xFC"sv) == "Zü");
  CHECK(decode_file("+/v8 is text") == "+/v8 is text");
  CHECK(get_validation_error(decode_file, "one\nZ\xFCge\n") == "file-not-utf8@2");
  CHECK(get_validation_error(decode_file, "a\0b\0"sv) == "file-not-utf8@1");
}

TEST_CASE("YAML scalars stay text and record their line numbers") {
  const Value document =
      read_yaml("---\r\n# note\r\ncode: 0403\r\nempty:\r\nnull: no\r\nlist:\r\n  - Null\r\n  - {a: ~}\r\n");
  CHECK(document ==
        Value{{"code", "0403"}, {"empty", Value()}, {"null", "no"}, {"list", Value::Items{"Null", Value{{"a", "~"}}}}});
  CHECK(document["empty"].line == 4);
  CHECK(document["list"].line == 6);
  CHECK(document["list"].get_items().back().line == 8);
  CHECK(read_yaml("# nothing\n").has_kind(Value::Kind::null));
  CHECK(read_yaml("a:\n\u00A0 b:\u00A0c\n")["a"]["b"] == "c");
  CHECK(read_yaml("é: \"one\n  two\"\nb: 'it''s'") == Value{{"é", "one two"}, {"b", "it's"}});
}

TEST_CASE("YAML that would be misread is rejected") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\"Hi\", Bob", "yaml-syntax@1"},
      {"a: 1\nb: [1, 2\n", "yaml-syntax@2"},
      {"a: 1\nb: &x [*x]", "yaml-alias@2"},
      {"a: *x", "yaml-alias@1"},
      {"a: !b c", "yaml-tag@1"},
      {"a: 1\nb: 2\na: 3", "yaml-duplicate-key@3"},
      {"a:\n\tb: 1", "yaml-tab@2"},
      {"a: \"one\nb: two\n", "yaml-unclosed-quote@1"},
      {"a: \"one\nb: two\"\n", "yaml-unclosed-quote@1"},
      {"- a: 'one\n  b: 'two'\n  c: 3", "yaml-unclosed-quote@1"},
      {"a: 1\n---\nb: 2", "yaml-several-documents@2"},
      {"[a]: 1", "yaml-bad-key@1"},
      {"a: \x04", "yaml-control-character@1"},
      {std::string(20, '[') + std::string(20, ']'), "accepted"},
      {std::string(21, '[') + std::string(21, ']'), "yaml-too-deep@1"},
      {std::string(1'000'000, '['), "yaml-too-deep@1"},
      {std::string(max_yaml_bytes + 1, ' '), "yaml-too-large@0"},
  };
  for (const auto& [text, expected] : cases) {
    INFO(text.substr(0, 60));
    CHECK(get_validation_error(read_yaml, text) == expected);
  }
}

TEST_CASE("a map may have 30,000 keys") {
  std::string text;
  for (int key = 0; key < 30'000; ++key) text += "k" + std::to_string(key) + ": v\n";
  CHECK(read_yaml(text).get_members().size() == 30'000);
  CHECK(get_validation_error(read_yaml, text + "k0: v") == "yaml-duplicate-key@30001");
}

// The build checks the converse, that each key has a phrase.
TEST_CASE("each of the parser's phrases is used") {
  const std::filesystem::path root = FIELDPOST_SOURCE_DIR;
  const Value phrases = read_yaml(read_text_file(root / "templates/phrases/parser.yaml"));
  std::string sources;
  for (const char* directory : {"base", "parser"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(root / directory)) {
      if (file.path().extension() == ".cpp") sources += read_text_file(file.path());
    }
  }
  for (const auto& [key, phrase] : phrases.get_members()) {
    INFO(key);
    CHECK(sources.find('"' + key + '"') != std::string::npos);
  }
}

}  // namespace
}  // namespace fieldpost
