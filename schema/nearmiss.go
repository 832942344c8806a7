package schema

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// DidYouMean returns a suffix for an error message that suggests the known
// word nearest to the one given, or lists the known words if they are few.
func DidYouMean(word string, known []string) string {
	const longest, few = 80, 8
	best, distance := "", len(word)/3+2
	if len(word) <= longest {
		for _, k := range known {
			if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k)); d < distance {
				best, distance = k, d
			}
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= few:
		return "; use one of " + strings.Join(known, ", ")
	}
	return ""
}
