# Finds the generator that belongs to this runtime. Set FIXGEN_EXECUTABLE to choose another.

# Sets `path` to where a program of the Python installation or virtual environment `prefix` is.
# The generator runs on the machine that builds, whatever the target is.
function(_fixgen_script_path prefix name path)
  if(CMAKE_HOST_WIN32)
    set(${path} "${prefix}/Scripts/${name}.exe" PARENT_SCOPE)
  else()
    set(${path} "${prefix}/bin/${name}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `command` to the program, and `files` to all whose change can change its output.
function(_fixgen_find_generator command files)
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.." ABSOLUTE)
  if(EXISTS "${root}/pyproject.toml")
    set(package "${root}/generator/fixgen")
    set(prefix "${root}/.venv")
  else()
    # In a wheel, `root` is PREFIX/lib/pythonX.Y/site-packages/fixgen/_data, or on Windows
    # PREFIX/Lib/site-packages/fixgen/_data.
    get_filename_component(package "${root}" DIRECTORY)
    get_filename_component(prefix "${package}/../../.." ABSOLUTE)
    if(NOT CMAKE_HOST_WIN32)
      get_filename_component(prefix "${prefix}" DIRECTORY)
    endif()
  endif()
  _fixgen_script_path("${prefix}" fixgen beside)

  if(FIXGEN_EXECUTABLE)
    set(program "${FIXGEN_EXECUTABLE}")
  elseif(EXISTS "${beside}")
    set(program "${beside}")
  elseif(EXISTS "${root}/pyproject.toml")
    _fixgen_install_generator("${root}" program)
  else()
    find_program(FIXGEN_EXECUTABLE fixgen REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The fixgen command")
    set(program "${FIXGEN_EXECUTABLE}")
  endif()

  file(GLOB_RECURSE sources "${package}/_compiler/*.py" "${root}/templates/cpp/*")
  file(GLOB more "${package}/_cli/_*.py" "${package}/_cli/compile.py" "${root}/dictionaries/FIXT11.xml")
  set(${command} "${program}" PARENT_SCOPE)
  set(${files} ${sources} ${more} PARENT_SCOPE)
endfunction()

# For a source tree that nobody set up, as with FetchContent: a private virtual environment in the
# build folder, which runs the generator from that tree.
function(_fixgen_install_generator root program)
  set(venv "${CMAKE_BINARY_DIR}/_fixgen_venv")
  _fixgen_script_path("${venv}" python python)
  _fixgen_script_path("${venv}" fixgen fixgen)
  set(${program} "${fixgen}" PARENT_SCOPE)
  file(SHA256 "${root}/pyproject.toml" requirements)
  string(SHA256 stamp "${root} ${requirements}")
  if(EXISTS "${venv}/${stamp}")
    return()
  endif()

  message(STATUS "fixgen: installing the generator in ${venv}")
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  execute_process(COMMAND "${Python3_EXECUTABLE}" -m venv --clear "${venv}" RESULT_VARIABLE failed)
  if(NOT failed)
    execute_process(COMMAND "${python}" -m pip install --quiet --editable "${root}"
      RESULT_VARIABLE failed)
  endif()
  if(failed)
    message(FATAL_ERROR "fixgen: cannot install the generator. Install it yourself with "
      "'pip install ${root}', and configure with -DFIXGEN_EXECUTABLE=PATH/TO/fixgen")
  endif()
  file(TOUCH "${venv}/${stamp}")
endfunction()
