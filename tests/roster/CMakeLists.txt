fieldpost_tests(roster roster)
