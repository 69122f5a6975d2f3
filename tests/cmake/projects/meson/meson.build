project('app', 'cpp', default_options: ['cpp_std=c++17'])

rules = files('widget.toml')
prefix = meson.current_source_dir() / 'lib'

stamp = custom_target('flags',
  output: 'flags-stamp.h',
  depfile: 'flags.d',
  command: [find_program('rdmaflags'), 'generate', '-o', '@OUTDIR@', '--with-core',
            '--rules', rules, '--prefix', prefix, '--depfile', '@DEPFILE@', '--stamp', '@OUTPUT@'])

# Meson can't name outputs in a subfolder, so -imacros makes each object depend on the stamp.
flags = declare_dependency(sources: stamp, compile_args: ['-imacros', 'flags-stamp.h'])

executable('app', 'src/widget.cpp', dependencies: flags, include_directories: 'lib/include')
