// OpenDocument spreadsheets (ODF 1.3, part 3).

#include <algorithm>
#include <set>

#include "daemon/tables/workbook_builder.hpp"

namespace fieldpost::workbook {
namespace {

constexpr int max_ods_depth = 32;

std::size_t get_repeat_count(pugi::xml_node node, std::string_view attribute) {
  return std::max(find_attribute(node, attribute).as_uint(1), 1U);
}

void append_paragraph(pugi::xml_node parent, int depth, std::string& text) {
  if (depth > max_ods_depth) throw_damaged("content.xml");
  for (const pugi::xml_node child : parent.children()) {
    const std::string_view name = get_local_name(child.name());
    if (child.type() != pugi::node_element) {
      text += child.value();
    } else if (name == "s" || name == "tab") {
      text += ' ';
    } else if (name == "line-break") {
      text += '\n';
    } else if (name != "annotation") {
      append_paragraph(child, depth + 1, text);
    }
  }
}

std::string read_ods_cell(pugi::xml_node cell) {
  const std::string_view type = find_attribute(cell, "value-type").value();
  if (type == "float" || type == "currency") return format_number(find_attribute(cell, "value").value());
  if (type == "date") return find_attribute(cell, "date-value").value();
  if (type == "boolean") return find_attribute(cell, "boolean-value").value();
  std::string text;
  for (const pugi::xml_node paragraph : list_children(cell, "p")) {
    if (!text.empty()) text += '\n';
    append_paragraph(paragraph, 0, text);
  }
  return text.empty() ? find_attribute(cell, "string-value").value() : text;
}

void read_ods_row(pugi::xml_node row, std::size_t first_row, std::size_t row_count, Builder& builder) {
  std::size_t column_index = 0;
  for (const pugi::xml_node cell : row.children()) {
    const std::string_view name = get_local_name(cell.name());
    if (!name.ends_with("table-cell")) continue;
    const std::size_t column_count = get_repeat_count(cell, "number-columns-repeated");
    // A covered cell is hidden by a merged one.
    const std::string text = name == "table-cell" ? read_ods_cell(cell) : "";
    const std::size_t height = std::max(row_count, get_repeat_count(cell, "number-rows-spanned"));
    for (std::size_t down = 0; down < height && !text.empty(); ++down) {
      for (std::size_t across = 0; across < column_count; ++across)
        builder.set_cell(first_row + down, column_index + across, text);
    }
    column_index += column_count;
  }
}

// Reads the rows below `parent`, which may be in groups, and advances `row_index` past them.
void read_ods_rows(pugi::xml_node parent, int depth, std::size_t& row_index, Builder& builder) {
  if (depth > max_ods_depth) throw_damaged("content.xml");
  for (const pugi::xml_node child : parent.children()) {
    const std::string_view name = get_local_name(child.name());
    if (name == "table-row") {
      const std::size_t row_count = get_repeat_count(child, "number-rows-repeated");
      read_ods_row(child, row_index, row_count, builder);
      row_index += row_count;
    } else if (name == "table-rows" || name == "table-header-rows" || name == "table-row-group") {
      read_ods_rows(child, depth + 1, row_index, builder);
    }
  }
}

}  // namespace

void read_ods(Package& package, Builder& builder) {
  const pugi::xml_document document = package.load_part("content.xml");
  const pugi::xml_node root = document.document_element();
  std::set<std::string_view> hidden_styles;
  for (const pugi::xml_node style : list_children(find_child(root, "automatic-styles"), "style")) {
    if (!find_attribute(find_child(style, "table-properties"), "display").as_bool(true))
      hidden_styles.insert(find_attribute(style, "name").value());
  }
  for (const pugi::xml_node table : list_children(find_child(find_child(root, "body"), "spreadsheet"), "table")) {
    if (hidden_styles.contains(find_attribute(table, "style-name").value())) continue;
    builder.add_worksheet(find_attribute(table, "name").value());
    std::size_t row_index = 0;
    read_ods_rows(table, 0, row_index, builder);
  }
}

}  // namespace fieldpost::workbook
