project('app', 'cpp', default_options: ['cpp_std=c++17'])

executable('ucp', 'src/ucp.cpp', dependencies: dependency('rdmaflags-ucp'))
