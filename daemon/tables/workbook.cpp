#include "daemon/tables/workbook.hpp"

#include <algorithm>
#include <charconv>
#include <format>

#include "base/text.hpp"
#include "daemon/tables/workbook_builder.hpp"

namespace fieldpost {
namespace workbook {

void Builder::add_worksheet(std::string name) { tables_.push_back({std::move(name)}); }

void Builder::set_cell(std::size_t row_index, std::size_t column_index, std::string text) {
  if (text.empty()) return;
  if (row_index >= max_table_rows || column_index >= max_table_columns) throw_too_large();
  std::vector<TableRow>& rows = tables_.back().rows;
  const auto grow = [&](auto& list, std::size_t index) {
    if (index < list.size()) return;
    cell_count_ += index + 1 - list.size();
    if (cell_count_ > max_workbook_cells) throw_too_large();
    list.resize(index + 1);
  };
  grow(rows, row_index);
  grow(rows[row_index], column_index);
  byte_count_ += text.size();
  if (byte_count_ > max_workbook_bytes) throw_too_large();
  rows[row_index][column_index] = std::move(text);
}

std::string Builder::get_cell(std::size_t row_index, std::size_t column_index) const {
  const std::vector<TableRow>& rows = tables_.back().rows;
  if (row_index >= rows.size() || column_index >= rows[row_index].size()) return {};
  return rows[row_index][column_index];
}

void throw_damaged(std::string_view part) {
  throw ValidationError(Diagnostic{{"sheet-damaged"_msg, {{"part", truncate_text(part, 60)}}}});
}

void throw_too_large() {
  throw ValidationError(Diagnostic{{"sheet-workbook-too-large"_msg,
                                    {{"megabytes", max_workbook_bytes / 1'000'000},
                                     {"columns", max_table_columns},
                                     {"cells", max_workbook_cells}}}});
}

Package::Package(std::string_view bytes) {
  auto archive = ZipArchive::open(bytes);
  if (!archive) throw_damaged("ZIP directory");
  archive_.emplace(std::move(*archive));
}

bool Package::contains(const std::string& path) const {
  return std::ranges::contains(archive_->get_entry_names(), path);
}

pugi::xml_document Package::load_part(const std::string& path) {
  const auto xml = archive_->read_entry(path, remaining_bytes_);
  if (!xml && xml.error() == ZipError::too_large) throw_too_large();
  pugi::xml_document document;
  if (!xml || !document.load_buffer(xml->data(), xml->size(), pugi::parse_default | pugi::parse_ws_pcdata))
    throw_damaged(path);
  remaining_bytes_ -= xml->size();
  return document;
}

std::string_view get_local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

pugi::xml_node find_child(pugi::xml_node parent, std::string_view local_name) {
  return parent.find_child([&](pugi::xml_node child) { return get_local_name(child.name()) == local_name; });
}

pugi::xml_attribute find_attribute(pugi::xml_node node, std::string_view local_name) {
  return node.find_attribute(
      [&](pugi::xml_attribute attribute) { return get_local_name(attribute.name()) == local_name; });
}

std::string format_number(std::string_view stored_number) {
  double number = 0;
  const char* end = stored_number.data() + stored_number.size();
  const auto result = std::from_chars(stored_number.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) return std::string(stored_number);
  return std::format("{:.15g}", number);
}

}  // namespace workbook

std::vector<Table> read_workbook(std::string_view bytes) {
  workbook::Package package(bytes);
  workbook::Builder builder;
  if (package.contains("content.xml")) {
    workbook::read_ods(package, builder);
  } else if (package.contains("_rels/.rels")) {
    workbook::read_xlsx(package, builder);
  } else {
    throw ValidationError(Diagnostic{{"sheet-is-a-workbook"_msg}});
  }
  return builder.release_tables();
}

}  // namespace fieldpost
