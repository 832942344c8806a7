package workbench

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

func readTables(ctx context.Context, path string) (schema.Tables, error) {
	d, err := schema.OpenDraft(ctx, path)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	return d.Tables(ctx)
}

// ExportSQL returns SQL that turns any rules.db into the one at path. Equal rules give equal text.
func ExportSQL(ctx context.Context, path string) ([]byte, error) {
	tables, err := readTables(ctx, path)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.WriteString("-- A whole catalog of Freedom in the Galaxy. Load it with: fitg rules import FILE\n\nPRAGMA foreign_keys = OFF;\nBEGIN;\n\n")
	for _, t := range slices.Backward(tables) {
		fmt.Fprintf(&out, "DELETE FROM %s;\n", t.Name)
	}
	for _, t := range tables {
		lead := fmt.Sprintf("\nINSERT INTO %s (%s) VALUES", t.Name, strings.Join(t.Names(), ", "))
		for _, row := range t.Rows {
			values := make([]string, len(row))
			for i, v := range row {
				values[i] = schema.Literal(v)
			}
			fmt.Fprintf(&out, "%s\n  (%s)", lead, strings.Join(values, ", "))
			lead = ","
		}
		if len(t.Rows) > 0 {
			out.WriteString(";\n")
		}
	}
	out.WriteString("\nCOMMIT;\n")
	return out.Bytes(), nil
}

// ExportCSV returns one sheet for each table of the rules.db at path, by file name.
func ExportCSV(ctx context.Context, path string) (map[string][]byte, error) {
	tables, err := readTables(ctx, path)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, t := range tables {
		if files[t.Name+".csv"], err = sheetOf(t); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func sheetOf(t *schema.Table) ([]byte, error) {
	records := [][]string{t.Names()}
	for _, row := range t.Rows {
		record := make([]string, len(row))
		for i, v := range row {
			record[i] = cellOf(v)
		}
		records = append(records, record)
	}
	// Excel reads UTF-8 only after a byte-order mark.
	out := bytes.NewBufferString("\ufeff")
	err := csv.NewWriter(out).WriteAll(records)
	return out.Bytes(), err
}

// needsShield matches text that a spreadsheet would take for a formula, or
// rewrite as it does the Case 11.0, with any apostrophes before it.
var needsShield = regexp.MustCompile(`^'*(?:[\s\p{Z}]*[=+\-@＝＋－＠]|[\t\r]|\d+\.\d+$)`)

func cellOf(v any) string {
	text, isText := v.(string)
	switch {
	case v == nil:
		return ""
	case !isText:
		return fmt.Sprint(v)
	case needsShield.MatchString(text):
		return "'" + text
	}
	return text
}

func unshielded(cell string) string {
	if needsShield.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
