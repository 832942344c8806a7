// Package script runs scripts: YAML or JSON files that set up a position, play
// some actions and say what must follow. It also writes finished games as
// scripts. The format is described in docs/scripts.md.
package script

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Script is one script of a file, or one variant of it.
type Script struct {
	File  string
	Line  int
	Title string

	root  *node
	steps []*node
}

// Error is a mismatch, or a mistake in a script.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string {
	where := e.File
	if e.Line > 0 {
		where += ":" + strconv.Itoa(e.Line)
	}
	return printable(where + ": " + e.Message)
}

// catch turns the panic of node.fail into an error. Any other panic is a bug, and goes on.
func catch(file string, err *error) {
	switch p := recover().(type) {
	case nil:
	case *Error:
		p.File, *err = file, p
	default:
		panic(p)
	}
}

// printable keeps a script's text from sending commands to a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

// String names the script and says where it is.
func (s *Script) String() string {
	return printable(strings.TrimSpace(fmt.Sprintf("%s:%d %s", s.File, s.Line, s.Title)))
}

// Files returns the path itself or, for a folder, the YAML and JSON files anywhere under it.
func Files(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") &&
			slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))) {
			files = append(files, filepath.Join(path, name))
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no .yaml, .yml or .json file", path)
	}
	return files, err
}

// Load reads the scripts of a file, or of all the Files in a folder.
func Load(path string) (scripts []*Script, err error) {
	files, err := Files(path)
	if err != nil {
		return nil, err
	}
	for _, name := range files {
		more, err := loadFile(name)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, more...)
	}
	return scripts, nil
}

func loadFile(name string) ([]*Script, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Parse reads the scripts of one file's content. The name is for messages.
func Parse(name string, data []byte) (scripts []*Script, err error) {
	if len(data) > MaxFileBytes {
		return nil, &Error{File: name, Message: fmt.Sprintf("the file is over %d MiB", MaxFileBytes>>20)}
	}
	defer catch(name, &err)
	left := budget(MaxValues)
	for _, document := range readDocuments(data, &left) {
		for _, root := range variants(document, &left) {
			scripts = append(scripts, newScript(name, root))
		}
	}
	if len(scripts) == 0 {
		return nil, &Error{File: name, Message: "the file holds no script"}
	}
	return scripts, nil
}

var scriptKeys = strings.Fields("title scenario seed dice cards picks sql position steps forced engine ruleset changes")

// variants returns the scripts that a document stands for.
func variants(document *node, left *budget) (roots []*node) {
	document.allow(slices.Concat(scriptKeys, []string{"variants"})...)
	if len(document.get("variants").each()) == 0 {
		return []*node{document}
	}
	shared := document.without("variants")
	stepsRun := shared.get("steps") == nil
	for i, variant := range document.get("variants").each() {
		left.spend(variant, shared.size())
		variant.allow(slices.Concat(scriptKeys, []string{"then"})...)
		title := "variant " + strconv.Itoa(i+1)
		if own := variant.get("title"); own != nil {
			title = own.str()
		}
		if common := shared.get("title"); common != nil {
			title = common.str() + ": " + title
		}
		root := overlay(shared, variant).without("title")
		root.pairs = append(root.pairs, pair{variant.with("title"), variant.with(title)})
		roots, stepsRun = append(roots, root), stepsRun || variant.get("steps") == nil
	}
	if !stepsRun {
		shared.get("steps").fail("these steps never run, since every variant replaces them; a variant's `then` adds to them")
	}
	return roots
}

func newScript(file string, root *node) *Script {
	s := &Script{File: file, Line: root.line, root: root, steps: slices.Concat(root.get("steps").each(), root.get("then").each())}
	if title := root.get("title"); title != nil {
		s.Title = title.str()
	}
	if root.get("scenario") == nil {
		root.fail("the script names no scenario")
	}
	for _, step := range s.steps {
		checkStep(step)
	}
	if !slices.ContainsFunc(s.steps, asserts) {
		root.fail("the script expects nothing: give a step `expect` or `refused`")
	}
	return s
}

func asserts(step *node) bool { return step.get("expect") != nil || step.get("refused") != nil }

func checkStep(step *node) {
	step.allow("do", "by", "refused", "until", "adjudicate", "hold", "expect", "cases", "covers")
	deeds := len(step.pairs) - len(step.without("do", "until", "adjudicate").pairs)
	switch expect := step.get("expect"); {
	case deeds > 1:
		step.fail("a step has only one of `do`, `until` and `adjudicate`")
	case step.get("do") == nil && (step.get("by") != nil || step.get("refused") != nil):
		step.fail("`by` and `refused` need a `do` on the same step")
	case deeds == 0 && expect == nil:
		step.fail("the step neither does nor expects anything")
	case expect != nil && len(expect.entries()) == 0:
		expect.fail("`expect` is empty")
	case !asserts(step) && (step.get("cases") != nil || step.get("covers") != nil):
		step.fail("`cases` and `covers` need an `expect` or `refused` on the same step")
	}
	for _, cited := range citations(step) {
		cited.str()
	}
}

func citations(step *node) []*node {
	if refused := step.get("refused"); refused != nil {
		return append(slices.Clone(step.get("cases").each()), refusedCase(refused))
	}
	return step.get("cases").each()
}

func refusedCase(refused *node) *node {
	if refused.shape != mapping {
		return refused
	}
	if refused.allow("case", "code", "text"); refused.get("case") == nil {
		refused.fail("`refused` needs a `case`")
	}
	return refused.get("case")
}

// Cases lists the rulebook Cases that the script's assertions cite, each once.
func (s *Script) Cases() (cases []string) {
	for _, step := range s.steps {
		for _, cited := range citations(step) {
			cases = append(cases, cited.str())
		}
	}
	slices.Sort(cases)
	return slices.Compact(cases)
}
