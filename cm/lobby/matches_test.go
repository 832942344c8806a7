package lobby

import (
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestARequestThatOvertakesTheOpeningFindsItsGame(t *testing.T) {
	f := start(t, Config{TestMode: true})
	ann, ben := f.register("Ann"), f.register("Ben")
	ann.seek(false, "rebel", "egrix")
	ben.seek(false, "imperial", "egrix")
	ben.do(wire.OpAnswer, wire.AnswerRequest{Challenge: ann.challenge(ben), Accept: true})

	ann.game = wire.NewGameID()
	if code := ann.code(wire.OpGet, nil); code != wire.NotFound {
		t.Fatalf("a game with no match: %q", code)
	}
	// No host has heard of this copy, and the lobby's clock stands, so it will not ask again by itself.
	inside(f.lobby, func(t *turn) bool {
		return t.exec(`INSERT INTO matches (game_id, origin, scenario, ruleset, pace, public, rated, started_at)
			SELECT ?, origin, scenario, ruleset, pace, public, rated, started_at FROM matches`, ann.game)
	})
	if game := ask[wire.Summary](ann, wire.OpSummary, nil); game.ID != ann.game || game.Scenario != "egrix" {
		t.Errorf("got %+v", game)
	}
}
