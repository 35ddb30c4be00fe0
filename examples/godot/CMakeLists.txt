# Builds bin/libjanggi_godot.so, which janggi.gdnlib names.
cmake_minimum_required(VERSION 3.16)
project(janggi_godot LANGUAGES C)

find_package(janggi REQUIRED)
find_path(GODOT_HEADERS gdnative_api_struct.gen.h DOC "Godot 3's GDNative headers")
if(NOT GODOT_HEADERS)
  message(FATAL_ERROR "Set GODOT_HEADERS to the folder of Godot 3's GDNative headers")
endif()

add_library(janggi_godot MODULE janggi_godot.c)
target_include_directories(janggi_godot SYSTEM PRIVATE "${GODOT_HEADERS}")
target_link_libraries(janggi_godot PRIVATE janggi::static)
set_target_properties(janggi_godot PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/bin")
