package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/schema"
)

// The test's own map and pieces.
const (
	star, drift, planet, orbit = 51, 5101, 511, 5111
	// town holds two units of each side.
	town, wilds = 5113, 5114

	militia, fleet, squad, hero, pistol = 201, 202, 203, 1, 60
)

var catalog = &schema.Catalog{
	Stars:    []schema.Star{{ID: star, Province: 5, Drift: drift, Drift2: 5102}},
	Planets:  []schema.Planet{{ID: planet, Orbit: orbit, Interception: 5112}},
	Environs: []schema.Environ{{ID: town, Size: 2}, {ID: wilds, Size: 6}},
	PieceTypes: []schema.PieceType{
		{ID: hero, Kind: "character"}, {ID: pistol, Kind: "weapon"}, {ID: militia, Kind: "military"},
		{ID: fleet, Kind: "military", Mobile: true}, {ID: squad, Kind: "military", Mobile: true, Suicide: true},
	},
	Statuses: []schema.Term{{ID: 1, Key: "active"}, {ID: 5, Key: "waiting"}},
	Stages:   []schema.Stage{{Key: "movement"}, {Key: "game_over"}},
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openStore(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	must(t, s.Pin(catalog.Hash(), catalog))
	return s
}

func newStore(t *testing.T) *Store { return openStore(t, filepath.Join(t.TempDir(), "games.db")) }

func troop(slot int, kind cards.TypeID, at cards.LocationID) dm.Piece {
	return dm.Piece{ID: dm.PieceID(1024 + slot), Type: kind, Kind: cards.Military, Side: cards.Imperial, Status: cards.Active, At: at}
}

// opening fills the town: slots 0 and 1. Slot 2 is militia and 3 a fleet in the wilds, 4 a hero, 5 his pistol.
func opening() *dm.Delta {
	return &dm.Delta{
		Header: dm.Header{Turn: 1, Half: 1, Side: cards.Rebel, Stage: cards.Movement, Salt: 7, Site: dm.Site{Place: town, Families: 1 << 63}},
		Random: []byte("generator"),
		Pieces: []dm.Piece{
			troop(0, militia, town), troop(1, militia, town), troop(2, militia, wilds), troop(3, fleet, wilds),
			{ID: 1028, Type: hero, Kind: cards.Character, Side: cards.Rebel, Status: cards.Active, At: town, Damage: 2, Flags: dm.Taken, Party: 1},
			{ID: 1029, Type: pistol, Kind: cards.Weapon, Side: cards.Rebel, Status: cards.Active, Holder: 1028},
		},
		Planets:  []dm.Planet{{ID: planet, Loyalty: cards.Unrest, Rule: cards.Rebellion, PDBLevel: 2, PDBUp: true, Coups: 2, Secret: 3, RuledOut: true}},
		Cards:    &[]dm.Card{{Pile: dm.ActionsDrawn, ID: 70}, {Pile: dm.AssignmentDeck, ID: 131}},
		Missions: &[]dm.Mission{{Type: 4, Party: 1, Progress: dm.Failed, Target: 1028, Letters: 1, Matches: 2, Opening: -2, Searched: true}},
		Lasting:  &[]dm.Lasting{{Bearer: 1, Clause: 2, Self: 1028, Piece: 1029, Party: 3, Place: town, Until: cards.UntilGame, Starts: 4, Ends: 5, Late: true}},
		Counters: &[]dm.Counter{{Name: 1, Value: -3}},
		Frames:   []dm.FrameRow{{Kind: "stage", Data: json.RawMessage(`{}`)}, {Kind: "move", Data: json.RawMessage(`{"n":1}`)}},
	}
}

func create(t *testing.T, s *Store, id string) *Head {
	t.Helper()
	h := &Head{ID: id, Setup: Setup{Ruleset: catalog.Hash(), Scenario: "test", Seed: dm.SeedOf(1)}}
	h.Seats[cards.Rebel] = Seat{Side: cards.Rebel, TokenHash: make([]byte, 32)}
	h.Seats[cards.Imperial] = Seat{Side: cards.Imperial, Bot: "random"}
	c := h.Next(Create, cards.Nobody, 1)
	h.Move(c, opening(), cards.Rebel, nil, 0)
	must(t, s.Commit(c))
	h.Advance(c)
	return h
}

// step makes the change in which the Rebel alters some pieces.
func step(h *Head, pieces ...dm.Piece) *Change {
	c := h.Next(Act, cards.Rebel, 2)
	c.Action = json.RawMessage(`{"type":"move"}`)
	h.Move(c, &dm.Delta{Header: h.Header, Pieces: pieces, Kept: 2}, cards.Rebel, nil, 0)
	return c
}

func TestRowsSurviveReopening(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s := openStore(t, path)
	want := create(t, s, "g")
	must(t, s.Close())

	s = openStore(t, path)
	head, err := s.Head(t.Context(), "g")
	must(t, err)
	rows, _, err := s.Position(t.Context(), head)
	must(t, err)
	if !reflect.DeepEqual(head, want) || !reflect.DeepEqual(rows, opening()) {
		t.Errorf("loaded %+v\n%+v\nwant %+v\n%+v", head, rows, want, opening())
	}
	if _, err := s.Head(t.Context(), "other"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a game that is not there: %v", err)
	}
}

func TestSecondStoreIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	openStore(t, path)
	if _, err := Open(t.Context(), path); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v, want ErrInUse", err)
	}
}

func TestChangeNeedsTheVersionBefore(t *testing.T) {
	s := newStore(t)
	h := create(t, s, "g")
	first, ahead := step(h), step(h)
	ahead.Version++
	if err := s.Commit(ahead); !errors.Is(err, ErrRefused) {
		t.Errorf("a gap: %v", err)
	}
	must(t, s.Commit(first))
	if err := s.Commit(first); !errors.Is(err, ErrRefused) {
		t.Errorf("a repeat: %v", err)
	}
}

func TestRefusedChangeFailsAlone(t *testing.T) {
	s := newStore(t)
	heads := make([]*Head, 20)
	for i := range heads {
		heads[i] = create(t, s, fmt.Sprint("g", i))
	}
	var commits sync.WaitGroup
	for i, h := range heads {
		// Odd games overstack the town, which only their last statement finds.
		bad, to := i%2 == 1, cards.LocationID(orbit)
		if bad {
			to = town
		}
		commits.Go(func() {
			err := s.Commit(step(h, troop(3, fleet, to)))
			rows, _, readErr := s.Position(t.Context(), h)
			if readErr != nil || errors.Is(err, ErrRefused) != bad || (rows.Pieces[3].At == wilds) != bad {
				t.Errorf("game %d: commit %v, read %v, rows %+v", i, err, readErr, rows)
			}
		})
	}
	commits.Wait()
}

func TestFullDiskFailsAndHeals(t *testing.T) {
	s := newStore(t)
	c := step(create(t, s, "g"), troop(3, fleet, orbit))
	c.Updates[cards.Rebel] = strings.Repeat("x", 100000)
	must(t, s.writer.commit(func(s *session) { s.exec(`PRAGMA max_page_count = 1`) }))
	if err := s.Commit(c); err == nil || errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), "full") {
		t.Fatalf("got %v, want a full disk", err)
	}
	must(t, s.writer.commit(func(s *session) { s.exec(`PRAGMA max_page_count = 1000000`) }))
	must(t, s.Commit(c))
}

func TestUpdatesAreFoundAmongOtherViewers(t *testing.T) {
	s := newStore(t)
	h := create(t, s, "g")
	var want []string
	for i := range 60 {
		c := step(h)
		if i%7 == 0 || i > 55 {
			c.Seq[cards.Imperial]++
			c.Updates[cards.Imperial] = fmt.Sprint(i)
			want = append(want, fmt.Sprint(i))
		}
		must(t, s.Commit(c))
		h.Advance(c)
	}
	for since := range len(want) + 1 {
		entries, err := s.Updates(t.Context(), "g", cards.Imperial, since, 1000)
		must(t, err)
		var got []string
		for _, e := range entries {
			got = append(got, string(e.Update))
		}
		if !slices.Equal(got, want[since:]) {
			t.Errorf("since %d: got %v, want %v", since, got, want[since:])
		}
	}
}

func TestBotTurnsAreListed(t *testing.T) {
	s := newStore(t)
	create(t, s, "person")
	h := create(t, s, "bot")
	c := step(h)
	h.Move(c, c.Rows, cards.Imperial, nil, 0)
	must(t, s.Commit(c))
	if got, err := s.BotTurns(t.Context()); err != nil || !slices.Equal(got, []string{"bot"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestEachChangeOfAGameInOneBatchIsChecked(t *testing.T) {
	s := newStore(t)
	h := create(t, s, "g")
	overstack := step(h, troop(3, fleet, town))
	h.Advance(overstack)
	err := s.writer.commit(func(*session) { s.writer.write(job{change: overstack}, job{change: step(h, troop(3, fleet, wilds))}) })
	if !errors.Is(err, ErrRefused) {
		t.Errorf("an overstacking that the next change mends gave %v", err)
	}
}
