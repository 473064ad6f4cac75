#pragma once

#include <msgpack.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "daemon/store/compression.hpp"
#include "engine/model/grid.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/state.hpp"

// Records are stored as MessagePack maps under their declared keys. A missing key leaves the member
// at its default, so adding a member needs no migration. An unknown key throws DamagedRecord.
namespace fieldpost {

class Packer {
 public:
  Packer();
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;
  ~Packer() = default;

  void write_value(std::int64_t number);
  void write_value(int number) { write_value(std::int64_t{number}); }
  void write_value(bool flag);
  void write_value(std::string_view text);
  void write_value(const std::string& text) { write_value(std::string_view(text)); }
  void write_value(PlaceId place) { write_value(static_cast<int>(place)); }
  void write_value(PlayerId player_id) { write_value(static_cast<int>(player_id)); }
  void write_value(CellShape shape) { write_value(static_cast<int>(shape)); }
  void write_value(Duration duration) { write_value(duration.count()); }
  void write_value(Time time) { write_value(time.time_since_epoch()); }
  void write_value(const Value& value);
  void write_value(const Message& message);
  void write_value(const State& state) { write_value(state.serialize()); }
  void write_value(NamedEnum auto value) { write_value(format_enum(value)); }

  template <class T>
  void write_value(const std::optional<T>& optional_value) {
    if (optional_value) write_value(*optional_value);
  }

  template <class T>
  void write_value(const std::vector<T>& list) {
    begin_list(list.size());
    for (const T& item : list) write_value(item);
  }

  template <class Key, class T>
  void write_value(const std::map<Key, T>& table) {
    begin_map(table.size());
    for (const auto& [key, item] : table) {
      write_value(key);
      write_value(item);
    }
  }

  template <Record T>
  void write_value(const T& object) {
    std::size_t member_count = 0;
    for_each_field(object, [&](std::string_view, const auto& member) { member_count += is_absent(member) ? 0 : 1; });
    begin_map(member_count);
    for_each_field(object, [&](std::string_view key, const auto& member) {
      if (is_absent(member)) return;
      write_value(key);
      write_value(member);
    });
  }

  std::string bytes;

 private:
  template <class T>
  static bool is_absent(const T& member) {
    if constexpr (requires { member.has_value(); }) return !member.has_value();
    if constexpr (NamedEnum<T>) return format_enum(member).empty();
    if constexpr (requires { member.empty(); }) return member.empty();
    return false;
  }
  void begin_list(std::size_t size);
  void begin_map(std::size_t size);

  msgpack_packer packer_{};
};

class Unpacker {
 public:
  explicit Unpacker(const Blob& blob);
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  const msgpack_object& get_root() const { return unpacked_.data; }

  static void read_value(const msgpack_object& source, std::string& output) { output = read_string(source); }
  static void read_value(const msgpack_object& source, bool& output);
  static void read_value(const msgpack_object& source, Duration& output) { output = Duration(read_integer(source)); }
  static void read_value(const msgpack_object& source, Time& output) { output = Time(Duration(read_integer(source))); }
  static void read_value(const msgpack_object& source, Value& output);
  static void read_value(const msgpack_object& source, Message& output);
  static void read_value(const msgpack_object& source, State& output);

  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  static void read_value(const msgpack_object& source, T& output) {
    if constexpr (NamedEnum<T>) {
      stored::from_value(std::string(read_string(source)), output);
    } else {
      output = static_cast<T>(read_integer(source));
    }
  }

  template <class T>
  static void read_value(const msgpack_object& source, std::optional<T>& output) {
    read_value(source, output.emplace());
  }

  template <class T>
  static void read_value(const msgpack_object& source, std::vector<T>& output) {
    require_type(source, MSGPACK_OBJECT_ARRAY);
    output.resize(source.via.array.size);
    for (std::size_t index = 0; index < output.size(); ++index) read_value(source.via.array.ptr[index], output[index]);
  }

  template <class Key, class T>
  static void read_value(const msgpack_object& source, std::map<Key, T>& output) {
    require_type(source, MSGPACK_OBJECT_MAP);
    for (std::size_t index = 0; index < source.via.map.size; ++index) {
      Key key{};
      read_value(source.via.map.ptr[index].key, key);
      read_value(source.via.map.ptr[index].val, output.emplace_hint(output.end(), std::move(key), T())->second);
    }
  }

  template <Record T>
  static void read_value(const msgpack_object& source, T& output) {
    require_type(source, MSGPACK_OBJECT_MAP);
    std::size_t hint = 0;
    std::size_t read_count = 0;
    for_each_field(output, [&](std::string_view key, auto& member) {
      if (const msgpack_object* found = find_member(source.via.map, key, hint)) {
        read_value(*found, member);
        ++read_count;
      }
    });
    if (read_count < source.via.map.size) reject_unread_keys(source.via.map, record_keys<T>);
  }

 private:
  static void require_type(const msgpack_object& object, msgpack_object_type type);
  static void reject_unread_keys(const msgpack_object_map& map, std::span<const std::string_view> keys);
  static std::int64_t read_integer(const msgpack_object& source);
  static std::string_view read_string(const msgpack_object& source);
  // Returns the value of `key` in `map`, or null. Members are usually in order, so the search starts at `hint`.
  static const msgpack_object* find_member(const msgpack_object_map& map, std::string_view key, std::size_t& hint);

  std::string bytes_;
  msgpack_unpacked unpacked_{};
};

template <Record T>
Blob pack(const T& object) {
  Packer packer;
  packer.write_value(object);
  return compress(packer.bytes);
}

template <Record T>
T unpack(const Blob& blob) {
  const Unpacker unpacker(blob);
  T object;
  Unpacker::read_value(unpacker.get_root(), object);
  return object;
}

}  // namespace fieldpost
