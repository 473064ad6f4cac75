#include "support/workbook_writer.hpp"

#include <zip.h>

#include <format>
#include <memory>
#include <stdexcept>

namespace fieldpost::test {

std::string make_zip(const ZipEntries& entries) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr),
                                                                      zip_source_free);
  zip_source_keep(buffer.get());
  zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
  for (const auto& [path, content] : entries) {
    const zip_int64_t index =
        zip_file_add(archive, path.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
  }
  zip_stat_t status;
  if (zip_close(archive) != 0 || zip_source_stat(buffer.get(), &status) != 0)
    throw std::runtime_error("cannot write a ZIP archive");
  std::string bytes(status.size, '\0');
  zip_source_open(buffer.get());
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  zip_source_close(buffer.get());
  return bytes;
}

ZipEntries make_xlsx_entries(const std::map<std::string, std::string>& worksheets, const std::string& shared_strings) {
  const auto make_relationship = [](const std::string& type, const std::string& path) {
    return std::format(R"(<Relationship Id="{1}" Target="{1}" Type="http://schemas.openxmlformats.org/)"
                       R"(officeDocument/2006/relationships/{0}"/>)",
                       type, path);
  };
  ZipEntries entries{{"xl/strings.xml", "<sst>" + shared_strings + "</sst>"}};
  std::string relationships = make_relationship("sharedStrings", "/xl/strings.xml");
  std::string sheets;
  for (const auto& [name, content] : worksheets) {
    const std::string path = std::format("sheet{}.xml", entries.size());
    entries["xl/" + path] = "<worksheet>" + content + "</worksheet>";
    relationships += make_relationship("worksheet", path);
    sheets += std::format(R"(<sheet name="{}" r:id="{}"/>)", name, path);
  }
  entries["xl/workbook.xml"] = "<workbook><sheets>" + sheets + "</sheets></workbook>";
  entries["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
  entries["_rels/.rels"] =
      "<Relationships>" + make_relationship("officeDocument", "xl/workbook.xml") + "</Relationships>";
  return entries;
}

std::string make_worksheet(const std::vector<std::vector<std::string>>& rows) {
  std::string xml = "<sheetData>";
  for (const auto& row : rows) {
    xml += "<row>";
    for (const std::string& cell : row) xml += R"(<c t="inlineStr"><is><t><![CDATA[)" + cell + "]]></t></is></c>";
    xml += "</row>";
  }
  return xml + "</sheetData>";
}

std::string make_xlsx(const std::vector<std::vector<std::string>>& rows) {
  return make_zip(make_xlsx_entries({{"Responses", make_worksheet(rows)}}));
}

std::string make_ods(const std::string& tables) {
  return make_zip({{"content.xml", "<office:document-content><office:body><office:spreadsheet>" + tables +
                                       "</office:spreadsheet></office:body>"
                                       "</office:document-content>"}});
}

}  // namespace fieldpost::test
