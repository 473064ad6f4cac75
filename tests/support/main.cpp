#define CATCH_CONFIG_RUNNER
#include "catch.hpp"

namespace {

int success_status = 0;

}  // namespace

void fieldpost::test::skip_test(std::string_view reason) {
  WARN("Skipped: " << reason);
  success_status = FIELDPOST_SKIP_STATUS;
}

int main(int argc, char** argv) { return Catch::Session().run(argc, argv) == 0 ? success_status : 1; }
