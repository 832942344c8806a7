package schema

import (
	"iter"
	"strings"
)

// enclosures open and close the comments and quoted words, in which a semicolon ends nothing.
var enclosures = [][2]string{{"--", "\n"}, {"/*", "*/"}, {"'", "'"}, {`"`, `"`}, {"`", "`"}, {"[", "]"}}

// statements splits SQL, since SQLite reports no position for a failure. It
// yields each statement with its first line, or a single line whole and with 0.
func statements(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if !strings.Contains(strings.TrimSpace(text), "\n") {
			yield(0, text)
			return
		}
		line, counted, start := 1, 0, -1
		for at := 0; at < len(text); {
			token := firstToken(text[at:])
			if start < 0 && strings.TrimSpace(token) != "" && !strings.HasPrefix(token, "--") && !strings.HasPrefix(token, "/*") {
				line, counted, start = line+strings.Count(text[counted:at], "\n"), at, at
			}
			if at += len(token); start >= 0 && (token == ";" || at == len(text)) {
				if !yield(line, text[start:at]) {
					return
				}
				start = -1
			}
		}
	}
}

// firstToken is a whole enclosure, or else one byte.
func firstToken(text string) string {
	for _, e := range enclosures {
		if inside, opens := strings.CutPrefix(text, e[0]); opens {
			_, rest, _ := strings.Cut(inside, e[1])
			return text[:len(text)-len(rest)]
		}
	}
	return text[:1]
}
