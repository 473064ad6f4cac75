set(program $<TARGET_FILE:fieldpost>)
set(mutate ${PROJECT_SOURCE_DIR}/scripts/mutate --program ${program})

file(GLOB definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/campaigns/*/campaign.yaml)
foreach(definition ${definitions})
  cmake_path(GET definition PARENT_PATH directory)
  cmake_path(GET directory FILENAME name)
  add_test(NAME ${name}.check COMMAND ${program} campaign check ${directory})
  add_test(NAME ${name}.examples COMMAND ${program} campaign test ${directory})
  # To regenerate: fieldpost campaign rules NAME > campaigns/NAME/RULES.md
  add_test(NAME ${name}.rulebook
           COMMAND sh -c [["$0" campaign rules "$1" | diff -u "$1/RULES.md" -]] ${program} ${directory})
  add_test(NAME ${name}.clauses COMMAND ${mutate} --only clauses ${directory})
  # Hundreds of runs under the sanitizers would take minutes, and reach little new code.
  if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    add_test(NAME ${name}.figures COMMAND ${mutate} --only figures ${directory})
  endif()
endforeach()

add_test(NAME invalid-examples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/invalid-examples.sh ${program})

# Mechanics from several campaigns, in one.
set(medley ${CMAKE_CURRENT_SOURCE_DIR}/medley)
add_test(NAME medley.examples COMMAND ${program} campaign test ${medley})
add_test(NAME medley.simulation COMMAND ${program} simulate --campaign ${medley} --games 3 --seed ci)
