version: 2
project_name: fitg

builds:
  - main: ./cmd/fitg
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, CHANGELOG.md, LICENSE, docs]

checksum:
  name_template: checksums.txt

# CHANGELOG.md is written for users, not made from commits.
changelog:
  disable: true
