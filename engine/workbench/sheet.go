package workbench

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

// maxTitleRows is how far down a sheet's header may be.
const maxTitleRows = 20

// skippedColumn stands for one that the designer has added, as for notes.
const skippedColumn = -2

var notInIdentifiers = regexp.MustCompile(`[^a-z0-9]+`)

// identifierOf turns "Space Leadership" into space_leadership.
func identifierOf(heading string) string {
	return strings.Trim(notInIdentifiers.ReplaceAllString(strings.ToLower(heading), "_"), "_")
}

func blank(cell string) bool { return strings.TrimSpace(cell) == "" }

// asShown leaves out the differences that cannot be seen in a cell.
func asShown(cell string) string {
	return strings.TrimSpace(strings.ReplaceAll(lineEnds.Replace(cell), "\u00a0", " "))
}

// sheet reads a CSV file as new content for a table.
type sheet struct {
	table  *schema.Table
	reader *csv.Reader
	// columns gives the table's column for each cell of a record, skippedColumn, or -1 under no heading.
	columns []int
	// skipped are the headings of the designer's own columns.
	skipped []string
	old     map[string]schema.Row
	// folds restores the letter case of each column whose values all have one.
	folds []func(string) string
}

// readSheet returns the table as the text has it. A column that it leaves out keeps its values.
func readSheet(t *schema.Table, text string) (table *schema.Table, skipped []string, err error) {
	s := &sheet{table: t, old: t.ByName()}
	if err := s.findHeader(text); err != nil {
		return nil, nil, err
	}
	for i := range t.Columns {
		s.folds = append(s.folds, foldOf(t, i))
	}
	var rows []schema.Row
	lines := map[string]int{}
	for {
		record, err := s.reader.Read()
		if errors.Is(err, io.EOF) {
			return t.With(rows), s.skipped, nil
		} else if err != nil {
			return nil, nil, err
		}
		if !slices.ContainsFunc(record, func(cell string) bool { return !blank(cell) }) {
			continue
		}
		line, _ := s.reader.FieldPos(0)
		row, err := s.row(record)
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", line, err)
		}
		name := t.RowName(row)
		if first, twice := lines[name]; twice && !strings.HasSuffix(name, " number 0") { // 0 asks for the next free number
			return nil, nil, fmt.Errorf("line %d: row %s is on line %d too", line, name, first)
		}
		rows, lines[name] = append(rows, row), line
	}
}

// findHeader picks the separator, and the row near the top, that name the most of the table's columns.
func (s *sheet) findHeader(text string) error {
	names := s.table.Names()
	open := func(comma rune) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = comma, -1, comma != '\t'
		return r
	}
	var header []string
	best, separator, depth := 0, ',', 0
	for _, comma := range ",;\t|" {
		r := open(comma)
		for row := range maxTitleRows {
			record, _ := r.Read() // A title need not be sound CSV.
			known := len(slices.DeleteFunc(slices.Clone(record), func(cell string) bool { return !slices.Contains(names, identifierOf(cell)) }))
			if known > best {
				best, separator, depth, header = known, comma, row, record
			}
		}
	}
	if header == nil {
		return fmt.Errorf("no row near the top names the columns of %s: %s", s.table.Name, strings.Join(names, ", "))
	}
	s.reader = open(separator)
	for range depth + 1 {
		_, _ = s.reader.Read()
	}
	return s.mapColumns(header)
}

func (s *sheet) mapColumns(header []string) error {
	t := s.table
	absent := slices.DeleteFunc(t.Names(), func(name string) bool {
		return slices.ContainsFunc(header, func(heading string) bool { return identifierOf(heading) == name })
	})
	for _, heading := range header {
		column := t.Index(identifierOf(heading))
		switch {
		case column < 0 && !blank(heading):
			if schema.NearMiss(heading, absent) != "" {
				return fmt.Errorf("%s has no column %.60q%s", t.Name, heading, schema.DidYouMean(heading, absent))
			}
			column, s.skipped = skippedColumn, append(s.skipped, heading)
		case column >= 0 && slices.Contains(s.columns, column):
			return fmt.Errorf("the column %s comes twice", t.Columns[column].Name)
		}
		s.columns = append(s.columns, column)
	}
	for _, column := range t.Key {
		if !slices.Contains(s.columns, column) {
			return fmt.Errorf("it needs the column %s, which tells the rows apart", t.Columns[column].Name)
		}
	}
	return nil
}

func (s *sheet) row(record []string) (schema.Row, error) {
	t := s.table
	cells := map[int]string{}
	for i := range max(len(record), len(s.columns)) {
		switch headed := i < len(s.columns) && s.columns[i] >= 0; {
		case headed && i >= len(record):
			return nil, fmt.Errorf("it ends before the column %s", t.Columns[s.columns[i]].Name)
		case headed:
			cells[s.columns[i]] = record[i]
		case i < len(s.columns) && s.columns[i] == skippedColumn:
		case i < len(record) && !blank(record[i]):
			return nil, fmt.Errorf("%.60q stands under no heading", record[i])
		}
	}
	row := make(schema.Row, len(t.Columns))
	var err error
	for _, i := range t.Key {
		if row[i], err = s.value(i, cells[i]); err != nil {
			return nil, err
		}
	}
	old := s.old[t.RowName(row)]
	for i := range t.Columns {
		cell, given := cells[i]
		// An untouched cell keeps what a sheet cannot show, such as '' against NULL.
		if old != nil && (!given || asShown(cell) == asShown(cellOf(old[i]))) {
			row[i] = old[i]
		} else if row[i], err = s.value(i, cell); err != nil {
			return nil, err
		}
	}
	return row, nil
}

var (
	wholeNumber = regexp.MustCompile(`^([+-]?\d{1,18})(?:[.,]0{1,2})?$`)
	caseNumber  = regexp.MustCompile(`^(\d+)(?:[.,](\d+))?$`)
	truths      = map[string]int64{"true": 1, "yes": 1, "false": 0, "no": 0}
)

func (s *sheet) value(i int, cell string) (any, error) {
	column, text := s.table.Columns[i], strings.TrimSpace(unshielded(strings.TrimSpace(cell)))
	if text == "" {
		if !column.NotNull {
			return nil, nil //nolint:nilnil // nil is SQL's NULL
		}
		if column.Default == "" {
			return nil, fmt.Errorf("%s must not be empty", column.Name)
		}
		text = strings.Trim(column.Default, "'")
	}
	if column.Text {
		isCase := s.table.Name == "rule_cases" && i == 0 || slices.Contains(column.References, schema.Reference{Table: "rule_cases", Column: "id"})
		// A spreadsheet that took the Case 11.0 for a number saves 11, or 13,6 for 13.6.
		if parts := caseNumber.FindStringSubmatch(text); isCase && parts != nil {
			return parts[1] + "." + max(strings.TrimRight(parts[2], "0"), "0"), nil
		}
		return s.folds[i](text), nil
	}
	if truth, ok := truths[strings.ToLower(text)]; ok {
		return truth, nil
	}
	parts := wholeNumber.FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("%s is %.60q, where a whole number is needed", column.Name, text)
	}
	return strconv.ParseInt(parts[1], 10, 64)
}

var lowerWord = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// foldOf lets "Rebel" stand for rebel in a column of keywords, and "rh" for the letters RH.
func foldOf(t *schema.Table, i int) func(string) string {
	name := t.Columns[i].Name
	keywords := !slices.Contains([]string{"name", "title", "text", "force"}, name) && !slices.ContainsFunc(t.Rows, func(row schema.Row) bool {
		text, ok := row[i].(string)
		return ok && !lowerWord.MatchString(text)
	})
	return func(text string) string {
		if lower := strings.ToLower(text); name == "letter" || name == "letters" {
			return strings.ToUpper(text)
		} else if keywords && lowerWord.MatchString(lower) {
			return lower
		}
		return text
	}
}
