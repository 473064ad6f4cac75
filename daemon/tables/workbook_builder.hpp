#pragma once

#include <optional>
#include <pugixml.hpp>
#include <ranges>

#include "base/zip_archive.hpp"
#include "daemon/tables/workbook.hpp"

// What the .xlsx and .ods readers share.
namespace fieldpost::workbook {

// The XML files of a workbook, which together may unpack to `max_workbook_bytes`.
class Package {
 public:
  explicit Package(std::string_view bytes);

  bool contains(const std::string& path) const;
  pugi::xml_document load_part(const std::string& path);

 private:
  std::optional<ZipArchive> archive_;
  std::size_t remaining_bytes_ = max_workbook_bytes;
};

// Collects cells, and enforces the workbook limits before it allocates.
class Builder {
 public:
  void add_worksheet(std::string name);
  // Sets a cell of the last worksheet. Empty `text` allocates nothing.
  void set_cell(std::size_t row_index, std::size_t column_index, std::string text);
  std::string get_cell(std::size_t row_index, std::size_t column_index) const;
  std::vector<Table> release_tables() { return std::move(tables_); }

 private:
  std::vector<Table> tables_;
  std::size_t cell_count_ = 0;
  std::size_t byte_count_ = 0;
};

void read_xlsx(Package& package, Builder& builder);
void read_ods(Package& package, Builder& builder);

// Throws ValidationError that names the damaged `part` of the workbook.
[[noreturn]] void throw_damaged(std::string_view part);
[[noreturn]] void throw_too_large();

// Writers choose their own namespace prefixes, so these match local names.
std::string_view get_local_name(std::string_view name);
pugi::xml_node find_child(pugi::xml_node parent, std::string_view local_name);
pugi::xml_attribute find_attribute(pugi::xml_node node, std::string_view local_name);
inline auto list_children(pugi::xml_node parent, std::string_view local_name) {
  return std::ranges::subrange(parent.begin(), parent.end()) |
         std::views::filter([local_name](pugi::xml_node child) { return get_local_name(child.name()) == local_name; });
}

// Returns `stored_number` rounded to the 15 digits that a spreadsheet shows.
std::string format_number(std::string_view stored_number);

}  // namespace fieldpost::workbook
