add_test(NAME briefing COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/briefing_test.py)
set_tests_properties(briefing PROPERTIES ENVIRONMENT FIELDPOST=$<TARGET_FILE:fieldpost>)
