#include "base/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"

namespace fieldpost {
namespace {

// The normalized text that is passed to yaml-cpp. A `YAML::Mark` is an offset into it.
class YamlSource {
 public:
  explicit YamlSource(std::string_view bytes) {
    const std::string decoded = decode_file(bytes);
    for (const std::string_view line : split_lines(decoded)) append_line(line);
    lines_ = split_lines(text_);
    for (int line = 1; line <= get_line_count(); ++line) validate_line(line);
  }
  YamlSource(const YamlSource&) = delete;
  YamlSource& operator=(const YamlSource&) = delete;

  const std::string& get_text() const { return text_; }

  std::string_view get_text_from(const YAML::Mark& mark) const {
    return std::string_view(text_).substr(std::min<std::size_t>(mark.pos, text_.size()));
  }

  [[noreturn]] void throw_error(const MessageKey& key, int line, Value arguments = {}) const {
    line = std::min(line, get_line_count());
    throw ValidationError(Diagnostic{.cause = {key, std::move(arguments)},
                                     .line = line,
                                     .text = line > 0 ? truncate_text(trim(lines_[line - 1]), 200) : ""});
  }

  // A quoted scalar may only continue over lines that could not be the next key or item.
  void validate_quote(std::string_view quoted, int line) const {
    const std::size_t end = find_closing_quote(quoted);
    if (end == std::string_view::npos) throw_error("yaml-unclosed-quote"_msg, line);
    const std::string_view quoted_text = quoted.substr(0, end);
    const auto line_break_count = static_cast<int>(std::ranges::count(quoted_text, '\n'));
    if (line_break_count == 0) return;
    const std::string_view first_line = lines_[line - 1];
    const std::size_t key_column = first_line.find_first_not_of("- ");
    const bool has_key = first_line.data() + key_column != quoted.data();
    const std::size_t min_indent = has_key ? key_column + 1 : key_column;
    for (int line_index = line; line_index < line + line_break_count; ++line_index) {
      if (lines_[line_index].find_first_not_of(' ') < min_indent) throw_error("yaml-unclosed-quote"_msg, line);
    }
  }

  // yaml-cpp detects an unclosed quote late, so its error is often caused by an earlier line.
  void check_unclosed_quote(int last_line) const {
    for (int line = std::min(last_line, get_line_count()); line > 0; --line) {
      std::string_view value = lines_[line - 1];
      value.remove_prefix(std::min(value.find_first_not_of("- "), value.size()));
      if (value.starts_with('#')) continue;
      const std::size_t colon = value.find(": ");
      if (!starts_with_quote(value) && colon != std::string_view::npos) {
        value = trim(value.substr(colon + 1));
      }
      if (starts_with_quote(value) && find_closing_quote(value) == std::string_view::npos) {
        validate_quote({value.data(), text_.data() + text_.size()}, line);
        return;
      }
    }
  }

  static bool starts_with_quote(std::string_view text) { return text.starts_with('"') || text.starts_with('\''); }

 private:
  int get_line_count() const { return static_cast<int>(lines_.size()); }

  static std::size_t find_closing_quote(std::string_view quoted) {
    const char quote = quoted.front();
    for (std::size_t offset = 1; offset < quoted.size(); ++offset) {
      if (quote == '"' ? quoted[offset] == '\\' : quoted.substr(offset, 2) == "''") {
        ++offset;
      } else if (quoted[offset] == quote) {
        return offset;
      }
    }
    return std::string_view::npos;
  }

  // Editors put no-break spaces where YAML needs plain ones: in indentation and after a colon.
  void append_line(std::string_view line) {
    bool in_indent = true;
    for (std::size_t offset = 0; offset < line.size();) {
      const std::size_t begin = offset;
      const char32_t character = decode_character(line, offset);
      if (character > 0x7F && is_space(character) && (in_indent || text_.ends_with(':'))) {
        text_ += ' ';
      } else {
        text_ += line.substr(begin, offset - begin);
        in_indent = in_indent && (character == ' ' || character == '-');
      }
    }
    text_ += '\n';
  }

  void validate_line(int line) const {
    const std::string_view text = lines_[line - 1];
    const std::size_t content_offset = text.find_first_not_of(" \t");
    if (content_offset != std::string_view::npos && text.find('\t') < content_offset) throw_error("yaml-tab"_msg, line);
    // yaml-cpp holds a whole line of open brackets in memory before it reports the first.
    constexpr int max_bracket_depth = 500;
    int bracket_depth = 0;
    for (const char byte : text) {
      if (static_cast<unsigned char>(byte) < ' ' && byte != '\t') {
        throw_error("yaml-control-character"_msg, line);
      }
      if (byte == '[' || byte == '{') ++bracket_depth;
      if (byte == ']' || byte == '}') --bracket_depth;
      if (bracket_depth > max_bracket_depth) throw_error("yaml-too-deep"_msg, line, {{"limit", max_yaml_depth}});
    }
  }

  std::string text_;
  std::vector<std::string_view> lines_;
};

class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const YamlSource& source) : source_(source) {}

  Value release_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (!std::exchange(has_started_, true)) return;
    const bool has_marker = source_.get_text_from(mark).starts_with("---");
    source_.throw_error(has_marker ? "yaml-several-documents"_msg : "yaml-syntax"_msg, mark.line + 1);
  }
  void OnDocumentEnd() override {}

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    source_.throw_error("yaml-alias"_msg, mark.line + 1);
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    reject_anchor_or_tag(mark, "", anchor);
    add_scalar(recover_null_literal(source_.get_text_from(mark)), mark);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    reject_anchor_or_tag(mark, tag, anchor);
    const std::string_view source_text = source_.get_text_from(mark);
    if (source_text.starts_with('!')) source_.throw_error("yaml-tag"_msg, mark.line + 1);
    if (YamlSource::starts_with_quote(source_text)) source_.validate_quote(source_text, mark.line + 1);
    add_scalar(text, mark);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    reject_anchor_or_tag(mark, tag, anchor);
    open_collection(mark, false);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    reject_anchor_or_tag(mark, tag, anchor);
    open_collection(mark, true);
  }
  void OnSequenceEnd() override { close_collection(); }
  void OnMapEnd() override { close_collection(); }

 private:
  struct Collection {
    bool is_map = false;
    int line = 0;
    Value::Items items;
    Value::Members members;
    std::set<std::string> keys;
    int key_line = 0;  // of a key that awaits its value
  };

  bool expects_key() const { return !stack_.empty() && stack_.back().is_map && stack_.back().key_line == 0; }

  // yaml-cpp drops the text of a null literal, and marks an empty scalar at the next token.
  std::string recover_null_literal(std::string_view source_text) const {
    const std::string_view terminators = expects_key() ? ":,}" : "\n#,]}";
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
      if (!source_text.starts_with(word)) continue;
      const std::size_t next_offset = source_text.find_first_not_of(" \t", word.size());
      if (terminators.find(source_text[next_offset]) != std::string_view::npos) return std::string(word);
    }
    return {};
  }

  void reject_anchor_or_tag(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) const {
    if (anchor != YAML::NullAnchor) source_.throw_error("yaml-alias"_msg, mark.line + 1);
    if (!tag.empty() && tag != "?" && tag != "!") source_.throw_error("yaml-tag"_msg, mark.line + 1);
  }

  void add_scalar(const std::string& text, const YAML::Mark& mark) {
    const int line = mark.line + 1;
    if (!expects_key()) return add_value(text.empty() ? Value() : Value(text), line);
    Collection& map = stack_.back();
    if (text.empty()) source_.throw_error("yaml-bad-key"_msg, line);
    if (!map.keys.insert(text).second) {
      source_.throw_error("yaml-duplicate-key"_msg, line, {{"key", truncate_text(text, 60)}});
    }
    map.members.emplace_back(text, Value());
    map.key_line = line;
  }

  void add_value(Value value, int line) {
    value.line = line;
    if (stack_.empty()) {
      root_ = std::move(value);
    } else if (Collection& parent = stack_.back(); parent.is_map) {
      value.line = std::exchange(parent.key_line, 0);
      parent.members.back().second = std::move(value);
    } else {
      parent.items.push_back(std::move(value));
    }
  }

  void open_collection(const YAML::Mark& mark, bool is_map) {
    const int line = mark.line + 1;
    if (std::ssize(stack_) == max_yaml_depth) {
      source_.throw_error("yaml-too-deep"_msg, line, {{"limit", max_yaml_depth}});
    }
    if (expects_key()) source_.throw_error("yaml-bad-key"_msg, line);
    stack_.push_back({.is_map = is_map, .line = line});
  }

  void close_collection() {
    Collection collection = std::move(stack_.back());
    stack_.pop_back();
    add_value(collection.is_map ? Value(std::move(collection.members)) : Value(std::move(collection.items)),
              collection.line);
  }

  const YamlSource& source_;
  std::vector<Collection> stack_;
  Value root_;
  bool has_started_ = false;
};

}  // namespace

Value read_yaml(std::string_view text) {
  if (text.size() > max_yaml_bytes) {
    throw ValidationError(Diagnostic{.cause = {"yaml-too-large"_msg, {{"limit", max_yaml_bytes >> 20}}}});
  }
  const YamlSource source(text);
  std::istringstream stream(source.get_text());
  TreeBuilder builder(source);
  try {
    YAML::Parser parser(stream);
    // The builder rejects a second document; some inputs would yield infinitely many.
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    const int line = error.mark.line + 1;
    source.check_unclosed_quote(line);
    source.throw_error(error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) ? "yaml-alias"_msg : "yaml-syntax"_msg,
                       line);
  }
  return builder.release_root();
}

}  // namespace fieldpost
