# Parsing shared headers dominates compile time, so with FIELDPOST_UNITY the sources of a directory
# are compiled in unity batches of twenty. Their internal names must then be unique.
option(FIELDPOST_UNITY "Compile the sources of each directory in unity batches" OFF)
function(fieldpost_set_unity_groups target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FIELDPOST_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_RELOCATABLE ON)
  if(FIELDPOST_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC treats an included source file as a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    math(EXPR batch "(0${count_${group}}) / 20")
    math(EXPR count_${group} "0${count_${group}} + 1")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}_${batch})
  endforeach()
endfunction()

# fieldpost_layer(DIRECTORY [USES layer...] [LIBRARIES library...])
#
# Builds DIRECTORY as one library, named after its path (engine/view is engine_view). Each layer has
# an include root that contains only its directory, so a header of a layer that is not among USES
# cannot be found.
function(fieldpost_layer directory)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  string(REPLACE "/" "_" name ${directory})
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET directory PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${directory} ${root}/${directory} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${directory}/*.cpp)
  add_library(${name} STATIC ${sources})
  fieldpost_set_unity_groups(${name} ${sources})
  target_include_directories(${name} PUBLIC ${root})
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE fieldpost_warnings ${layer_LIBRARIES})
  # UNITY_BUILD_RELOCATABLE adds the project's root to the include path, which exposes every header.
  if(FIELDPOST_UNITY)
    add_custom_command(TARGET ${name} PRE_LINK VERBATIM
      COMMAND ${CMAKE_COMMAND} -Ddirectory=${PROJECT_SOURCE_DIR}/${directory}
              "-Dinclude_roots=$<TARGET_PROPERTY:${name},INTERFACE_INCLUDE_DIRECTORIES>"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayerIncludes.cmake)
  endif()
endfunction()

add_library(fieldpost_warnings INTERFACE)
target_compile_options(fieldpost_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
