package workbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/freedom-galaxy/fitg/schema"
)

// MaxImportBytes is the most text that one import reads. The stock game is under 1 MiB.
const MaxImportBytes = 16 << 20

// Import says what to read into a rules.db.
type Import struct {
	// Sources are SQL files, or else CSV files and folders of them.
	Sources []string
	// Delete lets a CSV remove the rows that it lacks. A set with every table always does.
	Delete bool
	// DryRun checks and reports, but leaves the file alone.
	DryRun bool
}

// Outcome is what an import or an upgrade did.
type Outcome struct {
	Changes  []Change
	Warnings schema.Faults
	Clashes  []schema.Clash
}

// source is one file of an import.
type source struct{ path, text string }

func (s source) isCSV() bool { return !strings.EqualFold(filepath.Ext(s.path), ".sql") }

// Into carries out the import, all or nothing: the result must pass Check. A missing file begins as the stock game.
func (im Import) Into(ctx context.Context, path string) (o *Outcome, err error) {
	sources, err := readSources(im.Sources)
	if err != nil {
		return nil, err
	}
	change := func(d *schema.Draft) (err error) {
		o, err = im.revise(ctx, d, sources)
		return err
	}
	switch _, unfound := os.Stat(path); {
	case errors.Is(unfound, fs.ErrNotExist):
		err = rehearse(ctx, "", func(d *schema.Draft) error {
			if err := change(d); err != nil || im.DryRun {
				return err
			}
			return saveAs(ctx, d, path)
		})
	case im.DryRun:
		err = rehearse(ctx, path, change)
	default:
		err = schema.Update(ctx, path, change)
	}
	return o, err
}

// saveAs makes a new rules.db with a draft's rows.
func saveAs(ctx context.Context, d *schema.Draft, path string) error {
	tables, err := d.Tables(ctx)
	if err != nil {
		return err
	}
	if err := Init(ctx, path); err != nil {
		return err
	}
	return schema.Update(ctx, path, func(file *schema.Draft) error { return file.Replace(ctx, tables) })
}

// Init makes a rules.db with the stock game. It never overwrites a file.
func Init(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; choose another name, or delete it first", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	db, err := schema.OpenRules(ctx, path)
	if err != nil {
		return err
	}
	return db.Close()
}

// rehearse is schema.Update with nothing written back.
func rehearse(ctx context.Context, path string, change func(*schema.Draft) error) error {
	d, err := schema.OpenDraft(ctx, path)
	if err != nil {
		return err
	}
	defer d.Close()
	return change(d)
}

// revise runs an edit on a draft, checks the result, and reports what changed.
func revise(ctx context.Context, d *schema.Draft, edit func(before schema.Tables) error) (*Outcome, error) {
	before, err := editionOf(ctx, d)
	if err != nil {
		return nil, err
	}
	if err := edit(before.tables); err != nil {
		return nil, err
	}
	found, err := Check(ctx, d, Quick)
	if err != nil {
		return nil, err
	}
	tables, err := d.Tables(ctx)
	if err != nil {
		return nil, err
	}
	return &Outcome{Changes: diff(before, newEdition(tables, found.Rules)), Warnings: found.Warnings}, nil
}

func (im Import) revise(ctx context.Context, d *schema.Draft, sources []source) (*Outcome, error) {
	var warnings schema.Faults
	o, err := revise(ctx, d, func(tables schema.Tables) (err error) {
		warnings, err = im.apply(ctx, d, tables, sources)
		return err
	})
	if err == nil {
		o.Warnings = append(warnings, o.Warnings...)
	}
	return o, err
}

func (im Import) apply(ctx context.Context, d *schema.Draft, tables schema.Tables, sources []source) (warnings schema.Faults, err error) {
	if !sources[0].isCSV() {
		var texts []string
		for _, s := range sources {
			texts = append(texts, s.text)
		}
		err := d.Import(ctx, texts...)
		if failure, ok := errors.AsType[*schema.EditError](err); ok {
			err = errors.New(failure.In(sources[failure.Edit].path))
		}
		return nil, err
	}
	tables = slices.Clone(tables)
	read := map[string]string{}
	for _, s := range sources {
		t, err := tableFor(tables, s.path)
		if err != nil {
			return nil, err
		}
		if other, twice := read[t.Name]; twice {
			return nil, fmt.Errorf("%s and %s are both for the table %s", other, s.path, t.Name)
		}
		sheet, skipped, err := readSheet(t, s.text)
		if err == nil && !im.Delete && len(sources) < len(tables) {
			err = keepsEveryRow(t, sheet)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.path, err)
		}
		for _, heading := range skipped {
			warnings = append(warnings, faultAt(t.Name, "", "", "there is no column %.60q, so that of %s was skipped", heading, s.path))
		}
		read[t.Name], tables[slices.Index(tables, t)] = s.path, sheet
	}
	return warnings, d.Replace(ctx, tables)
}

// keepsEveryRow stops a filtered or cut-off sheet from deleting rows unasked.
func keepsEveryRow(was, sheet *schema.Table) error {
	kept := sheet.ByName()
	missing := slices.DeleteFunc(slices.Clone(was.Rows), func(row schema.Row) bool { return kept[was.RowName(row)] != nil })
	if len(missing) > 0 {
		return fmt.Errorf("it lacks %d of the rows in %s, starting with row %s; add --delete to remove them", len(missing), was.Name, was.RowName(missing[0]))
	}
	return nil
}

// tableFor finds the table in a file's name, to which a spreadsheet may have added words.
func tableFor(tables schema.Tables, path string) (found *schema.Table, err error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	var known []string
	for _, t := range tables {
		known = append(known, t.Name)
		if strings.Contains("_"+identifierOf(name)+"_", "_"+t.Name+"_") && (found == nil || len(t.Name) > len(found.Name)) {
			found = t
		}
	}
	if found == nil {
		return nil, fmt.Errorf("%s: a CSV file is named after its table, and there is no table %q%s", path, name, schema.DidYouMean(name, known))
	}
	return found, nil
}

func readSources(paths []string) (sources []source, err error) {
	room := int64(MaxImportBytes)
	for _, path := range paths {
		files, err := filesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			text, err := readText(file, room)
			if err != nil {
				return nil, err
			}
			sources, room = append(sources, source{file, text}), room-int64(len(text))
			if sources[0].isCSV() != sources[len(sources)-1].isCSV() {
				return nil, errors.New("import SQL files or CSV files, but not both at once")
			}
		}
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("there is no CSV file in %s", strings.Join(paths, ", "))
	}
	return sources, nil
}

// filesAt lists a folder's CSV files, less the hidden and lock files that other programs leave there.
func filesAt(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		if !slices.Contains([]string{".sql", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(path))) && err == nil {
			err = fmt.Errorf("%s: the name must end in .sql or .csv; save a workbook as CSV first", path)
		}
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".csv") && name[0] != '.' && name[0] != '~' {
			files = append(files, filepath.Join(path, name))
		}
	}
	return files, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readText(path string, room int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return decode(path, file, room)
}

func decode(path string, file io.Reader, room int64) (string, error) {
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, decoder), room+1))
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8) || slices.Contains(text, 0):
		return "", fmt.Errorf("%s is not UTF-8 text; save it as UTF-8 (in Excel, \"CSV UTF-8\")", path)
	case int64(len(text)) > room:
		return "", fmt.Errorf("%s: an import may have %d MiB at most", path, MaxImportBytes>>20)
	case err == nil && strings.TrimSpace(string(text)) == "":
		return "", fmt.Errorf("%s is empty", path)
	}
	return lineEnds.Replace(string(text)), err
}
