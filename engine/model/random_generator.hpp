#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace fieldpost {

// A seeded generator whose results are the same on every platform.
class RandomGenerator {
 public:
  explicit RandomGenerator(std::uint64_t seed) : engine_(seed) {}

  std::size_t generate_index(std::size_t bound) { return engine_() % bound; }
  bool roll_percent(int probability_percent) {
    return generate_index(100) < static_cast<std::size_t>(probability_percent);
  }
  // Returns a number from -1 to 1.
  double generate_signed_fraction() { return static_cast<double>(generate_index(2001)) / 1000 - 1; }
  template <class T, std::size_t size>
  const T& pick_item(const std::array<T, size>& list) {
    return list[generate_index(size)];
  }
  template <class T>
  const T& pick_item(const std::vector<T>& list) {
    return list[generate_index(list.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace fieldpost
