package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/host"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixture is a lobby and a host on a bus, with a clock that moves only when told to.
type fixture struct {
	testing.TB
	lobby  *Lobby
	caller *cm.Caller
	now    atomic.Int64
}

func start(t testing.TB, c Config) *fixture {
	t.Helper()
	f := &fixture{TB: t}
	f.now.Store(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli())
	c.Dir, c.Log, c.now = t.TempDir(), slog.New(slog.DiscardHandler), func() time.Time { return time.UnixMilli(f.now.Load()) }
	bus, err := cm.Open(c.Log)
	must(t, err)
	t.Cleanup(bus.Close)
	f.caller, err = bus.Caller()
	must(t, err)
	t.Cleanup(f.caller.Close)
	games, err := host.Start(t.Context(), bus, host.Config{Dir: c.Dir, Log: c.Log, TestMode: c.TestMode})
	must(t, err)
	t.Cleanup(func() { must(t, games.Close()) })
	f.lobby, err = Start(t.Context(), bus, c)
	must(t, err)
	t.Cleanup(func() { must(t, f.lobby.Close()) })
	return f
}

func (f *fixture) wait(d time.Duration) { f.now.Add(d.Milliseconds()) }

// user makes requests. One with no token is the server itself.
type user struct {
	*fixture
	name, token, game string
}

func (f *fixture) register(name string) user {
	return user{fixture: f, name: name, token: ask[wire.SignedIn](user{fixture: f}, wire.OpRegister, wire.Credentials{Name: name, Password: "correct horse"}).Token}
}

func (u user) call(op wire.Op, body any) wire.Reply {
	r := wire.Request{Op: op, Game: u.game, Token: u.token, Body: wire.Encode(body)}
	if u.token == "" {
		r.As = wire.Server
	}
	return u.caller.Call(u.Context(), r)
}

func ask[Reply any](u user, op wire.Op, body any) (reply Reply) {
	u.Helper()
	must(u, u.call(op, body).Into(&reply))
	return reply
}

func (u user) do(op wire.Op, body any) {
	u.Helper()
	ask[wire.Empty](u, op, body)
}

// code is "" for a request that succeeds.
func (u user) code(op wire.Op, body any) wire.Code {
	if problem, ok := errors.AsType[*wire.Problem](u.call(op, body).Into(&wire.Empty{})); ok {
		return problem.Code
	}
	return ""
}

func (u user) seek(quick bool, side string, scenarios ...string) {
	u.do(wire.OpSeek, wire.SeekRequest{Wishes: wire.Wishes{Scenarios: scenarios, Side: side}, Quick: quick})
}

func (u user) challenge(other user) int64 {
	return ask[wire.Pool](u, wire.OpChallenge, wire.NameRequest{Name: other.name}).Outgoing.ID
}

func (u user) pool() wire.Pool { return ask[wire.Pool](u, wire.OpPool, nil) }

func (u user) matches() []wire.Match {
	return ask[wire.Matches](u, wire.OpMatches, wire.MatchFilter{Name: u.name}).Matches
}

// act takes the first complete action on offer.
func (u user) act() {
	game := ask[wire.Game](u, wire.OpGet, nil)
	options := game.Decision.Options
	for !options[0].Complete {
		options = ask[wire.Options](u, wire.OpOptions, wire.OptionsRequest{Draft: options[0].Action}).Options
	}
	u.do(wire.OpAct, wire.ActRequest{Seq: game.Seq, CheckRequest: wire.CheckRequest{Action: options[0].Action}})
}

// pair starts a game in which the second, as the Imperial side, must decide (16.11).
func pair(first, second user) (rebel, imperial user) {
	first.seek(false, "rebel", "egrix")
	second.seek(false, "any", "egrix")
	first.game = ask[wire.Pool](second, wire.OpAnswer, wire.AnswerRequest{Challenge: first.challenge(second), Accept: true}).Game
	second.game = first.game
	return first, second
}

func (f *fixture) eventually(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatal("it never came about that " + what)
		}
	}
}

// inside reads on the lobby's own goroutine.
func inside[Found any](l *Lobby, read func(*turn) Found) Found {
	found, err := look(&errand{Lobby: l}, func(t *turn) (Found, error) { return read(t), nil })
	if err != nil {
		panic(err)
	}
	return found
}

// settle waits until a whole round of upkeep, and the commands that it gave, have been applied.
func (f *fixture) settle() {
	beats := func() int { return inside(f.lobby, func(t *turn) int { return t.lobby.beats }) }
	from := beats()
	f.eventually("a second passed", func() bool { return beats() > from+beatsPerSecond })
}

func TestEveryRequestHasAHandler(t *testing.T) {
	for _, route := range wire.Routes {
		if handled := handlers[route.Op] != nil || errands[route.Op] != nil; handled != (route.Op.Access() != wire.NotLobby) {
			t.Errorf("%s: handled is %t", route.Op, handled)
		}
	}
}

func dump(t *turn) (text string) {
	for _, table := range all[string](t, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'goose%'`) {
		columns := value[string](t, `SELECT group_concat('quote(' || name || ')', ' || '' '' || ') FROM pragma_table_info(?)`, table)
		text += fmt.Sprintln(table, strings.Join(all[string](t, `SELECT `+columns+` FROM `+table+` ORDER BY 1`), "\n"))
	}
	return text
}

func TestTheSameCommandsGiveTheSameRows(t *testing.T) {
	t.Parallel()
	var log []json.RawMessage
	f := start(t, Config{TestMode: true, committed: func(c Command) { log = append(log, wire.Encode(c)) }})
	ann, bo := pair(f.register("Ann"), f.register("Bo"))
	ann.do(wire.OpSay, wire.SayRequest{Channel: "lobby", Text: "Hello"})
	ann.do(wire.OpHostRoom, wire.HostRequest{Scenario: "varu"})
	ann.do(wire.OpGroupChat, wire.GroupRequest{Title: "Alone"})
	bo.do(wire.OpAct, wire.ActRequest{Seq: 1, CheckRequest: wire.CheckRequest{Action: engine.Action{Type: gm.Resign}}})
	f.eventually("the game was rated", func() bool { return ann.matches()[0].EndedAt != 0 })
	ann.seek(true, "any", "egrix", "varu", "orlog")
	bo.seek(true, "any", "egrix", "varu", "orlog")
	f.wait(30 * time.Second)
	f.eventually("they were matched", func() bool { return len(ann.matches()) == 2 })
	var commands []json.RawMessage
	want := inside(f.lobby, func(t *turn) string {
		commands = log
		return dump(t)
	})
	if text := string(wire.Encode(commands)); strings.Contains(text, "correct horse") || strings.Contains(text, ann.token) {
		t.Error("a command holds a password or a token")
	}

	// The copy has another time, and no hosts.
	bus, err := cm.Open(f.lobby.Log)
	must(t, err)
	defer bus.Close()
	copied, err := Start(t.Context(), bus, Config{Dir: t.TempDir(), Log: f.lobby.Log, TestMode: true, now: func() time.Time { return time.UnixMilli(0) }})
	must(t, err)
	defer func() { must(t, copied.Close()) }()
	for _, text := range commands {
		j := &job{answer: func(wire.Reply) {}}
		must(t, json.Unmarshal(text, &j.Command))
		copied.submit(j)
	}
	if got := inside(copied, dump); got != want {
		t.Errorf("the copy has\n%s\nand the original\n%s", got, want)
	}
}

func TestWhatExpires(t *testing.T) {
	t.Parallel()
	f := start(t, Config{TestMode: true})
	ann, bo, cy := f.register("Ann"), f.register("Bo"), f.register("Cy")
	room := wire.RoomRequest{Room: ask[wire.Room](ann, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix"}).ID}
	ann.seek(false, "any", "egrix")
	bo.seek(false, "any", "egrix")
	cy.do(wire.OpSeek, wire.SeekRequest{Wishes: wire.Wishes{Scenarios: []string{"egrix"}, Pace: wire.Pace{Mode: wire.Daily, Days: 1}}})
	ann.challenge(bo)
	f.wait(challengeLife)
	f.eventually("the challenge expired", func() bool { return ann.pool().Outgoing == nil })
	if got := len(ann.pool().Opponents); got != 2 {
		t.Errorf("the challenger came back to %d opponents", got)
	}
	f.wait(absence)
	f.eventually("only the seeker of a slow game stayed", func() bool {
		opponents := ann.pool().Opponents
		return len(opponents) == 1 && opponents[0].Name == "Cy"
	})

	user{fixture: f}.do(wire.OpBan, wire.Sanction{Name: "Bo", Seconds: 60})
	if f.wait(time.Minute - time.Millisecond); bo.code(wire.OpMe, nil) != wire.Banned {
		t.Error("the ban ended early")
	}
	f.wait(time.Millisecond)
	bo.do(wire.OpMe, nil)
	f.wait(roomLife)
	f.eventually("the room closed", func() bool { return ann.code(wire.OpRoom, room) == wire.NotFound })
	if f.wait(sessionLife - roomLife); ann.code(wire.OpMe, nil) != wire.Unauthorized {
		t.Error("the token outlived its 90 days")
	}
}

func TestQuickMatchWidensWithWaiting(t *testing.T) {
	t.Parallel()
	f := start(t, Config{TestMode: true})
	ann, bo, cy, di := f.register("Ann"), f.register("Bo"), f.register("Cy"), f.register("Di")
	ann.seek(true, "rebel", "egrix")
	cy.seek(true, "any", "varu")
	di.seek(false, "any", "egrix")
	f.wait(time.Second)
	bo.seek(true, "rebel", "egrix", "orlog")
	// Wanting the same side puts them 150 apart, which takes five seconds.
	f.wait(4 * time.Second)
	if f.settle(); len(ann.matches()) > 0 {
		t.Fatal("they were matched too soon")
	}
	f.wait(time.Second)
	f.eventually("they were matched", func() bool { return len(bo.matches()) == 1 })
	if ann.game = bo.matches()[0].Game; ask[wire.Summary](ann, wire.OpSummary, nil).Seat != rebel {
		t.Error("the one who waited longer did not get her side")
	}
	f.wait(absence - 10*time.Second)
	if f.settle(); len(cy.matches())+len(di.matches()) > 0 {
		t.Error("someone was matched against their wishes")
	}
}

func TestFloodsOfChatAreRefused(t *testing.T) {
	t.Parallel()
	f := start(t, Config{})
	ann, hello := f.register("Ann"), wire.SayRequest{Channel: "lobby", Text: "Hello"}
	for range floodMessages {
		ann.do(wire.OpSay, hello)
	}
	if code := ann.code(wire.OpSay, hello); code != wire.TooManyRequests {
		t.Errorf("got %q", code)
	}
	f.wait(floodWindow)
	ann.do(wire.OpSay, hello)
}
