//go:build unix

package main

import (
	"bufio"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func readPage(t *testing.T, name string) string {
	t.Helper()
	page, err := fs.ReadFile(repository, name)
	require(t, err)
	return string(page)
}

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)\n```")

func TestTheReadmesCommandsWork(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	settings := append(os.Environ(), "GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "FITG_DATA="+t.TempDir(), "FITG_ADDR=127.0.0.1:0")
	served := false
	for _, block := range shellBlock.FindAllStringSubmatch(readPage(t, "README.md"), -1) {
		for line := range strings.Lines(block[1]) {
			command := exec.CommandContext(t.Context(), "sh", "-c", line)
			command.Dir, command.Env = "../..", settings
			switch {
			case strings.HasPrefix(line, "go test ./..."): // That is what is running.
			case strings.Contains(line, "fitg serve"):
				openServedPage(t, command)
				served = true
			default:
				if printed, err := command.CombinedOutput(); err != nil {
					t.Errorf("%s: %v\n%s", line, err, printed)
				}
			}
		}
	}
	if !served {
		t.Error("the README does not say how to run the server")
	}
}

func openServedPage(t *testing.T, command *exec.Cmd) {
	// go run does not pass a signal on, so Ctrl-C goes to the whole group, as from a terminal.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdout, err := command.StdoutPipe()
	require(t, err)
	require(t, command.Start())
	lines := bufio.NewScanner(stdout)
	defer func() {
		require(t, syscall.Kill(-command.Process.Pid, syscall.SIGINT))
		for lines.Scan() {
			t.Log(lines.Text())
		}
		_ = command.Wait() // The shell reports the signal.
	}()
	lines.Scan()
	_, url, _ := strings.Cut(lines.Text(), "Open ")
	reply, err := http.Get(url)
	require(t, err)
	defer reply.Body.Close()
	if kind := reply.Header.Get("Content-Type"); reply.StatusCode != http.StatusOK || !strings.HasPrefix(kind, "text/html") {
		t.Errorf("the printed address gives %s, %s", reply.Status, kind)
	}
}

func TestThePythonClientPlaysAGame(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs python3")
	}
	server := startProcess(t, t.TempDir())
	printed, err := exec.CommandContext(t.Context(), "python3", "../../docs/examples/client.py", server.url).CombinedOutput()
	if err != nil || !regexp.MustCompile(`\nWinner: (rebel|imperial): `).Match(printed) {
		t.Errorf("%v:\n%s", err, printed)
	}
}

var (
	link        = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w\- ]`)
)

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	pages, _ := fs.Glob(repository, "docs/*.md")
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, match := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(repository, target); err != nil || anchor != "" && !slices.Contains(anchors(readPage(t, target)), anchor) {
				t.Errorf("%s links to %s, which is not there", page, match[1])
			}
		}
	}
}

func anchors(page string) (all []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}
