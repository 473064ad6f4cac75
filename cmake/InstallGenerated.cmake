# Runs while installing, since only then is the prefix known. Install.cmake sets `program`,
# `runtime_libraries`, `strip`, `source` and `temp_directory`.

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
# The name is unique, so that files left by root cannot block another user's install.
string(RANDOM suffix)
string(APPEND temp_directory "-${suffix}")
file(MAKE_DIRECTORY "${temp_directory}")

function(generate_manual format file)
  execute_process(COMMAND "${program}" manual ${format} OUTPUT_FILE "${temp_directory}/${file}"
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(install_generated file directory)
  file(INSTALL "${temp_directory}/${file}" DESTINATION "${prefix}/${directory}" TYPE FILE)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
endfunction()

foreach(library ${runtime_libraries})
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND "${strip}" --strip-unneeded -o "${temp_directory}/${name}" "${library}"
                  COMMAND_ERROR_IS_FATAL ANY)
  install_generated(${name} lib/fieldpost)
endforeach()

generate_manual(man fieldpost.1)
execute_process(COMMAND gzip -9n "${temp_directory}/fieldpost.1" COMMAND_ERROR_IS_FATAL ANY)
install_generated(fieldpost.1.gz share/man/man1)

generate_manual(bash fieldpost)
install_generated(fieldpost share/bash-completion/completions)

# Debian's zsh has separate completion directories for packages and for local installs.
set(zsh_directory site-functions)
if(prefix STREQUAL "/usr")
  set(zsh_directory vendor-completions)
endif()
generate_manual(zsh _fieldpost)
install_generated(_fieldpost share/zsh/${zsh_directory})

file(GLOB units RELATIVE "${source}/systemd" "${source}/systemd/*.service" "${source}/systemd/*.timer")
foreach(unit ${units})
  file(READ "${source}/systemd/${unit}" text)
  string(REPLACE "=/usr/bin/" "=${prefix}/bin/" text "${text}")
  file(WRITE "${temp_directory}/${unit}" "${text}")
  install_generated(${unit} lib/systemd/system)
endforeach()

# The manual's links to the rulebooks resolve through this symbolic link.
file(CREATE_LINK ../../fieldpost/campaigns "${temp_directory}/campaigns" SYMBOLIC)
install_generated(campaigns share/doc/fieldpost)

file(REMOVE_RECURSE "${temp_directory}")
