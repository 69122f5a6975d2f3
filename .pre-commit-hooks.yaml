- id: rdmaflags-lint
  name: rdmaflags lint
  description: Finds flag and mask mistakes in C and C++ that uses UCX or verbs.
  # The rdmaflags on PATH, since building one needs clang's development files.
  language: system
  entry: rdmaflags lint
  args: [-p, build]
  # A file of any name may be included, and lint knows which are.
  types: [text]
  # lint runs its own workers, and would repeat a header's findings in each batch.
  require_serial: true
