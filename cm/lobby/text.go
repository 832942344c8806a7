package lobby

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The longest texts, in characters.
const (
	maxName    = 32
	maxTitle   = 80
	maxReason  = 200
	maxMessage = 2000
)

// caseless is RFC 8265's UsernameCaseMapped with full case folding, under which ς is σ and ß is ss.
var caseless = precis.NewIdentifier(precis.FoldWidth, precis.FoldCase(), precis.Norm(norm.NFC), precis.BidiRule)

// fold returns the form in which names are compared, or "" for what cannot be a name.
func fold(name string) string {
	folded, err := caseless.String(strings.TrimSpace(name))
	if err != nil || len(folded) > 3*maxName*utf8.UTFMax {
		return ""
	}
	return folded
}

// tidyName returns the form in which a name is shown.
func tidyName(name string) (string, error) {
	tidy, err := precis.UsernameCasePreserved.String(strings.TrimSpace(name))
	if err != nil || utf8.RuneCountInString(tidy) > maxName || fold(tidy) == "" {
		return "", wire.Fail(wire.BadName, "A name has 1 to %d letters, digits or ASCII signs, in any script, with no spaces.", maxName)
	}
	return tidy, nil
}

// paragraph trims a user's text, and refuses what would act on a terminal or is too long.
func paragraph(what, text string, most int) (string, error) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	switch {
	case utf8.RuneCountInString(text) > most:
		return "", wire.Fail(wire.TooLarge, "The %s may be %d characters at most.", what, most)
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		return "", wire.Fail(wire.BadRequest, "The %s must not hold control characters.", what)
	}
	return text, nil
}

// line is paragraph for text that is shown on one line.
func line(what, text string, most int) (string, error) {
	return paragraph(what, strings.Join(strings.Fields(text), " "), most)
}

// forever is the end of a sanction that has none. JavaScript's Date still holds it.
const forever = 8_000_000_000_000_000

// sanctioned words a ban or a mute for the player.
func sanctioned(code wire.Code, until int64, reason string) *wire.Problem {
	detail := "This account is " + string(code)
	if until != forever {
		detail += " until " + time.UnixMilli(until).UTC().Format("2 January 2006, 15:04 MST")
	}
	if reason != "" {
		return wire.Fail(code, "%s: %s", detail, reason)
	}
	return wire.Fail(code, "%s.", detail)
}

// oneOf refuses a filter's word unless it is empty or one of some.
func oneOf(what, word string, words ...string) error {
	if word != "" && !slices.Contains(words, word) {
		return wire.Fail(wire.BadRequest, "The %s must be one of %s, not %.40q.", what, strings.Join(words, ", "), word)
	}
	return nil
}
