# Defines @NAME@::@NAME@, the shared library, and @NAME@::static.
if(TARGET @NAME@::@NAME@)
  return()
endif()

get_filename_component(_@NAME@_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(@NAME@::@NAME@ SHARED IMPORTED)
set_target_properties(@NAME@::@NAME@ PROPERTIES
  IMPORTED_LOCATION "${_@NAME@_prefix}/@SHARED@"
  INTERFACE_INCLUDE_DIRECTORIES "${_@NAME@_prefix}/include")
if(WIN32)
  set_property(TARGET @NAME@::@NAME@ PROPERTY IMPORTED_IMPLIB "${_@NAME@_prefix}/@IMPORT@")
endif()

add_library(@NAME@::static STATIC IMPORTED)
set_target_properties(@NAME@::static PROPERTIES
  IMPORTED_LOCATION "${_@NAME@_prefix}/@STATIC@"
  INTERFACE_INCLUDE_DIRECTORIES "${_@NAME@_prefix}/include")
set_property(TARGET @NAME@::static PROPERTY INTERFACE_LINK_LIBRARIES @SYSTEM_LIBRARIES@)

unset(_@NAME@_prefix)
