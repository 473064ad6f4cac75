// Office Open XML workbooks (ECMA-376).

#include <charconv>
#include <filesystem>
#include <map>

#include "daemon/tables/workbook_builder.hpp"

namespace fieldpost::workbook {
namespace {

struct Relationship {
  std::string type;  // the last segment of its URI, such as "worksheet"
  std::string path;
};

// Returns the relationships of the part at `part_path`, by id.
std::map<std::string, Relationship> read_relationships(Package& package, const std::filesystem::path& part_path) {
  const std::filesystem::path directory = part_path.parent_path();
  const pugi::xml_document document =
      package.load_part(directory / "_rels" / (part_path.filename().string() + ".rels"));
  std::map<std::string, Relationship> relationships;
  for (const pugi::xml_node node : list_children(document.document_element(), "Relationship")) {
    const std::string_view type = node.attribute("Type").value();
    relationships[node.attribute("Id").value()] = {
        std::string(type.substr(type.rfind('/') + 1)),
        (directory / node.attribute("Target").value()).lexically_normal().relative_path()};
  }
  return relationships;
}

const Relationship* find_relationship(const std::map<std::string, Relationship>& relationships, std::string_view type) {
  for (const auto& [id, relationship] : relationships) {
    if (relationship.type == type) return &relationship;
  }
  return nullptr;
}

// Replaces each escape of an ASCII character, such as "_x000D_" for a carriage return.
std::string unescape_text(std::string_view text) {
  constexpr std::size_t escape_size = 7;
  std::string result;
  while (!text.empty()) {
    unsigned code = 0;
    const bool is_escape = text.size() >= escape_size && text.starts_with("_x") && text[6] == '_' &&
                           std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] && code > 0 && code < 0x80;
    result += is_escape ? static_cast<char>(code) : text.front();
    text.remove_prefix(is_escape ? escape_size : 1);
  }
  return result;
}

// Joins the text and CDATA sections in the child of `parent` that is called `local_name`.
std::string get_child_text(pugi::xml_node parent, std::string_view local_name) {
  std::string text;
  for (const pugi::xml_node part : find_child(parent, local_name).children()) text += part.value();
  return text;
}

// Joins the runs of a string, and omits its phonetic guide.
std::string read_rich_text(pugi::xml_node item) {
  std::string text = get_child_text(item, "t");
  for (const pugi::xml_node run : list_children(item, "r")) text += get_child_text(run, "t");
  return unescape_text(text);
}

struct CellIndex {
  std::size_t row = 0;
  std::size_t column = 0;
};

CellIndex parse_reference(std::string_view reference) {
  const std::size_t letter_count = reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letter_count < 1 || letter_count > 3) throw_damaged(reference);
  CellIndex number;
  for (const char letter : reference.substr(0, letter_count)) number.column = number.column * 26 + (letter - 'A' + 1);
  std::from_chars(&reference[letter_count], reference.data() + reference.size(), number.row);
  if (number.row == 0) throw_damaged(reference);
  return {number.row - 1, number.column - 1};
}

std::string read_xlsx_cell(pugi::xml_node cell, CellIndex index, const std::vector<std::string>& shared_strings) {
  const std::string_view type = cell.attribute("t").value();
  if (type == "inlineStr") return read_rich_text(find_child(cell, "is"));
  const std::string value = get_child_text(cell, "v");
  if (type == "str") return unescape_text(value);
  if (value.empty()) {
    if (!find_child(cell, "f").empty()) throw_cell_error(index.row, index.column, {"sheet-formula-unsaved"_msg});
    return {};
  }
  if (type == "b") return value == "1" || value == "true" ? "true" : "false";
  if (type != "s") return format_number(value);
  std::size_t string_index = shared_strings.size();
  std::from_chars(value.data(), value.data() + value.size(), string_index);
  if (string_index >= shared_strings.size()) throw_damaged("sharedStrings.xml");
  return shared_strings[string_index];
}

void fill_merged_cells(pugi::xml_node worksheet, Builder& builder) {
  for (const pugi::xml_node merge : list_children(find_child(worksheet, "mergeCells"), "mergeCell")) {
    const std::string_view range = merge.attribute("ref").value();
    const CellIndex first = parse_reference(range);
    const CellIndex last = parse_reference(range.substr(range.find(':') + 1));
    if (last.row <= first.row) continue;
    const std::string text = builder.get_cell(first.row, first.column);
    for (std::size_t row = first.row + 1; row <= last.row && !text.empty(); ++row)
      builder.set_cell(row, first.column, text);
  }
}

void read_worksheet(pugi::xml_node worksheet, const std::vector<std::string>& shared_strings, Builder& builder) {
  // A row or cell without a reference follows the previous one.
  std::size_t row_number = 0;
  for (const pugi::xml_node row : list_children(find_child(worksheet, "sheetData"), "row")) {
    row_number = row.attribute("r").as_ullong(row_number + 1);
    CellIndex index{row_number - 1, 0};
    for (const pugi::xml_node cell : list_children(row, "c")) {
      if (const pugi::xml_attribute reference = cell.attribute("r")) index = parse_reference(reference.value());
      builder.set_cell(index.row, index.column, read_xlsx_cell(cell, index, shared_strings));
      ++index.column;
    }
  }
  fill_merged_cells(worksheet, builder);
}

}  // namespace

void read_xlsx(Package& package, Builder& builder) {
  const auto root_relationships = read_relationships(package, "");
  const Relationship* main_part = find_relationship(root_relationships, "officeDocument");
  if (main_part == nullptr) throw_damaged("_rels/.rels");
  if (!main_part->path.ends_with(".xml")) throw ValidationError(Diagnostic{{"sheet-is-a-workbook"_msg}});
  const pugi::xml_document workbook = package.load_part(main_part->path);
  const auto relationships = read_relationships(package, main_part->path);

  std::vector<std::string> shared_strings;
  if (const Relationship* strings = find_relationship(relationships, "sharedStrings")) {
    const pugi::xml_document document = package.load_part(strings->path);
    for (const pugi::xml_node item : list_children(document.document_element(), "si"))
      shared_strings.push_back(read_rich_text(item));
  }
  for (const pugi::xml_node sheet : list_children(find_child(workbook.document_element(), "sheets"), "sheet")) {
    if (sheet.attribute("state").as_string("visible") != std::string_view("visible")) continue;
    const auto found = relationships.find(find_attribute(sheet, "id").value());
    if (found == relationships.end()) throw_damaged(main_part->path);
    if (found->second.type != "worksheet") continue;
    builder.add_worksheet(sheet.attribute("name").value());
    read_worksheet(package.load_part(found->second.path).document_element(), shared_strings, builder);
  }
}

}  // namespace fieldpost::workbook
