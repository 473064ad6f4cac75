file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */input.txt)
foreach(input ${inputs})
  cmake_path(GET input PARENT_PATH campaign)
  add_test(NAME golden-${campaign}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/golden_test.py $<TARGET_FILE:fieldpost> ${campaign})
endforeach()
