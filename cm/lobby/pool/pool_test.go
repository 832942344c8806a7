package pool

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

var scenarios = []string{"egrix", "varu", "backdoor", "orlog", "campaign"}

// anyone draws from all 279 kinds of wish. One in three is a newcomer, rated 1500.
func anyone(dice *rand.Rand, id int64) Seeker {
	s := Seeker{ID: id, Rating: 1500}
	if dice.IntN(3) > 0 {
		s.Rating += int(300 * dice.NormFloat64())
	}
	for i, chosen := 0, 1+dice.IntN(31); i < len(scenarios); i++ {
		if chosen>>i&1 == 1 {
			s.Wishes.Scenarios = append(s.Wishes.Scenarios, scenarios[i])
		}
	}
	s.Wishes.Side = []string{"rebel", "imperial", wire.AnySide}[dice.IntN(3)]
	s.Wishes.Pace.Mode = []string{wire.Untimed, wire.Live, wire.Daily}[dice.IntN(3)]
	return s
}

func newcomer(_ *rand.Rand, id int64) Seeker {
	return Seeker{ID: id, Rating: 1500, Wishes: wire.Wishes{Scenarios: scenarios[:1], Side: wire.AnySide}}
}

func fewWishes(dice *rand.Rand, id int64) Seeker {
	s := anyone(dice, id)
	s.Wishes.Scenarios, s.Wishes.Pace = scenarios[:1], wire.Pace{}
	return s
}

func TestDistance(t *testing.T) {
	me := Seeker{ID: 1, Rating: 1500, Wishes: wire.Wishes{Scenarios: []string{"egrix", "varu"}, Side: "rebel"}}
	for want, other := range map[int]wire.Wishes{
		30:   {Scenarios: []string{"varu"}, Side: wire.AnySide},
		180:  {Scenarios: []string{"egrix"}, Side: "rebel"},
		430:  {Scenarios: []string{"orlog"}, Side: "imperial"},
		1380: {Scenarios: []string{"orlog"}, Side: "rebel", Pace: wire.Pace{Mode: wire.Daily}},
	} {
		var p Pool
		p.Put(me)
		if p.Put(Seeker{ID: 2, Rating: 1470, Wishes: other}); p.Nearest(1)[0].Distance() != want {
			t.Errorf("%+v is at %d, want %d", other, p.Nearest(1)[0].Distance(), want)
		}
	}
}

func gaps(list []Candidate) (all []int64) {
	for _, c := range list {
		all = append(all, c.gap)
	}
	return all
}

func TestListsAreWhatSortingEveryoneWouldGive(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, draw := range []func(*rand.Rand, int64) Seeker{anyone, newcomer, fewWishes} {
		told, before := map[int64]bool{}, map[int64][]int64{}
		p := Pool{Changed: func(id int64) { told[id] = true }}
		for step := range 400 {
			clear(told)
			id := dice.Int64N(80)
			if dice.IntN(3) == 0 {
				p.Remove(id)
			} else {
				p.Put(draw(dice, id))
			}
			for _, s := range p.All() {
				var want []int64
				for _, other := range p.All() {
					if other != s {
						want = append(want, max(s.place-other.place, other.place-s.place)+int64(Clash(&s.Wishes, &other.Wishes))*point)
					}
				}
				slices.Sort(want)
				got := gaps(p.Nearest(s.ID))
				if !slices.Equal(got, want[:min(len(want), ListLength)]) {
					t.Fatalf("step %d: the list of %d is %v, want the start of %v", step, s.ID, got, want)
				}
				if s.ID != id && !told[s.ID] && !slices.Equal(got, before[s.ID]) {
					t.Fatalf("step %d: the list of %d changed in silence", step, s.ID)
				}
				before[s.ID] = got
			}
		}
	}
}

// BenchmarkPool keeps the pool at its size, and counts the lists that each step changes.
func BenchmarkPool(b *testing.B) {
	for _, crowd := range []struct {
		name string
		draw func(*rand.Rand, int64) Seeker
	}{{"mixed", anyone}, {"identical", newcomer}} {
		for _, size := range []int64{1000, 10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", crowd.name, size), func(b *testing.B) {
				dice, lists := rand.New(rand.NewPCG(1, 2)), 0
				p := Pool{Changed: func(int64) { lists++ }}
				for id := range size {
					p.Put(crowd.draw(dice, id))
				}
				lists = 0
				for b.Loop() { // A change of wishes is a departure and a join.
					p.Put(crowd.draw(dice, dice.Int64N(size)))
				}
				b.ReportMetric(float64(lists)/float64(b.N), "lists/op")
			})
		}
	}
}
