#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

Value::Kind to_value_kind(Schema::Kind kind) {
  switch (kind) {
    case Schema::Kind::any:
      return Value::Kind::null;
    case Schema::Kind::flag:
      return Value::Kind::boolean;
    case Schema::Kind::number:
      return Value::Kind::number;
    case Schema::Kind::text:
    case Schema::Kind::duration:
      return Value::Kind::text;
    case Schema::Kind::list:
      return Value::Kind::list;
    default:
      return Value::Kind::map;
  }
}

}  // namespace

void append_setup_keys(SchemaGetter get_record_schema, std::vector<SetupKey>& keys) {
  const Schema schema = get_record_schema();
  for (const Schema::Key& key : schema.keys) keys.push_back({key.name, to_value_kind(key.get_schema().kind)});
}

}  // namespace fieldpost
