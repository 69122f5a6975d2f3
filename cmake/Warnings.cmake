option(RDMAFLAGS_WARNINGS_AS_ERRORS "Fail on a warning in rdmaflags' own code" OFF)

function(rdmaflags_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
        $<$<BOOL:${RDMAFLAGS_WARNINGS_AS_ERRORS}>:-Werror>)
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
endfunction()
