#include "daemon/tables/table.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/workbook_writer.hpp"

namespace fieldpost::test {
namespace {

using Rows = std::vector<TableRow>;

Table read_named_table(const std::string& bytes) {
  return read_table(bytes,
                    [](const TableRow& row) { return row.front() == "Name" ? static_cast<int>(row.size()) : 0; });
}

// Returns the key of the error, or "" if `bytes` is read.
std::string get_table_error(const std::string& bytes) {
  try {
    read_named_table(bytes);
    return "";
  } catch (const ValidationError& error) {
    return error.what();
  }
}

std::string make_xlsx_from_xml(const std::string& worksheet, const std::string& strings = "") {
  return make_zip(make_xlsx_entries({{"One", worksheet}}, strings));
}

TEST_CASE("Excel's plain CSV gives the same text as UTF-8") {
  const Rows expected{{"Name", "Army"}, {"Zoë", "T’au"}};
  CHECK(read_named_table("Name;Army\r\nZo\xEB;T\x92"
                         "au\r\n")
            .rows == expected);
  CHECK(read_named_table("\xEF\xBB\xBFName,Army\nZoë,T’au\n").rows == expected);
}

TEST_CASE("an .xlsx cell gives the text that the spreadsheet shows, in its own row and column") {
  const Table table = read_named_table(make_xlsx_from_xml(
      R"(<x:sheetData>
<x:row r="2"><x:c r="A2" t="s"><x:v>0</x:v></x:c></x:row>
<x:row r="3"><x:c r="A3" t="s"><x:v>1</x:v></x:c><x:c r="C3"><x:v>14.999999999999998</x:v></x:c>
  <x:c t="b"><x:v>1</x:v></x:c><x:c t="str"><x:f>A1</x:f><x:v>one_x000A_two</x:v></x:c></x:row>
</x:sheetData><x:mergeCells><x:mergeCell ref="A3:A4"/></x:mergeCells>)",
      "<si><t>Name</t></si>"
      "<si><r><t>Zoë</t></r><r><t> </t></r><r><t>Vale</t></r><rPh><t>zoh-ee</t></rPh></si>"));
  CHECK(table.heading_row == 1);
  CHECK(table.rows == Rows{{}, {"Name"}, {"Zoë Vale", "", "15", "true", "one\ntwo"}, {"Zoë Vale"}});
}

TEST_CASE("an .ods cell keeps its spaces, lines and repeats, and loses its comment") {
  const Table table = read_named_table(make_ods(R"(<table:table table:name="One">
<table:table-header-rows><table:table-row>
  <table:table-cell><text:p>Name</text:p></table:table-cell>
</table:table-row></table:table-header-rows>
<table:table-row table:number-rows-repeated="2">
  <table:table-cell><office:annotation><text:p>owes</text:p></office:annotation>
    <text:p>Zoë<text:s/><text:a>Vale</text:a></text:p><text:p>II</text:p></table:table-cell>
  <table:covered-table-cell/>
  <table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="1500">
    <text:p>1.500,00</text:p></table:table-cell>
  <table:table-cell table:number-columns-repeated="16000"/>
</table:table-row>
<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>
</table:table>)"));
  const TableRow row{"Zoë Vale\nII", "", "1500", "1500"};
  CHECK(table.rows == Rows{{"Name"}, row, row});
}

TEST_CASE("the visible worksheet with the best headings is read, and a tie is an error") {
  const std::string players = make_worksheet({{"Name", "Email"}, {"Zoë", "z@example.org"}});
  const std::string scores = make_worksheet({{"Name"}, {"Raj"}});
  CHECK(read_named_table(make_zip(make_xlsx_entries({{"A", scores}, {"B", players}}))).worksheet == "B");
  ZipEntries entries = make_xlsx_entries({{"A", players}, {"B", players}});
  CHECK(get_table_error(make_zip(entries)) == "sheet-worksheets-tie"_msg);
  std::string& workbook = entries["xl/workbook.xml"];
  workbook.insert(workbook.find("name=\"A\""), "state=\"hidden\" ");
  CHECK(read_named_table(make_zip(entries)).worksheet == "B");
}

TEST_CASE("a workbook that is damaged or past a limit is rejected") {
  const std::string valid = make_xlsx({{"Name"}, {"Zoë"}});
  CHECK(get_table_error(valid).empty());
  CHECK(get_table_error(valid.substr(0, valid.size() / 2)) == "sheet-damaged"_msg);
  CHECK(get_table_error(make_zip({{"notes.txt", "Name"}})) == "sheet-is-a-workbook"_msg);
  const auto get_cell_error = [](const std::string& cell) {
    return get_table_error(make_xlsx_from_xml("<sheetData><row>" + cell + "</row></sheetData>"));
  };
  CHECK(get_cell_error(R"(<c t="s"><v>0</v></c>)") == "sheet-damaged"_msg);
  CHECK(get_cell_error("<c><f>1+1</f></c>") == "sheet-cell"_msg);
  CHECK(get_cell_error(R"(<c r="XFD1"><v>1</v></c>)") == "sheet-workbook-too-large"_msg);
  CHECK(get_cell_error(std::string(32'000'000, ' ')) == "sheet-workbook-too-large"_msg);
  CHECK(get_table_error(make_ods(R"(<table><table-row number-rows-repeated="1000000">
<table-cell number-columns-repeated="1000"><p>x</p></table-cell></table-row></table>)")) ==
        "sheet-workbook-too-large"_msg);
}

}  // namespace
}  // namespace fieldpost::test
