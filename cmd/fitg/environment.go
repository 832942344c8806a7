package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// servedRules is the rules file of a server that is given no --data.
func servedRules() string {
	return filepath.Join(cmp.Or(os.Getenv("FITG_DATA"), "fitg-data"), "rules.db")
}

// selfWithoutSettings names this program, for starting a throwaway server. It first drops
// the operator's FITG_ variables, which could point that server at a real folder or cluster.
func selfWithoutSettings() (string, error) {
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); strings.HasPrefix(name, "FITG_") {
			if err := os.Unsetenv(name); err != nil {
				return "", err
			}
		}
	}
	return os.Executable()
}
