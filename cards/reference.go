package cards

import (
	_ "embed"
	"io"
	"slices"
	"strings"
	"text/template"
)

// Budgets are the limits that the engine puts on effects as they run.
type Budgets struct{ Steps, Lasting, Pieces int }

//go:embed reference.md.tmpl
var referenceText string

// WriteReference writes the manual of the effect language, in Markdown.
func WriteReference(out io.Writer, budgets Budgets) error {
	page, err := template.New("reference").Option("missingkey=error").Funcs(template.FuncMap{
		"words": settings,
		"code":  func(words []string) string { return "`" + strings.Join(words, "`, `") + "`" },
		"of": func(sort Sort) []Attribute {
			return slices.DeleteFunc(slices.Clone(Attributes), func(a Attribute) bool { return a.Of != sort })
		},
		"glossary": func(words []string, gloss map[string]string) (rows [][2]string) {
			for _, word := range words {
				rows = append(rows, [2]string{word, capital(gloss[word]) + "."})
			}
			return rows
		},
	}).Parse(referenceText)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Keys": effectKeys, "Operations": Operations, "Functions": Functions, "FunctionDocs": functionDocs,
		"Triggers": Triggers(), "Values": Values(), "Bans": Bans(), "Waivers": Waivers(),
		"Durations": settings(ADuration), "DurationGloss": durationGloss, "Windows": windowWords, "WindowGloss": windowGloss,
		"Anchors": anchorWords, "AnchorGloss": anchorGloss, "Procedures": procedureWords, "ProcedureGloss": procedureGloss,
		"Game": theGame, "Owners": []Sort{APiece, APieceType, APlace, ASide, AnEvent, ACreature}, "Calls": []Sort{ACounter, AWaiver},
		"Sorts":   []Sort{ASide, AKind, AStatus, ALevel, AStage, ALoyalty, ARule, ATerrain, AContest, AFoe, ACause, ABinding, ADeck},
		"Budgets": budgets, "Bytes": MaxEffectBytes, "Depth": MaxEffectDepth,
		"Length": MaxExpressionLength, "Loops": MaxLoopDepth, "Number": maxNumber,
	})
}

// settings lists the words of a sort, less the one that stands for nothing.
func settings(s Sort) []string {
	return slices.DeleteFunc(slices.Clone(s.Words()), func(word string) bool { return word == "none" })
}

func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
