#pragma once

#include <chrono>
#include <cstddef>

namespace fieldpost {

enum class PlaceId : int {};
inline constexpr PlaceId no_place{-1};

// A player's index in the setup, or the referee.
enum class PlayerId : int {};
inline constexpr PlayerId referee{-1};
inline constexpr PlayerId no_player{-2};

constexpr std::size_t to_index(PlaceId place) { return static_cast<std::size_t>(place); }
constexpr std::size_t to_index(PlayerId player_id) { return static_cast<std::size_t>(player_id); }

using Duration = std::chrono::seconds;
using Time = std::chrono::sys_seconds;
inline constexpr Time infinite_time = Time::max();

}  // namespace fieldpost
