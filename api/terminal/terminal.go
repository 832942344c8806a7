// Package terminal plays a game in a text terminal. Like the browser client it
// holds no rules: it prints views and events, and walks options.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

// Table is one seat at a game, in this process or on a server.
type Table interface {
	Catalog() *schema.Catalog
	// Wait passes on each event that the seat has not seen, until the seat has a
	// decision or the game is over.
	Wait(ctx context.Context, see func(engine.Event)) (*engine.View, *engine.Decision, error)
	Options(ctx context.Context, draft engine.Action) ([]engine.Option, error)
	// Hint returns what the computer would do, and that with its reason in a sentence.
	Hint(ctx context.Context) (engine.Action, string, error)
	// Act returns ErrWouldLose, having done nothing, if careful is set and the action loses at once.
	Act(ctx context.Context, action engine.Action, careful bool) error
}

// ErrWouldLose asks for an action to be confirmed.
var ErrWouldLose = errors.New("that would lose the game at once")

// ErrQuit is returned by Play if the player leaves before the end.
var ErrQuit = errors.New("the game was left unfinished")

const help = `Type the number of an option, or:
  back         start this decision again
  board        show the planets and pieces; "board NAME" shows one planet, star or province
  goal         show what each side needs to win
  hint         ask what the computer would do, and why
  look NAME    show any card, unit, creature, planet secret or atrocity
  rule CASE    show a rule, such as "rule 13.2"
  undo, resign, help, quit`

type session struct {
	*screen
	table Table
	lines <-chan string
	view  *engine.View
}

// Play runs a game to its end.
func Play(ctx context.Context, table Table, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &session{screen: newScreen(out, table.Catalog()), table: table, lines: readLines(ctx, in)}
	for shownTurn := ""; ; {
		view, decision, err := table.Wait(ctx, s.event)
		if err != nil {
			return err
		}
		if s.view = view; shownTurn == "" {
			s.goals(view)
			s.say("%s", help)
		}
		if turn := fmt.Sprint(view.Turn, view.PlayerTurn, view.Phasing, view.Result); turn != shownTurn {
			shownTurn = turn
			s.board(view, "")
		}
		if view.Result != nil {
			s.say("\nThe game is over. The %s side wins: %s Rebel points: %d.", view.Result.Winner, view.Result.Reason, view.Result.RebelPoints)
			return nil
		}
		if err := s.decide(ctx, decision); err != nil {
			return err
		}
	}
}

// readLines lets a prompt be interrupted, which a blocked Read cannot be.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- strings.TrimSpace(scanner.Text()):
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

func (s *session) ask(ctx context.Context, prompt string) (string, error) {
	s.write(prompt)
	select {
	case line, open := <-s.lines:
		if open {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", ErrQuit
}

func (s *session) confirm(ctx context.Context, question string) (bool, error) {
	answer, err := s.ask(ctx, question+" [y/N] ")
	return strings.HasPrefix(strings.ToLower(answer), "y"), err
}

// decide walks one decision's options, until an action has been sent.
func (s *session) decide(ctx context.Context, decision *engine.Decision) error {
	s.situation(s.view, decision)
	options := decision.Options
	for s.options(options); ; {
		line, err := s.ask(ctx, "> ")
		if err != nil {
			return err
		}
		word, rest, _ := strings.Cut(strings.ToLower(line), " ")
		switch n, notNumber := strconv.Atoi(word); {
		case notNumber == nil && (n < 1 || n > len(options)):
			s.say("Type a number from 1 to %d.", len(options))
		case notNumber == nil && options[n-1].Complete:
			return s.act(ctx, options[n-1].Action)
		case notNumber == nil:
			if options, err = s.table.Options(ctx, options[n-1].Action); err != nil {
				return s.explain(err)
			}
			s.options(options)
		case word == "back":
			return nil
		case word == "hint":
			return s.hint(ctx)
		case word == "undo":
			return s.act(ctx, engine.Action{Type: gm.Undo})
		case word == "resign":
			if sure, err := s.confirm(ctx, "Give up the game?"); err != nil || !sure {
				return err
			}
			return s.act(ctx, engine.Action{Type: gm.Resign})
		case word == "quit":
			return ErrQuit
		default:
			s.lookUp(word, strings.TrimSpace(rest))
		}
	}
}

func (s *session) hint(ctx context.Context) error {
	action, text, err := s.table.Hint(ctx)
	if err != nil {
		return s.explain(err)
	}
	s.say("%s", text)
	if agreed, err := s.confirm(ctx, "Do that?"); err != nil || !agreed {
		return err
	}
	return s.act(ctx, action)
}

func (s *session) lookUp(command, name string) {
	switch command {
	case "board":
		s.board(s.view, name)
	case "goal":
		s.goals(s.view)
	case "look":
		s.describe(name)
	case "rule":
		s.rule(name)
	case "":
	default:
		s.say("%s", help)
	}
}

func (s *session) act(ctx context.Context, action engine.Action) error {
	err := s.table.Act(ctx, action, true)
	if errors.Is(err, ErrWouldLose) {
		if sure, err := s.confirm(ctx, "That loses the game at once. Go ahead?"); err != nil || !sure {
			return err
		}
		err = s.table.Act(ctx, action, false)
	}
	return s.explain(err)
}

// explain prints a refusal, after which play goes on, and returns any other error.
func (s *session) explain(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		s.say("%s", refusal.Error())
		return nil
	}
	return err
}
