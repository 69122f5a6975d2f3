cmake_minimum_required(VERSION 3.21)
project(hooked C)
add_library(worker worker.c)
