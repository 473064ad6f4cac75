#include "daemon/mime/html_text.hpp"

#include <utility>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/html_tree.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::string_view html_space = " \t\r\n\f";
constexpr std::size_t max_indent = 40;

// The state that an element's children inherit.
struct InheritedStyle {
  int depth = 0;
  bool is_quoted = false;
  bool is_struck = false;
  bool preserves_breaks = false;
  std::size_t indent = 0;
};

std::string get_attribute(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  if (found == nullptr) return "";
  auto value = to_lower_case(found->value);
  std::erase_if(value, [](char c) { return html_space.find(c) != std::string_view::npos; });
  return value;
}

bool is_block(std::string_view tag) {
  return is_one_of(
      tag, {"div",     "p",      "tr",      "li",      "blockquote", "pre",      "ul",      "ol",  "table", "hr",
            "h1",      "h2",     "h3",      "h4",      "h5",         "h6",       "dl",      "dt",  "dd",    "center",
            "address", "header", "section", "article", "footer",     "fieldset", "caption", "main"});
}

// Returns whether `class_and_id` marks an element as the start of earlier mail.
bool is_history_container(std::string_view class_and_id) {
  return contains_any(class_and_id, {"gmail_quote", "divrplyfwdmsg", "appendonsend", "moz-cite-prefix",
                                     "moz-forward-container", "originalmessage"});
}

// Returns whether `html` is indented by nesting, so that spaces after a newline are insignificant.
bool is_pretty_printed(std::string_view html) {
  for (html = slice_after(html, "\n "); !html.empty(); html = slice_after(html, "\n ")) {
    const auto first_non_space = html.find_first_not_of(' ');
    if (first_non_space != std::string_view::npos && html[first_non_space] == '<') return true;
  }
  return false;
}

class HtmlRenderer {
 public:
  explicit HtmlRenderer(bool is_indented) : is_indented_(is_indented) {}

  // Returns false if the tree exceeds `max_html_depth`.
  bool render_node(const GumboNode& node, InheritedStyle inherited_style) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      write_text(node.v.text.text, inherited_style);
    }
    if (node.type != GUMBO_NODE_ELEMENT) return true;
    if (++inherited_style.depth > max_html_depth) return false;

    const GumboElement& element = node.v.element;
    const std::string_view tag = gumbo_normalized_tagname(element.tag);
    const auto style = get_attribute(element, "style");
    if (is_one_of(tag, {"head", "style", "script", "title"}) || style.contains("display:none")) {
      return true;
    }
    const bool is_block_element = is_block(tag);
    if (is_block_element) end_block();
    if (is_block_element && starts_section(element, tag)) end_paragraph();
    enter_element(element, tag, style, inherited_style);
    for (unsigned index = 0; index < element.children.length; ++index) {
      if (!render_node(*static_cast<const GumboNode*>(element.children.data[index]), inherited_style)) return false;
    }
    if (is_block_element) end_block();
    if (tag == "li") has_pending_bullet_ = false;
    return true;
  }

  std::string take_text() {
    end_block();
    return std::move(text_);
  }

  const std::string& get_struck_text() const { return struck_text_; }

 private:
  // Returns whether `element` starts a signature, earlier mail, a table or a heading, which must be separated from the
  // text above it by an empty line.
  bool starts_section(const GumboElement& element, std::string_view tag) {
    const std::string class_and_id = get_attribute(element, "class") + " " + get_attribute(element, "id");
    // Apple Mail repeats its signature's id on each line that is typed there.
    if (class_and_id.contains("signature")) return !std::exchange(has_signature_, true);
    return is_history_container(class_and_id) || is_one_of(tag, {"table", "h1", "h2", "h3"});
  }

  void end_paragraph() {
    if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
  }

  void enter_element(const GumboElement& element, std::string_view tag, std::string_view style,
                     InheritedStyle& inherited_style) {
    if (tag == "br") end_line(inherited_style);
    if (tag == "hr") write_text("________________________________", inherited_style);
    if (is_one_of(tag, {"td", "th"}) && is_in_line_) pending_space_ = " ";
    if (tag == "pre" || style.contains("white-space:pre")) inherited_style.preserves_breaks = true;
    if (tag == "li") has_pending_bullet_ = true;
    if (is_one_of(tag, {"s", "strike", "del"}) || style.contains("line-through")) {
      inherited_style.is_struck = true;
    }
    // Gmail's "indent more" button makes a blockquote without a border.
    const bool is_indentation = tag == "blockquote" && style.contains("border:none") &&
                                !style.contains("border-left") && get_attribute(element, "type") != "cite";
    if (is_indentation || tag == "li") inherited_style.indent = std::min(inherited_style.indent + 2, max_indent);
    if ((tag == "blockquote" && !is_indentation) ||
        contains_any(get_attribute(element, "class"), {"yahoo_quoted", "protonmail_quote"})) {
      inherited_style.is_quoted = true;
    }
  }

  // Appends `text` to the output. Unlike a browser, it preserves runs of spaces within a source line, because YAML
  // needs them.
  void write_text(std::string_view text, const InheritedStyle& inherited_style) {
    for (const char c : text) {
      if (c == '\n' && inherited_style.preserves_breaks) {
        end_line(inherited_style);
      } else if (c == '\n') {
        pending_space_ = is_in_line_ ? " " : "";
        is_wrapped_ = is_in_line_ || is_indented_;
      } else if (html_space.find(c) == std::string_view::npos) {
        if (!is_in_line_) start_line(inherited_style);
        write_character(c, inherited_style.is_struck && !inherited_style.is_quoted);
        clear_pending_space();
      } else if (!is_wrapped_) {
        pending_space_ += c;
      }
    }
  }

  void write_character(char character, bool is_struck) {
    // The spaces before and after struck text become one.
    const bool has_space = text_.empty() || text_.back() == ' ' || text_.back() == '\n';
    if (!is_after_struck_text_ || !has_space) text_ += pending_space_;
    if (is_struck) struck_text_ += pending_space_;
    (is_struck ? struck_text_ : text_) += character;
    is_after_struck_text_ = is_struck;
  }

  void start_line(const InheritedStyle& inherited_style) {
    if (inherited_style.is_quoted) text_ += "> ";
    text_.append(inherited_style.indent, ' ');
    if (has_pending_bullet_) text_.replace(text_.size() - 2, 2, "- ");
    has_pending_bullet_ = false;
    is_in_line_ = true;
  }

  void end_line(const InheritedStyle& inherited_style) {
    // Preserves the trailing space of the signature delimiter "-- ".
    if (is_in_line_ && !is_wrapped_) text_ += pending_space_;
    if (!is_in_line_ && inherited_style.is_quoted) text_ += '>';
    text_ += '\n';
    if (!struck_text_.empty() && !struck_text_.ends_with('\n')) struck_text_ += '\n';
    is_after_struck_text_ = false;
    is_in_line_ = false;
    clear_pending_space();
  }

  void end_block() {
    if (is_in_line_) end_line({});
    clear_pending_space();
  }

  void clear_pending_space() {
    pending_space_.clear();
    is_wrapped_ = false;
  }

  bool is_indented_;
  std::string text_;
  std::string pending_space_;  // written only if more text follows on the line
  bool is_wrapped_ = false;    // `pending_space_` contains a source newline, so its length is insignificant
  bool is_in_line_ = false;
  bool has_pending_bullet_ = false;
  std::string struck_text_;
  bool is_after_struck_text_ = false;
  bool has_signature_ = false;
};

}  // namespace

std::optional<std::string> convert_html_to_text(std::string_view html, std::string* struck_text) {
  const HtmlTree tree(html);
  HtmlRenderer renderer(is_pretty_printed(html));
  if (tree.get_root() == nullptr || !renderer.render_node(*tree.get_root(), {})) return {};
  if (struck_text != nullptr) *struck_text = renderer.get_struck_text();
  return renderer.take_text();
}

}  // namespace fieldpost::mail
