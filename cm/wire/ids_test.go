package wire_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestGameIDsSpreadOverTheShardsAndAscendWithinEach(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		byShard := map[byte][]string{}
		for range 2 * time.Hour / time.Second {
			id := wire.NewGameID()
			if twin := wire.NewGameID(); !wire.IsGameID(id) || id == twin {
				t.Fatalf("two ids of one moment are %q and %q", id, twin)
			}
			byShard[id[0]] = append(byShard[id[0]], id)
			time.Sleep(time.Second)
		}
		for _, digit := range []byte(wire.GameIDDigits) {
			if ids := byShard[digit]; len(ids) == 0 || !slices.IsSorted(ids) {
				t.Errorf("the ids that begin with %c are %v", digit, ids)
			}
		}
	})
}
