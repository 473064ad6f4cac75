#include "daemon/setup/yaml_writer.hpp"

#include <yaml-cpp/emitter.h>

#include "base/containers.hpp"

namespace fieldpost {
namespace {

// Returns whether `value` contains a list of maps, as a player with a list of forces does.
bool has_list_of_maps(const Value& value) {
  return std::ranges::any_of(value.get_items(), [](const Value& item) { return item.has_kind(Value::Kind::map); }) ||
         std::ranges::any_of(value.get_members(),
                             [](const Value::Member& child) { return has_list_of_maps(child.second); });
}

void emit_yaml(YAML::Emitter& emitter, const Value& value, int block_depth) {
  const bool use_flow_style = block_depth <= 0 && !has_list_of_maps(value);
  if (value.has_kind(Value::Kind::list)) {
    emitter << (use_flow_style ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
    for (const Value& item : value.get_items()) emit_yaml(emitter, item, 0);
    emitter << YAML::EndSeq;
  } else if (value.has_kind(Value::Kind::map)) {
    emitter << (use_flow_style || value.get_members().empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
    for (const auto& [key, child] : value.get_members()) {
      if (child.has_kind(Value::Kind::null)) continue;
      emitter << YAML::Key << key << YAML::Value;
      emit_yaml(emitter, child, block_depth - 1);
    }
    emitter << YAML::EndMap;
  } else {
    emitter << value.get_text();
  }
}

}  // namespace

std::string format_setup_yaml(const Value& document) {
  YAML::Emitter emitter;
  emit_yaml(emitter, document, 3);
  return std::string(emitter.c_str()) + "\n";
}

}  // namespace fieldpost
