fieldpost_tests(timing test_daemon_fixture daemon_simulation)

# A few hostile games of each campaign. docs/testing.md has the full runs.
file(GLOB definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/campaigns/*/campaign.yaml)
foreach(definition ${definitions})
  cmake_path(GET definition PARENT_PATH directory)
  cmake_path(GET directory FILENAME name)
  add_test(NAME ${name}.hostile
           COMMAND fieldpost simulate --campaign ${name} --hostile --games 2 --turns 8 --seed ci)
endforeach()
