package server_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestAGameCanBePlayedOnHintsAlone(t *testing.T) {
	s := start(t)
	seats := s.seat("egrix", 5, false)
	for seat, game := s.deciding(seats); game.Decision != nil; seat, game = s.deciding(seats) {
		hint, err := s.Hint(t.Context(), seat)
		must(t, err)
		again, err := s.Hint(t.Context(), seat)
		must(t, err)
		if hint.Seq != game.Seq || !reflect.DeepEqual(hint, again) || !strings.Contains(hint.Text, ": ") {
			t.Fatalf("at update %d the hints were %+v and %+v", game.Seq, hint, again)
		}
		_, err = s.Act(t.Context(), seat, hint.Seq, hint.Action)
		must(t, err)
	}
	if _, err := s.Hint(t.Context(), seats["rebel"]); codeOf(err) != wire.GameOver {
		t.Errorf("a hint after the end gave %v", err)
	}
}

func TestDelegatingPlaysOneSegmentOnce(t *testing.T) {
	s := start(t)
	seats := s.seat("egrix", 5, false)
	seat, before := s.deciding(seats)
	done, err := s.Delegate(t.Context(), seat, before.Seq)
	must(t, err)
	// The Imperial places seven units one by one (16.23).
	if after := s.get(seat); done.Actions < 7 || done.Seq != before.Seq+done.Actions || after.Seq != done.Seq {
		t.Errorf("delegating the set-up at update %d gave %+v, and the game is at %d", before.Seq, done, after.Seq)
	}
	for seat, before = s.deciding(seats); before.View.Stage != "movement"; seat, before = s.deciding(seats) {
		_, err = s.Delegate(t.Context(), seat, before.Seq)
		must(t, err)
	}
	_, err = s.Delegate(t.Context(), seat, before.Seq)
	must(t, err)
	if _, after := s.deciding(seats); after.View.Stage == "movement" || after.View.Phasing != "rebel" || after.View.Turn != 1 {
		t.Errorf("delegating the first movement led to %s's %s of turn %d", after.View.Phasing, after.View.Stage, after.View.Turn)
	}
	seat, before = s.deciding(seats)
	if _, err := s.Delegate(t.Context(), seat, before.Seq-1); codeOf(err) != wire.StaleSeq || s.get(seat).Seq != before.Seq {
		t.Errorf("delegating on an old update gave %v", err)
	}
}

func TestOnlyTheDecidingSeatGetsHelp(t *testing.T) {
	s := start(t)
	seats := s.seat("egrix", 5, true)
	for want, seat := range map[wire.Code]client.Seat{wire.NotYourTurn: seats["rebel"], wire.Unauthorized: {Game: seats["rebel"].Game}} {
		_, hinted := s.Hint(t.Context(), seat)
		if _, delegated := s.Delegate(t.Context(), seat, 1); codeOf(hinted) != want || codeOf(delegated) != want {
			t.Errorf("want %s, but got %v and %v", want, hinted, delegated)
		}
	}
}

func TestTheDefaultOpponentIsSteady(t *testing.T) {
	s := start(t)
	seat, invite, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "imperial"})
	must(t, err)
	if opponent := s.get(seat).Opponent; opponent != "steady" || invite != "" {
		t.Errorf("the opponent is %q, with the invite %q", opponent, invite)
	}
}
