package main

import (
	"bytes"
	"context"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/schema"
)

// firstOptions takes the first option of every decision, and confirms whatever asks.
type firstOptions struct{}

func (firstOptions) Read(p []byte) (int, error) { return copy(p, "1\ny\n"), nil }

func playTyping(t *testing.T, typed string, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	env := &Env{strings.NewReader(typed), &out, &out}
	if typed == "" {
		env.Stdin = firstOptions{}
	}
	if code := Run(t.Context(), append([]string{"play"}, args...), env); code != 0 {
		t.Errorf("exit code %d:\n%s", code, out.String())
	}
	return out.String()
}

func wantPrinted(t *testing.T, output string, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !strings.Contains(output, text) {
			t.Errorf("%q is missing from:\n%s", text, output)
		}
	}
}

func TestPlayFinishesEveryScenarioLocally(t *testing.T) {
	for _, scenario := range []string{"egrix", "varu", "backdoor", "orlog", "campaign"} {
		wantPrinted(t, playTyping(t, "", "--scenario", scenario, "--opponent", "random", "--seed", "1"), "The game is over")
	}
}

func TestPlayAnswersCommands(t *testing.T) {
	output := playTyping(t, "99\nLOOK sontag\nrule 16.12\nrule 0.1\nboard angoff\nundo\nresign\nn\nresign\ny\n", "--opponent", "random", "--seed", "1")
	wantPrinted(t, output,
		"Type a number from 1 to 4.", // Egrix has four environs to land in.
		"Doctor Sontag, rebel character (combat 2, endurance 2, intelligence 4, leadership 1, diplomacy 3)",
		"16.12  A player's starting characters", `There is no Case "0.1"`,
		"Angoff (Egrix): neutral, imperial control; defence base level 2 Up",
		"face-down unit", "nothing to undo", "The imperial side wins: the Rebel player resigned.")
	if strings.Contains(output, "placed Patrol") {
		t.Errorf("the Rebel was shown a face-down unit:\n%s", output)
	}
}

func TestPlayGivesAHintAndFollowsItOnlyIfAsked(t *testing.T) {
	const landed = "came down from space"
	for answer, followed := range map[string]bool{"n": false, "y": true} {
		output := playTyping(t, "hint\n"+answer+"\nquit\n", "--seed", "1")
		if wantPrinted(t, output, "> Land in ", "Do that?"); strings.Contains(output, landed) != followed {
			t.Errorf("after answering %s:\n%s", answer, output)
		}
	}
}

func TestPlayKeepsControlCharactersOffTheTerminal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.db")
	db, err := schema.OpenRules(t.Context(), path)
	if err == nil {
		_, err = db.ExecContext(t.Context(), "UPDATE planets SET name = 'An' || char(27) || '[2Jgoff' WHERE id = 222")
	}
	if err != nil || db.Close() != nil {
		t.Fatal(err)
	}
	output := playTyping(t, "quit\n", "--rules", path, "--opponent", "random")
	if wantPrinted(t, output, "An[2Jgoff", "You left the game."); strings.Contains(output, "\x1b") {
		t.Error("an escape character reached the terminal")
	}
}

func TestTwoTerminalsPlayOnAServer(t *testing.T) {
	s, err := server.Start(context.WithoutCancel(t.Context()), server.Config{Dir: t.TempDir(), TestMode: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	created := playTyping(t, "quit\n", "--server", s.URL, "--side", "imperial", "--opponent", "human", "--seed", "1")
	seats := regexp.MustCompile(`--game "(\w+)" (--\w+) "(.+)"`).FindAllStringSubmatch(created, -1)
	if len(seats) != 2 {
		t.Fatalf("no token and invite in:\n%s", created)
	}
	var players sync.WaitGroup
	for _, seat := range seats {
		players.Go(func() {
			wantPrinted(t, playTyping(t, "", "--server", s.URL, "--game", seat[1], seat[2]+"="+seat[3]), "came down from space", "The game is over")
		})
	}
	players.Wait()
}
