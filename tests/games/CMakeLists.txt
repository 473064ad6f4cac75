fieldpost_tests(games test_daemon_fixture)
fieldpost_add_root_tests(games)

# A few whole games. docs/testing.md has the full runs.
add_test(NAME simulation COMMAND fieldpost simulate --campaign hex-war --games 3 --seed ci)
