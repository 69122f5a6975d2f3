# Included after a project() call. It lists in changed.txt each variable that the rest of that
# directory sets or changes, in the cache or not.

function(list_variables result)
    get_cmake_property(names VARIABLES)
    list(FILTER names EXCLUDE REGEX
        "^(ARG[CNV][0-9]*|CMAKE_CURRENT_.*|CMAKE_PARENT_LIST_FILE|.*_DEPRECATED)$")
    foreach(name IN LISTS names)
        string(MD5 hash "${${name}}")
        list(APPEND entries "${name}=${hash}")
    endforeach()
    set_property(GLOBAL PROPERTY ${result} "${entries}")
endfunction()

function(write_changed_variables)
    list_variables(after)
    get_property(before GLOBAL PROPERTY before)
    get_property(changed GLOBAL PROPERTY after)
    list(REMOVE_ITEM changed ${before})
    list(TRANSFORM changed REPLACE "=.*" "\n")
    list(FILTER changed EXCLUDE REGEX "^result\n")
    file(WRITE "${CMAKE_BINARY_DIR}/changed.txt" ${changed})
endfunction()

list_variables(before)
cmake_language(DEFER CALL write_changed_variables)
