fieldpost_tests(secrecy daemon_simulation test_mail_support)

add_test(NAME secrecy.unknown-campaign COMMAND secrecy_tests "what a player cannot know*")
set_tests_properties(secrecy.unknown-campaign PROPERTIES
  ENVIRONMENT FIELDPOST_CAMPAIGN=hexwar PASS_REGULAR_EXPRESSION "FAILED.*CAMPAIGN is 'hexwar'")
