set(program $<TARGET_FILE:fieldpost>)
add_test(NAME reference.fresh COMMAND ${PROJECT_SOURCE_DIR}/scripts/reference --check ${program})
foreach(suite schemas diagnostics)
  add_test(NAME reference.${suite}
           COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.py)
  set_tests_properties(reference.${suite} PROPERTIES ENVIRONMENT FIELDPOST=${program})
endforeach()
