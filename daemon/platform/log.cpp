#include "daemon/platform/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace fieldpost::log {
namespace {

spdlog::logger& get_logger() {
  static spdlog::logger instance = [] {
    spdlog::logger stderr_logger("fieldpost", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    stderr_logger.set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
    return stderr_logger;
  }();
  return instance;
}

}  // namespace

void write_info(std::string_view message) { get_logger().log(spdlog::level::info, spdlog::string_view_t(message)); }

void write_warning(std::string_view message) { get_logger().log(spdlog::level::warn, spdlog::string_view_t(message)); }

void disable_info() { get_logger().set_level(spdlog::level::warn); }

}  // namespace fieldpost::log
