package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

type request struct {
	by   user
	op   wire.Op
	body any
}

// race sends requests at once, in a random order, and returns their codes.
func race(requests ...request) []wire.Code {
	codes := make([]wire.Code, len(requests))
	var racers sync.WaitGroup
	for _, i := range rand.Perm(len(requests)) {
		racers.Go(func() { codes[i] = requests[i].by.code(requests[i].op, requests[i].body) })
	}
	racers.Wait()
	return codes
}

func oneWins(codes []wire.Code) bool {
	return slices.Equal(slices.Sorted(slices.Values(codes)), []wire.Code{"", wire.Conflict})
}

// rounds runs a race many times, each with three new players who are in the pool.
func rounds(t *testing.T, run func(ann, bo, cy user)) {
	t.Parallel()
	f := start(t, Config{TestMode: true})
	for round := range 15 {
		var users [3]user
		for i := range users {
			users[i] = f.register(fmt.Sprint("p", round, "-", i))
			users[i].seek(false, "any", "egrix")
		}
		run(users[0], users[1], users[2])
	}
}

func TestRaceForTheLastSeat(t *testing.T) {
	rounds(t, func(ann, bo, cy user) {
		room := wire.RoomRequest{Room: ask[wire.Room](ann, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix"}).ID}
		codes := race(request{bo, wire.OpJoinRoom, room}, request{cy, wire.OpJoinRoom, room})
		if guest := ask[wire.Room](ann, wire.OpRoom, room).Guest.Name; !oneWins(codes) || (guest == bo.name) != (codes[0] == "") {
			t.Errorf("they got %q, and the seat is %s's", codes, guest)
		}
	})
}

func TestRaceOfCrossedChallenges(t *testing.T) {
	rounds(t, func(ann, bo, _ user) {
		codes := race(request{ann, wire.OpChallenge, wire.NameRequest{Name: bo.name}}, request{bo, wire.OpChallenge, wire.NameRequest{Name: ann.name}})
		for i, u := range []user{ann, bo} {
			if pool := u.pool(); codes[i] != "" || len(u.matches()) != 1 || pool.Seeking != nil || pool.Outgoing != nil || len(pool.Incoming) > 0 {
				t.Errorf("%s got %q, %d matches and %+v", u.name, codes[i], len(u.matches()), pool)
			}
		}
	})
}

func TestRaceOfAcceptanceAgainstLeaving(t *testing.T) {
	rounds(t, func(ann, bo, _ user) {
		accept := wire.AnswerRequest{Challenge: ann.challenge(bo), Accept: true}
		code := race(request{bo, wire.OpAnswer, accept}, request{ann, wire.OpLeavePool, nil})[0]
		got := fmt.Sprintf("%s %s %d %t", code, ask[wire.MyData](ann, wire.OpMyData, nil).Challenges[0].State, len(ann.matches()), bo.pool().Seeking != nil)
		if got != " accepted 1 false" && got != "conflict withdrawn 0 true" {
			t.Errorf("the code, the challenge, the matches and whether the other still seeks: %s", got)
		}
	})
}

// Bo has been challenged by Ann, and has challenged Cy.
func TestRaceOfTwoAcceptancesForOnePlayer(t *testing.T) {
	rounds(t, func(ann, bo, cy user) {
		first, second := ann.challenge(bo), bo.challenge(cy)
		codes := race(
			request{bo, wire.OpAnswer, wire.AnswerRequest{Challenge: first, Accept: true}},
			request{cy, wire.OpAnswer, wire.AnswerRequest{Challenge: second, Accept: true}})
		left := map[bool]user{true: cy, false: ann}[codes[0] == ""].pool()
		if !oneWins(codes) || len(bo.matches()) != 1 || left.Seeking == nil || left.Outgoing != nil || len(left.Incoming) > 0 {
			t.Errorf("they got %q, Bo has %d matches, and the one left over has %+v", codes, len(bo.matches()), left)
		}
	})
}
