package lobby

import "github.com/freedom-galaxy/fitg/cm/wire"

// The states of a relation.
const (
	asked   = "asked"
	friend  = "friend"
	blocked = "blocked"
)

const maxRelations = 1000

func (t *turn) relation(from, to int64) string {
	return value[string](t, `SELECT state FROM relations WHERE account_id = ? AND other_id = ?`, from, to)
}

// estranged reports whether either account has blocked the other.
func (t *turn) estranged(a, b int64) bool {
	return t.relation(a, b) == blocked || t.relation(b, a) == blocked
}

func unreachable() *wire.Problem {
	return wire.Fail(wire.Forbidden, "One of you has blocked the other.")
}

// related lists the accounts in whose lists an account stands.
func (t *turn) related(id int64) []int64 {
	return all[int64](t, `SELECT account_id FROM relations WHERE other_id = ?1
		UNION SELECT other_id FROM relations WHERE account_id = ?1 AND state = 'asked'`, id)
}

func (t *turn) namedFriend(name string) (int64, error) {
	id, err := t.named(name)
	if err == nil && t.relation(t.me.ID, id) != friend {
		err = wire.Fail(wire.Forbidden, "%q is not your friend.", name)
	}
	return id, err
}

func (t *turn) friends(id int64) wire.Friends {
	const theirs = ` FROM relations AS r JOIN players AS p ON p.id = r.other_id WHERE r.account_id = ? AND r.state = ? ORDER BY p.folded`
	lists := wire.Friends{
		Friends:  []wire.Friend{},
		Outgoing: all[wire.Player](t, `SELECT `+playerColumns+theirs, id, asked),
		Blocked:  all[wire.Player](t, `SELECT `+playerColumns+theirs, id, blocked),
		Incoming: all[wire.Player](t, `SELECT `+playerColumns+` FROM relations AS r JOIN players AS p ON p.id = r.account_id
			WHERE r.other_id = ? AND r.state = ? ORDER BY p.folded LIMIT ?`, id, asked, maxRelations),
	}
	for _, f := range all[struct {
		ID int64
		wire.Player
	}](t, `SELECT p.id, `+playerColumns+theirs, id, friend) {
		lists.Friends = append(lists.Friends, wire.Friend{Player: f.Player, Presence: t.lobby.visitors[f.ID].presence(t.At)})
	}
	return lists
}

func (t *turn) myFriends() (any, error) { return t.friends(t.me.ID), nil }

func (t *turn) pushFriends(ids ...int64) {
	for _, id := range ids {
		if t.lobby.visitors[id].online(t.At) {
			t.push(wire.OpFriends, t.friends(id), id)
		}
	}
}

func (t *turn) relate(from, to int64, state string) {
	t.exec(`INSERT OR REPLACE INTO relations VALUES (?, ?, ?)`, from, to, state)
}

// part ends a friendship or a request, either way. Blocks stay.
func (t *turn) part(other int64) {
	t.exec(`DELETE FROM relations WHERE state <> 'blocked' AND (account_id = ?1 AND other_id = ?2 OR account_id = ?2 AND other_id = ?1)`,
		t.me.ID, other)
}

func (t *turn) relationChanged(other int64) (any, error) {
	t.pushFriends(t.me.ID, other)
	return t.friends(t.me.ID), nil
}

func (t *turn) withinRelations(other int64) (any, error) {
	if err := t.atMost(maxRelations, "friends, requests and blocks", `relations WHERE account_id = ?`, t.me.ID); err != nil {
		return nil, err
	}
	return t.relationChanged(other)
}

func (t *turn) befriend(other int64) (any, error) {
	switch {
	case t.estranged(t.me.ID, other):
		return nil, unreachable()
	case t.relation(other, t.me.ID) == "":
		t.relate(t.me.ID, other, asked)
	default:
		t.relate(t.me.ID, other, friend)
		t.relate(other, t.me.ID, friend)
	}
	return t.withinRelations(other)
}

func (t *turn) unfriend(other int64) (any, error) {
	t.part(other)
	return t.relationChanged(other)
}

func (t *turn) block(other int64) (any, error) {
	t.part(other)
	t.relate(t.me.ID, other, blocked)
	t.endChallenges(declined, `from_id = ?3 AND to_id = ?4 OR from_id = ?4 AND to_id = ?3`, t.me.ID, other)
	t.exec(`DELETE FROM admissions WHERE account_id = ? AND state = 'invited' AND room_id IN (SELECT id FROM rooms WHERE host_id = ?)`, t.me.ID, other)
	t.poolChanged(t.me.ID, other)
	return t.withinRelations(other)
}

func (t *turn) unblock(other int64) (any, error) {
	t.exec(`DELETE FROM relations WHERE account_id = ? AND other_id = ? AND state = 'blocked'`, t.me.ID, other)
	t.poolChanged(t.me.ID, other)
	return t.relationChanged(other)
}
