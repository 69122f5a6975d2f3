# Sets Jinja2_PYTHON to a Python 3 that has Jinja2. The first one on PATH often doesn't.

function(rdmaflags_has_jinja2 result python)
    execute_process(COMMAND "${python}" -I -c "import jinja2"
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# The system's comes first: it outlasts a virtual environment, and starts faster than a wrapper.
find_program(Jinja2_PYTHON python3 HINTS /usr/bin VALIDATOR rdmaflags_has_jinja2)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Jinja2
    REQUIRED_VARS Jinja2_PYTHON
    REASON_FAILURE_MESSAGE "The generator needs Python 3 with Jinja2 (python3-jinja2 on Debian).")
