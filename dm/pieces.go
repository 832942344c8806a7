package dm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Add brings a piece into the game and returns its id. A spare row is reused
// only for a piece as secret as its last one, so that ids give nothing away.
func (g *Game) Add(t *cards.Type, status cards.Status, at cards.LocationID) PieceID {
	p := Piece{Type: t.ID, Kind: t.Kind, Side: t.Side, Status: status, At: at}
	if t.FaceDown() {
		p.Flags = FaceDown
	}
	slot := slices.IndexFunc(g.Pieces, func(old Piece) bool {
		return old.Status == cards.Spare && old.Flags&FaceDown == p.Flags && old.Kind.Item() == p.Kind.Item()
	})
	if slot < 0 {
		if slot = len(g.Pieces); slot == MaxPieces {
			fault("a game holds %d pieces at most", MaxPieces)
		}
		g.Pieces = append(g.Pieces, p)
		g.classes.add(slot, p.Kind)
	} else if old := &g.Pieces[slot]; classesOf[old.Kind] != classesOf[p.Kind] {
		old.Kind = p.Kind
		g.classes = classify(g.Pieces)
	}
	g.hooks.Merge(t.Hooks)
	const golden, tags = 0x9e3779b1, 1<<(16-slotBits) - 1
	tag := 1 + ((g.Salt+uint32(slot))*golden>>16)%tags
	p.ID = PieceID(tag<<slotBits | uint32(slot))
	g.Pieces[slot], g.Unsettled, g.Reshaped = p, true, true
	return p.ID
}

// Available returns how many more pieces of a type the counter mix has (R14).
func (g *Game) Available(t *cards.Type) int {
	if t.Count == 0 {
		return MaxPieces
	}
	left := t.Count
	for _, i := range g.Slots(classOf(t.Kind)) {
		if p := &g.Pieces[i]; p.Type == t.ID && p.Status != cards.Spare {
			left--
		}
	}
	return left
}

// Deck lists the cards of a scenario's deck that are not in or out of play.
func (g *Game) Deck(all []*cards.Type) []*cards.Type {
	left := make([]*cards.Type, 0, len(all))
	for _, id := range g.appendDeck(make([]int, 0, 32), all) {
		left = append(left, g.Rules.Type(cards.TypeID(id)))
	}
	return left
}

// appendDeck takes cards that are all characters, or all gear.
func (g *Game) appendDeck(to []int, all []*cards.Type) []int {
	if len(all) == 0 {
		return to
	}
	var taken sieve
	for _, i := range g.Slots(classOf(all[0].Kind)) {
		taken.add(uint16(g.Pieces[i].Type))
	}
	for _, t := range all {
		if !taken.mayHold(uint16(t.ID)) || g.Available(t) > 0 {
			to = append(to, int(t.ID))
		}
	}
	return to
}

// sieve is a set of numbers that may hold more than was added, but never less.
type sieve [4]uint64

func (s *sieve) add(n uint16)          { s[n/64%4] |= 1 << (n % 64) }
func (s *sieve) mayHold(n uint16) bool { return s[n/64%4]&(1<<(n%64)) != 0 }

// Move puts a piece in a place. The caller has checked the rules of movement;
// a place where no such piece can ever be is a fault.
func (g *Game) Move(id PieceID, to cards.LocationID) {
	p, place := g.Piece(id), g.Place(to)
	if place == nil || place.Kind == cards.AtStar || place.Kind == cards.OnPlanet || p.Kind.Item() ||
		g.Type(p).Atrocity && place.Kind == cards.InEnviron {
		fault("%s cannot be at location %d", g.Type(p).Name, to)
	}
	g.Reshaped = g.Reshaped || p.Kind == cards.Military || p.Status == cards.Waiting
	if p.Status == cards.Waiting {
		p.Status = cards.Active
	}
	p.At, g.Unsettled = to, true
}

// Mark sets marks on pieces.
func (g *Game) Mark(f Flag, ids ...PieceID) {
	for _, id := range ids {
		g.Piece(id).Flags |= f
	}
	g.Unsettled = g.Unsettled || f&(Detected|Enlisted) != 0
}

// Unmark clears marks from pieces.
func (g *Game) Unmark(f Flag, ids ...PieceID) {
	for _, id := range ids {
		g.Piece(id).Flags &^= f
	}
	g.Unsettled = g.Unsettled || f&(Detected|Enlisted) != 0
}

// UnmarkAll clears marks from every piece.
func (g *Game) UnmarkAll(f Flag) {
	for i := range g.Pieces {
		g.Pieces[i].Flags &^= f
	}
}

// Give sets who or what holds a piece; 0 is nobody.
func (g *Game) Give(id, holder PieceID) {
	p := g.Piece(id)
	if p.Holder, g.Unsettled = holder, true; holder == 0 || !p.Kind.Item() && p.Kind != cards.Ship {
		return
	}
	// A possession joins its new owner, on the map or waiting to enter it.
	owner, was := g.Piece(holder), p.Status
	if p.Flags &^= Placing; p.Kind.Item() {
		p.Status = cards.Active
	} else {
		p.Status, p.At = owner.Status, owner.At
	}
	g.Reshaped = g.Reshaped || p.Status != was
}

// Enrol puts a piece in a mission group, or with 0 takes it out.
func (g *Game) Enrol(id PieceID, party uint8) { g.Piece(id).Party = party }

// Show turns up face-down units until Conceal, and identifies items for good.
func (g *Game) Show(ids ...PieceID) {
	for _, id := range ids {
		if p := g.Piece(id); g.Hidden(p) {
			g.turnUp(p)
		} else {
			p.Flags &^= Aside
		}
	}
}

func (g *Game) turnUp(p *Piece) {
	if p.Has(FaceDown) {
		g.remember(p)
	} else if g.Site.Draws > 0 {
		p.Flags |= Late
	}
	p.Flags, g.Irreversible = p.Flags|Shown, true
}

// SetAside leaves a face-down unit out of the showing of its stack, until Show or Conceal.
func (g *Game) SetAside(id PieceID) {
	if p := g.Piece(id); g.Hidden(p) {
		g.turnUp(p)
		p.Flags |= Aside
	}
}

// Conceal turns units face-down again (7.22), except those sustaining an effect.
func (g *Game) Conceal() {
	for _, i := range g.Slots(Troops) {
		if p := &g.Pieces[i]; p.Has(FaceDown) && p.Has(Shown) && !g.Sustains(p.ID) {
			p.Flags &^= Shown | Aside
		}
	}
}

// Injure wounds a character. It does not kill him: see Dying.
func (g *Game) Injure(id PieceID, wounds int) {
	const most = 99
	p := g.Piece(id)
	p.Damage, g.Unsettled = uint8(min(int(p.Damage)+wounds, most)), true
}

// Dying reports whether a character's wounds have reached his Endurance (12.73).
func (g *Game) Dying(p *Piece) bool {
	return p.Damage > 0 && p.Kind.Person() && p.OnMap() && int(p.Damage) >= g.Rating(p, cards.Endurance)
}

// Damage marks a ship damaged or an item inoperative.
func (g *Game) Damage(id PieceID) { g.Piece(id).Damage, g.Unsettled = 1, true }

// Mend clears a piece's wounds or damage.
func (g *Game) Mend(id PieceID) { g.Piece(id).Damage = 0 }

// Kill takes a character out of play with his items (14.25).
func (g *Game) Kill(id PieceID) {
	g.strip(id)
	g.retire(id, cards.Dead)
}

// Capture makes a character a prisoner and seizes his items (14.26). A
// sovereign leaves play instead (25.24).
func (g *Game) Capture(id PieceID) {
	g.Show(g.Items(id)...)
	g.strip(id)
	p := g.Piece(id)
	if p.Kind == cards.Sovereign {
		g.retire(id, cards.Removed)
		return
	}
	g.release(id)
	p.Status, p.Holder, p.Party, p.Flags = cards.Captured, 0, 0, p.Flags&(Busy|Tasked)
}

// Restore returns a prisoner, a dead character or an unsummoned sovereign to
// a side, at a place or, given 0, waiting to be placed.
func (g *Game) Restore(id PieceID, side cards.Side, at cards.LocationID) {
	p := g.Piece(id)
	p.Status, p.Side, p.At, p.Holder = cards.Active, side, at, 0
	g.Unsettled, g.Reshaped = true, true
	if at == 0 {
		p.Status, p.Flags = cards.Waiting, Placing
	}
}

// RemoveUnit returns a unit, camp, ship or item to its counter mix or deck.
func (g *Game) RemoveUnit(id PieceID) { g.retire(id, cards.Spare) }

// Banish takes a piece out of the game for good.
func (g *Game) Banish(id PieceID) { g.retire(id, cards.Removed) }

// Retype turns an elite unit into another type where it stands. The Rebel is not told which (33.41).
func (g *Game) Retype(id PieceID, t *cards.Type) {
	g.forget(func(p *Piece) bool { return g.Type(p).Elite })
	g.hooks.Merge(t.Hooks)
	g.Piece(id).Type, g.Unsettled, g.Reshaped = t.ID, true, true
}

func (g *Game) strip(owner PieceID) {
	for _, item := range g.Items(owner) {
		g.Banish(item)
	}
}

func (g *Game) retire(id PieceID, status cards.Status) {
	g.release(id)
	p := g.Piece(id)
	*p = Piece{ID: id, Type: p.Type, Kind: p.Kind, Side: p.Side, Status: status, Flags: p.Flags & (FaceDown | Shown)}
	if status == cards.Spare {
		p.Flags &= FaceDown
	}
	for i := range g.Lasting {
		if g.Lasting[i].Self == id {
			g.Lasting[i].Self = 0
		}
	}
	g.Lasting = slices.DeleteFunc(g.Lasting, func(l Lasting) bool { return l.Piece == id })
}

// release lets go of all that a piece holds, as it leaves play or is captured.
func (g *Game) release(holder PieceID) {
	for i := range g.Pieces {
		if g.Pieces[i].Holder == holder {
			g.Pieces[i].Holder = 0
		}
	}
	g.Unsettled, g.Reshaped = true, true
}

// CountStartingForces notes the characters and ships that each side begins with (13.2, 14.61).
func (g *Game) CountStartingForces() {
	g.Starting, g.StartingShips = [3]uint8{}, uint8(g.ImperialShips())
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Kind == cards.Character {
			g.Starting[p.Side]++
		}
	}
}
