# Sets Jinja2_PYTHON to a Python 3 that has Jinja2. The first one on PATH often doesn't.

cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST python_folders)
# The system's comes first: it outlasts a virtual environment, and starts faster than a wrapper.
foreach(folder IN ITEMS /usr/bin ${python_folders})
    if(Jinja2_PYTHON)
        break()
    endif()
    execute_process(COMMAND "${folder}/python3" -I -c "import jinja2"
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        set(Jinja2_PYTHON "${folder}/python3" CACHE FILEPATH "A Python 3 that has Jinja2" FORCE)
    endif()
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Jinja2
    REQUIRED_VARS Jinja2_PYTHON
    REASON_FAILURE_MESSAGE "The generator needs Python 3 with Jinja2 (python3-jinja2 on Debian).")
