package lobby

import (
	"fmt"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestWrongPasswordsSlowOnlyWhoeverGaveThem(t *testing.T) {
	t.Parallel()
	f := start(t, Config{})
	const right, wrong = "correct horse", "not this one"
	// A stored hash names its own cost, so a cheap one makes the guesses cheap.
	hash := f.lobby.passwords.encode(right, []byte("salt"), testCost)
	inside(f.lobby, func(t *turn) bool {
		_, err := t.addAccount(&proof{Name: "Ann", Password: hash})
		return err == nil
	})
	login := func(address, password string, want int) user {
		t.Helper()
		reply := f.caller.Call(t.Context(), wire.Request{Op: wire.OpLogin, As: address, Body: wire.Encode(wire.Credentials{Name: "ANN", Password: password})})
		if reply.Status != want {
			t.Fatalf("from %s: got %d %s, want %d", address, reply.Status, reply.Body, want)
		}
		var in wire.SignedIn
		_ = reply.Into(&in) // A refusal leaves no token.
		return user{fixture: f, token: in.Token}
	}
	for range guessBurst {
		login("stranger", wrong, 401)
	}
	login("stranger", right, 429)
	laptop, phone := login("home", right, 200), login("home", right, 200)
	f.wait(guessPause)
	login("stranger", wrong, 401)
	login("stranger", wrong, 429)

	// Whoever holds a token is slowed too, and a new name does not start the count again.
	for range guessBurst {
		if code := phone.code(wire.OpDeleteMe, wire.PasswordRequest{Password: wrong}); code != wire.BadCredentials {
			t.Fatalf("got %q", code)
		}
	}
	phone.do(wire.OpRename, wire.NameRequest{Name: "Annika"})
	if code := phone.code(wire.OpChangePassword, wire.PasswordChange{Password: right, NewPassword: wrong}); code != wire.TooManyRequests {
		t.Errorf("got %q", code)
	}
	phone.do(wire.OpRename, wire.NameRequest{Name: "Ann"})
	laptop.do(wire.OpDeleteMe, wire.PasswordRequest{Password: right})
}

func TestManyAddressesGainFewGuessesAndLockNobodyOut(t *testing.T) {
	const addresses, rounds = 100, 12
	var guesses throttle
	now, allowed := time.Unix(1e9, 0), 0
	for range rounds {
		for i := range addresses {
			for guesses.take(guesser{address: fmt.Sprint(i), name: "ann"}, now) == 0 {
				allowed++
			}
		}
		for _, owner := range []guesser{{address: "home", name: "ann"}, {session: "phone"}} {
			if wait := guesses.take(owner, now); wait > 0 {
				t.Fatalf("%+v has to wait %v", owner, wait)
			}
			guesses.forgive(owner)
		}
		now = now.Add(guessBurst * guessPause)
	}
	// Each round is long enough for an address's whole allowance to come back.
	if most := rounds * (addresses + siegeAddresses*guessBurst); allowed > most || allowed < rounds*addresses {
		t.Errorf("%d guesses were allowed, and %d is the most", allowed, most)
	}
	guesses.take(guesser{address: "home", name: "bo"}, now.Add(time.Hour))
	if len(guesses.guessers) != 1 || len(guesses.names) != 1 {
		t.Errorf("%d guessers and %d names are remembered an hour later", len(guesses.guessers), len(guesses.names))
	}
}
