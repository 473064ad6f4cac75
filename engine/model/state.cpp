#include "engine/model/state.hpp"

namespace fieldpost {

std::map<std::string_view, State::Codec>& State::get_codecs() {
  static std::map<std::string_view, Codec> codecs;
  return codecs;
}

bool State::register_codec(std::string_view storage_key, Codec codec) {
  if (get_codecs().emplace(storage_key, codec).second) return true;
  throw std::logic_error("two record types have the storage key " + std::string(storage_key));
}

State::State(const Value& serialized) {
  for (const auto& [key, record] : serialized.get_members()) {
    const auto codec = get_codecs().find(key);
    if (codec == get_codecs().end()) throw DamagedRecord(key);
    records_.emplace(codec->first, codec->second.decode(record));
  }
}

Value State::serialize() const {
  Value::Members members;
  for (const auto& [key, record] : records_) {
    Value value = get_codecs().at(key).encode(record);
    if (!value.has_kind(Value::Kind::null)) members.emplace_back(key, std::move(value));
  }
  return members;
}

}  // namespace fieldpost
