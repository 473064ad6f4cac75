#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

int append_packed(void* bytes, const char* chunk, std::size_t size) {
  static_cast<std::string*>(bytes)->append(chunk, size);
  return 0;
}

}  // namespace

Packer::Packer() { msgpack_packer_init(&packer_, &bytes, append_packed); }

void Packer::write_value(std::int64_t number) { msgpack_pack_int64(&packer_, number); }

void Packer::write_value(bool flag) { flag ? msgpack_pack_true(&packer_) : msgpack_pack_false(&packer_); }

void Packer::write_value(std::string_view text) { msgpack_pack_str_with_body(&packer_, text.data(), text.size()); }

void Packer::begin_list(std::size_t size) { msgpack_pack_array(&packer_, size); }

void Packer::begin_map(std::size_t size) { msgpack_pack_map(&packer_, size); }

void Packer::write_value(const Value& value) {
  switch (value.get_kind()) {
    case Value::Kind::null:
      msgpack_pack_nil(&packer_);
      return;
    case Value::Kind::boolean:
      return write_value(value.get_bool());
    case Value::Kind::number:
      return write_value(value.get_number());
    case Value::Kind::text:
      return write_value(value.get_text());
    case Value::Kind::list:
      return write_value(value.get_items());
    case Value::Kind::map:
      begin_map(value.get_members().size());
      for (const auto& [key, member] : value.get_members()) {
        write_value(key);
        write_value(member);
      }
  }
}

void Packer::write_value(const Message& message) {
  begin_list(2);
  write_value(message.key);
  write_value(message.arguments);
}

Unpacker::Unpacker(const Blob& blob) : bytes_(decompress(blob)) {
  msgpack_unpacked_init(&unpacked_);
  if (msgpack_unpack_next(&unpacked_, bytes_.data(), bytes_.size(), nullptr) != MSGPACK_UNPACK_SUCCESS) {
    throw DamagedRecord();
  }
}

Unpacker::~Unpacker() { msgpack_unpacked_destroy(&unpacked_); }

void Unpacker::require_type(const msgpack_object& object, msgpack_object_type type) {
  if (object.type != type) throw DamagedRecord();
}

void Unpacker::reject_unread_keys(const msgpack_object_map& map, std::span<const std::string_view> keys) {
  for (const msgpack_object_kv& entry : std::span(map.ptr, map.size)) {
    if (!std::ranges::contains(keys, read_string(entry.key))) throw DamagedRecord(std::string(read_string(entry.key)));
  }
}

std::int64_t Unpacker::read_integer(const msgpack_object& source) {
  if (source.type == MSGPACK_OBJECT_NEGATIVE_INTEGER) return source.via.i64;
  require_type(source, MSGPACK_OBJECT_POSITIVE_INTEGER);
  return static_cast<std::int64_t>(source.via.u64);
}

std::string_view Unpacker::read_string(const msgpack_object& source) {
  require_type(source, MSGPACK_OBJECT_STR);
  return {source.via.str.ptr, source.via.str.size};
}

const msgpack_object* Unpacker::find_member(const msgpack_object_map& map, std::string_view key, std::size_t& hint) {
  for (std::size_t probe_count = 0, index = hint; probe_count < map.size; ++probe_count, ++index) {
    if (index == map.size) index = 0;
    if (read_string(map.ptr[index].key) != key) continue;
    hint = index + 1;
    return &map.ptr[index].val;
  }
  return nullptr;
}

void Unpacker::read_value(const msgpack_object& source, bool& output) {
  require_type(source, MSGPACK_OBJECT_BOOLEAN);
  output = source.via.boolean;
}

void Unpacker::read_value(const msgpack_object& source, Value& output) {
  if (source.type == MSGPACK_OBJECT_BOOLEAN) {
    output = source.via.boolean;
  } else if (source.type == MSGPACK_OBJECT_STR) {
    output = read_string(source);
  } else if (source.type == MSGPACK_OBJECT_ARRAY) {
    Value::Items items;
    read_value(source, items);
    output = std::move(items);
  } else if (source.type == MSGPACK_OBJECT_MAP) {
    Value::Members members(source.via.map.size);
    for (std::size_t index = 0; index < members.size(); ++index) {
      read_value(source.via.map.ptr[index].key, members[index].first);
      read_value(source.via.map.ptr[index].val, members[index].second);
    }
    output = std::move(members);
  } else if (source.type != MSGPACK_OBJECT_NIL) {
    output = read_integer(source);
  }
}

void Unpacker::read_value(const msgpack_object& source, State& output) {
  Value stored_value;
  read_value(source, stored_value);
  output = State(stored_value);
}

void Unpacker::read_value(const msgpack_object& source, Message& output) {
  require_type(source, MSGPACK_OBJECT_ARRAY);
  if (source.via.array.size != 2) throw DamagedRecord();
  read_value(source.via.array.ptr[0], output.key);
  read_value(source.via.array.ptr[1], output.arguments);
}

}  // namespace fieldpost
