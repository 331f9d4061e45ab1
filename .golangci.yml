version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
  exclusions:
    paths:
      - node_modules

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
