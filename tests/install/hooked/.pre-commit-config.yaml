repos:
  - repo: RDMAFLAGS_URL
    rev: RDMAFLAGS_COMMIT
    hooks:
      - id: rdmaflags-lint
        args: [-p, build]
