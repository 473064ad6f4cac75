# To regenerate docs/tutorial/ after a change to the page:
#   tests/tutorial/tutorial_test.py --write build/fieldpost
add_test(NAME tutorial COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_test.py $<TARGET_FILE:fieldpost>)
