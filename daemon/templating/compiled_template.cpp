#include "daemon/templating/compiled_template.hpp"

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <optional>

#include "base/text.hpp"
#include "daemon/templating/inflection.hpp"
#include "daemon/templating/markdown_escape.hpp"
#include "engine/model/order.hpp"

namespace fieldpost {
namespace {

namespace mustache = kainjow::mustache;
using Node = CompiledTemplate::Node;
using Kind = Node::Kind;
using Component = mustache::component<std::string>;

constexpr std::string_view plural_mark = "(s)";
constexpr std::string_view has_prefix = "has_";
constexpr int max_section_depth = 50;

// Returns `text` without the whitespace and newline around each standalone section tag or comment, as Mustache
// specifies.
std::string strip_standalone_tags(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    const std::string_view tag = trim(line);
    const bool is_standalone = tag.size() > 4 && tag.starts_with("{{") &&
                               std::string_view("#^/!").find(tag[2]) != std::string_view::npos &&
                               tag.find("}}") == tag.size() - 2;
    result += is_standalone ? tag : line;
    text.remove_prefix(line.size());
  }
  return result;
}

void add_text(std::string_view text, std::vector<Node>& nodes) {
  while (true) {
    const std::size_t mark_offset = text.find(plural_mark);
    if (nodes.empty() || nodes.back().kind != Kind::text) nodes.emplace_back();
    nodes.back().text += text.substr(0, mark_offset);
    if (mark_offset == std::string_view::npos) return;
    nodes.push_back({Kind::plural});
    text.remove_prefix(mark_offset + plural_mark.size());
  }
}

std::vector<Node> convert_nodes(const Component& parent, int depth) {
  using Tag = mustache::tag_type;
  if (depth > max_section_depth) reject_order("template-too-deep"_msg, {{"most", max_section_depth}});
  std::vector<Node> nodes;
  for (const Component& child : parent.children) {
    const Tag tag = child.tag.type;
    if (tag == Tag::text) {
      add_text(child.text, nodes);
    } else if (tag == Tag::variable || tag == Tag::unescaped_variable) {
      nodes.push_back({tag == Tag::variable ? Kind::escaped : Kind::raw, child.tag.name});
    } else if (child.tag.is_section_begin()) {
      nodes.push_back({tag == Tag::section_begin ? Kind::section : Kind::inverted, child.tag.name,
                       convert_nodes(child, depth + 1)});
    }
  }
  return nodes;
}

bool is_truthy(const Value& value) {
  if (value.has_kind(Value::Kind::boolean)) return value.get_bool();
  if (value.has_kind(Value::Kind::list)) return !value.get_items().empty();
  if (value.has_kind(Value::Kind::text)) return !value.get_text().empty();
  return !value.has_kind(Value::Kind::null);
}

class TemplateRenderer {
 public:
  TemplateRenderer(const Value& model, const CompiledTemplate::ValueFormatter& format_value,
                   CompiledTemplate::Escaping escaping)
      : scopes_{&model}, format_value_(format_value), escaping_(escaping) {}

  void render_nodes(const std::vector<Node>& nodes) {
    for (const Node& node : nodes) {
      if (node.kind == Kind::text) {
        result += node.text;
        if (escaping_ == CompiledTemplate::Escaping::markdown && std::ranges::count(node.text, '`') % 2 == 1)
          is_in_code_ = !is_in_code_;
      } else if (node.kind == Kind::plural) {
        result += !last_number_ ? plural_mark : *last_number_ == 1 ? "" : "s";
      } else if (node.kind == Kind::section) {
        render_section(node.children, find_value(node.text));
      } else if (node.kind == Kind::inverted) {
        if (!is_truthy(find_value(node.text))) render_nodes(node.children);
      } else {
        write_value(evaluate_tag(node.text), node.kind == Kind::escaped);
      }
    }
  }

  std::string result;

 private:
  const Value& find_value(std::string_view name) const {
    static const Value false_value = false;
    static const Value true_value = true;
    if (name == ".") return *scopes_.back();
    if (const std::size_t dot_index = name.rfind('.'); dot_index != std::string_view::npos)
      return find_value(name.substr(0, dot_index))[name.substr(dot_index + 1)];
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
      if (const Value* value = (*scope)->find(name)) return *value;
      if (!name.starts_with(has_prefix)) continue;
      if (const Value* counted_value = (*scope)->find(name.substr(has_prefix.size())))
        return counted_value->get_number() != 0 || !counted_value->get_items().empty() ? true_value : false_value;
    }
    return false_value;
  }

  // Returns the value of a variable tag, which is a name and optionally a suffix that formats its value.
  Value evaluate_tag(std::string_view tag) const {
    const auto find_operand = [&](std::string_view suffix) -> const Value* {
      if (!tag.ends_with(suffix)) return nullptr;
      const Value& value = find_value(tag.substr(0, tag.size() - suffix.size()));
      return is_truthy(value) ? &value : nullptr;
    };
    if (const Value* value = find_operand("_in_capitals")) return to_upper_case(format_text(*value));
    if (const Value* value = find_operand("_in_words")) return separate_words(format_text(*value));
    if (const Value* value = find_operand("_with_article")) return prefix_article(format_text(*value));
    if (const Value* value = find_operand("_counted")) {
      const std::string invariant_nouns = format_text(make_message_argument({"nouns-without-plural"_msg}));
      return inflect_nouns(format_text(*value), last_number_ != 1, invariant_nouns);
    }
    if (const Value* value = find_operand("_in_hours")) {
      const std::int64_t minutes = value->get_number();
      return make_message_argument({"hours-and-minutes"_msg, {{"hours", minutes / 60}, {"minutes", minutes % 60}}});
    }
    return find_value(tag);
  }

  void render_section(const std::vector<Node>& nodes, const Value& value) {
    const auto render_in_scope = [&](const Value& scope) {
      scopes_.push_back(&scope);
      render_nodes(nodes);
      scopes_.pop_back();
    };
    for (const Value& item : value.get_items()) render_in_scope(item);
    if (!value.has_kind(Value::Kind::list) && is_truthy(value)) render_in_scope(value);
  }

  std::string format_text(const Value& value) const {
    return value.has_kind(Value::Kind::map) ? format_value_(value) : value.get_text();
  }

  void write_value(const Value& value, bool should_escape) {
    if (value.has_kind(Value::Kind::boolean)) return;
    if (value.has_kind(Value::Kind::number)) last_number_ = value.get_number();
    const std::string text = format_text(value);
    if (!should_escape || escaping_ == CompiledTemplate::Escaping::none) {
      result += text;
      return;
    }
    if (escaping_ == CompiledTemplate::Escaping::markdown)
      return is_in_code_ ? append_markdown_code(result, text) : append_markdown_text(result, text);
    for (const char byte : mustache::html_escape(text)) {
      result += byte == '\n' ? "<br>" : std::string_view(&byte, 1);
    }
  }

  std::vector<const Value*> scopes_;
  const CompiledTemplate::ValueFormatter& format_value_;
  CompiledTemplate::Escaping escaping_;
  bool is_in_code_ = false;  // the template has opened a Markdown code span or fence
  std::optional<std::int64_t> last_number_;
};

}  // namespace

CompiledTemplate::CompiledTemplate(const std::string& text, Escaping escaping) : escaping_(escaping) {
  mustache::context<std::string> unused_context;
  mustache::context_internal<std::string> context(unused_context);
  Component root;
  std::string error;
  const mustache::parser<std::string> parser(strip_standalone_tags(text), context, root, error);
  if (!error.empty()) reject_order("template-syntax"_msg, {{"detail", error}});
  nodes_ = convert_nodes(root, 0);
}

std::string CompiledTemplate::render_model(const Value& model, const ValueFormatter& format_value) const {
  TemplateRenderer renderer(model, format_value, escaping_);
  renderer.render_nodes(nodes_);
  return std::move(renderer.result);
}

}  // namespace fieldpost
