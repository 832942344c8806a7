// Package pool keeps each waiting player's list of the nearest opponents.
//
// Players with the same wishes form a class, sorted by rating. Within a class,
// the reach of a list grows no faster than the distance between its owners. So
// a change is felt by an unbroken run of neighbours in each class, and the
// search for them stops at the first list that is unmoved.
package pool

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// ListLength is how many opponents a list holds.
const ListLength = 10

// What a clash of wishes adds to a distance, in rating points.
const (
	SameSide   = 150
	NoScenario = 400
	OtherPace  = 800
)

// point is a rating point. The bits below it spread out equal ratings, or all
// newcomers would have the same ten on their lists.
const point = 1 << 24

// Seeker is a player in the pool.
type Seeker struct {
	ID     int64
	Rating int
	Wishes wire.Wishes
	// Since is when the wait began, in milliseconds since 1970.
	Since int64

	place int64
	class *class
	list  []Candidate
}

// Candidate is an entry of a list.
type Candidate struct {
	*Seeker
	gap int64
}

// Distance is in rating points.
func (c Candidate) Distance() int { return int((c.gap + point/2) / point) }

type class struct {
	key     string
	wishes  wire.Wishes
	members []*Seeker
	// near lists all classes, those that clash least with this one first.
	near []neighbour
}

type neighbour struct {
	*class
	clash int64
}

// Pool is not safe for concurrent use. Its zero value is empty.
type Pool struct {
	// Changed, if set, is told of each player whose list has changed.
	Changed func(id int64)

	seekers map[int64]*Seeker
	classes map[string]*class
}

// Clash returns what two players' wishes add to the distance between them.
func Clash(a, b *wire.Wishes) (points int) {
	if a.Side == b.Side && a.Side != wire.AnySide {
		points += SameSide
	}
	if !slices.ContainsFunc(a.Scenarios, func(s string) bool { return slices.Contains(b.Scenarios, s) }) {
		points += NoScenario
	}
	if a.Pace.Mode != b.Pace.Mode {
		points += OtherPace
	}
	return points
}

// All returns the players by id. Do not change the map.
func (p *Pool) All() map[int64]*Seeker { return p.seekers }

// Nearest returns a player's list, best first. It is valid until the pool changes.
func (p *Pool) Nearest(id int64) []Candidate {
	if s := p.seekers[id]; s != nil {
		return s.list
	}
	return nil
}

// Put adds a player, or replaces the one with that id.
func (p *Pool) Put(s Seeker) {
	if p.Remove(s.ID); p.seekers == nil {
		p.seekers, p.classes = map[int64]*Seeker{}, map[string]*class{}
	}
	const golden = 0x9e3779b1 // Consecutive ids land far apart.
	s.place, s.class = int64(s.Rating)*point+s.ID*golden&(point/4-1), p.classOf(s.Wishes)
	s.list = make([]Candidate, 0, ListLength+1)
	for _, other := range s.affected() {
		other.consider(Candidate{&s, other.gap})
		p.changed(other.Seeker)
	}
	at, _ := slices.BinarySearchFunc(s.class.members, &s, byPlace)
	s.class.members, p.seekers[s.ID] = slices.Insert(s.class.members, at, &s), &s
	s.fill()
}

// Remove takes a player out, if they are in.
func (p *Pool) Remove(id int64) {
	s := p.seekers[id]
	if s == nil {
		return
	}
	at, _ := slices.BinarySearchFunc(s.class.members, s, byPlace)
	s.class.members = slices.Delete(s.class.members, at, at+1)
	delete(p.seekers, id)
	for _, other := range s.affected() {
		other.fill()
		p.changed(other.Seeker)
	}
	if len(s.class.members) == 0 {
		delete(p.classes, s.class.key)
		for _, c := range p.classes {
			c.near = slices.DeleteFunc(c.near, func(n neighbour) bool { return n.class == s.class })
		}
	}
}

func (p *Pool) changed(s *Seeker) {
	if p.Changed != nil {
		p.Changed(s.ID)
	}
}

func (p *Pool) classOf(w wire.Wishes) *class {
	key := strings.Join(append(slices.Sorted(slices.Values(w.Scenarios)), w.Side, w.Pace.Mode), "\x00")
	if c := p.classes[key]; c != nil {
		return c
	}
	c := &class{key: key, wishes: w}
	p.classes[key] = c
	for _, other := range p.classes {
		clash := int64(Clash(&w, &other.wishes)) * point
		if c.meet(neighbour{other, clash}); other != c {
			other.meet(neighbour{c, clash})
		}
	}
	return c
}

func (c *class) meet(n neighbour) {
	at, _ := slices.BinarySearchFunc(c.near, n.clash, func(n neighbour, clash int64) int { return cmp.Compare(n.clash, clash) })
	c.near = slices.Insert(c.near, at, n)
}

func byPlace(a, b *Seeker) int {
	if a.place != b.place {
		return cmp.Compare(a.place, b.place)
	}
	return cmp.Compare(a.ID, b.ID)
}

// around visits a class's other members outwards from s, each way until visit says no.
func (s *Seeker) around(n neighbour, visit func(Candidate) bool) {
	at, self := slices.BinarySearchFunc(n.members, s, byPlace)
	for i := at - 1; i >= 0 && visit(Candidate{n.members[i], n.clash + s.place - n.members[i].place}); {
		i--
	}
	if self {
		at++
	}
	for i := at; i < len(n.members) && visit(Candidate{n.members[i], n.clash + n.members[i].place - s.place}); {
		i++
	}
}

// reach is the greatest gap that the list would take.
func (s *Seeker) reach() int64 {
	if len(s.list) < ListLength {
		return math.MaxInt64
	}
	return s.list[ListLength-1].gap
}

// affected returns those whose lists reach as far as s.
func (s *Seeker) affected() (others []Candidate) {
	for _, n := range s.class.near {
		s.around(n, func(c Candidate) bool {
			reaches := c.gap <= c.reach()
			if reaches {
				others = append(others, c)
			}
			return reaches
		})
	}
	return others
}

func (s *Seeker) fill() {
	s.list = s.list[:0]
	for _, n := range s.class.near {
		if n.clash > s.reach() {
			return
		}
		s.around(n, s.consider)
	}
}

// consider puts a candidate on the list if it is near enough, and reports whether it was.
func (s *Seeker) consider(c Candidate) bool {
	if c.gap >= s.reach() {
		return false
	}
	at := len(s.list)
	for at > 0 && s.list[at-1].gap > c.gap {
		at--
	}
	s.list = slices.Insert(s.list, at, c)
	s.list = s.list[:min(len(s.list), ListLength)]
	return true
}
