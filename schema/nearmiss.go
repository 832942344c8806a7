package schema

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// NearMiss returns the known word that the one given may be a slip for, or "".
func NearMiss(word string, known []string) (best string) {
	const longest = 80
	if len(word) > longest {
		return ""
	}
	distance := len(word)/3 + 2
	for _, k := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k)); d < distance {
			best, distance = k, d
		}
	}
	return best
}

// DidYouMean returns a suffix for an error message that suggests the near miss, or lists the known words if they are few.
func DidYouMean(word string, known []string) string {
	const few = 8
	switch best := NearMiss(word, known); {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= few:
		return "; use one of " + strings.Join(known, ", ")
	}
	return ""
}
