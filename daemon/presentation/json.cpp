#include "daemon/presentation/json.hpp"

#include <nlohmann/json.hpp>

namespace fieldpost {
namespace {

using Json = nlohmann::ordered_json;

Json convert_to_json(const Value& value, const Templates& templates, const RenderContext& render_context) {
  if (value.has_kind(Value::Kind::null)) return nullptr;
  if (value.has_kind(Value::Kind::boolean)) return value.get_bool();
  if (value.has_kind(Value::Kind::number)) return value.get_number();
  if (value.has_kind(Value::Kind::text)) return value.get_text();
  if (const Value* time = value.find("$time")) {
    return cctz::format("%Y-%m-%dT%H:%M:%S%Ez", Time(Duration(time->get_number())), render_context.zone);
  }
  if (const Value* key = value.find("$note"))
    return templates.render_message({MessageKey(key->get_text()), value["facts"]}, render_context);
  Json result = value.has_kind(Value::Kind::list) ? Json::array() : Json::object();
  for (const Value& item : value.get_items()) result.push_back(convert_to_json(item, templates, render_context));
  for (const auto& [key, member] : value.get_members())
    result[key] = convert_to_json(member, templates, render_context);
  return result;
}

}  // namespace

std::string to_json(const Value& document, const Templates& templates, const RenderContext& render_context) {
  return convert_to_json(document, templates, render_context).dump(2, ' ', false, Json::error_handler_t::replace) +
         "\n";
}

}  // namespace fieldpost
