version: v2
modules:
  - path: .
    excludes:
      - third_party
lint:
  use:
    - STANDARD
    - COMMENTS
