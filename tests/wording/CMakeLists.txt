add_executable(wording_probe probe.cpp)
target_link_libraries(wording_probe PRIVATE daemon_game_service nlohmann_json::nlohmann_json ${CCTZ_LIBRARY}
                                            fieldpost_warnings)

# The corpus is a measurement with a floor. Every line of the regression cases must have its expected result.
set(score ${CMAKE_CURRENT_SOURCE_DIR}/score.py $<TARGET_FILE:fieldpost> $<TARGET_FILE:wording_probe>)
add_test(NAME wording-corpus COMMAND ${score} ${CMAKE_CURRENT_SOURCE_DIR}/development.tsv --min-percent 95)
add_test(NAME wording-cases COMMAND ${score} ${CMAKE_CURRENT_SOURCE_DIR}/cases.tsv --min-percent 100)
