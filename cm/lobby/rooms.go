package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	maxRooms   = 20
	maxInvited = 50
	// roomLife is how long a room waits for its game.
	roomLife = 14 * 24 * time.Hour
)

// The states of an admission to a room.
const (
	invited = "invited"
	kicked  = "kicked"
)

type room struct {
	HostID, GuestID int64
	wire.Room
}

const (
	roomQuery = `SELECT r.host_id, coalesce(r.guest_id, 0), r.id, r.title, r.scenario, r.side, r.pace, r.ruleset, r.public, r.rated,
		r.locked, r.host_ready, r.guest_ready, r.created_at, coalesce(r.game_id, ''), coalesce(r.rematch_of, ''),
		(SELECT json_group_array(name) FROM admissions JOIN accounts ON id = account_id WHERE room_id = r.id AND state = 'invited'),
		(SELECT card FROM players WHERE id = r.host_id), (SELECT card FROM players WHERE id = r.guest_id)
		FROM rooms AS r WHERE `
	openRooms = `r.game_id IS NULL AND r.public AND r.guest_id IS NULL AND NOT r.locked`
)

func (t *turn) rooms(where string, args ...any) []room { return all[room](t, roomQuery+where, args...) }

func (t *turn) room(id string) (*room, error) {
	r, found := one[room](t, roomQuery+`r.id = ?`, id)
	if !found {
		return nil, wire.Fail(wire.NotFound, "There is no room %.40q.", id)
	}
	return &r, nil
}

func (t *turn) unstarted(id string) (*room, error) {
	r, err := t.room(id)
	if err == nil && r.Game != "" {
		err = wire.Fail(wire.Conflict, "That room's game has started.")
	}
	return r, err
}

func (t *turn) hosted(id string) (*room, error) {
	r, err := t.unstarted(id)
	if err == nil && r.HostID != t.me.ID {
		err = wire.Fail(wire.Forbidden, "Only the room's host may do that.")
	}
	return r, err
}

func (t *turn) admission(r *room, id int64) string {
	return value[string](t, `SELECT state FROM admissions WHERE room_id = ? AND account_id = ?`, r.ID, id)
}

func (t *turn) admit(room string, id int64, state string) {
	t.exec(`INSERT OR REPLACE INTO admissions VALUES (?, ?, ?)`, room, id, state)
}

// pushRoom tells everyone of a public room, and of any other those whom it concerns.
func (t *turn) pushRoom(r *room, also ...int64) {
	n := wire.Notice{AllBut: r.Public}
	if !r.Public {
		n.To = all[int64](t, `SELECT account_id FROM admissions WHERE room_id = ? AND state = 'invited'
			UNION SELECT value FROM json_each(?)`, r.ID, append(also, r.HostID, r.GuestID))
	}
	t.notify(n, wire.OpRoom, r.Room)
}

func (t *turn) roomChanged(id string, also ...int64) (any, error) {
	r, err := t.room(id)
	if err != nil {
		return nil, err
	}
	t.pushRoom(r, also...)
	return r.Room, nil
}

func (t *turn) getRoom(request *wire.RoomRequest) (any, error) {
	r, err := t.room(request.Room)
	if err != nil {
		return nil, err
	}
	return r.Room, nil
}

func (t *turn) listRooms(f *wire.RoomFilter) (any, error) {
	which := openRooms + ` AND NOT EXISTS (SELECT 1 FROM relations WHERE state = 'blocked'
		AND (account_id = ?1 AND other_id = r.host_id OR account_id = r.host_id AND other_id = ?1))`
	if f.Mine {
		which = `(r.host_id = ?1 OR r.guest_id = ?1 OR r.id IN (SELECT room_id FROM admissions WHERE account_id = ?1 AND state = 'invited'))`
	}
	if err := oneOf("side", f.Side, rebel, imperial); err != nil {
		return nil, err
	}
	if err := oneOf("pace", f.Pace, wire.Untimed, wire.Live, wire.Daily); err != nil {
		return nil, err
	}
	if f.Mine && t.me.ID == 0 {
		return nil, signInFirst()
	}
	found, more, err := page[room](t, f.Offset, roomQuery+which+` AND ?2 IN ('', r.scenario) AND r.side <> ?3
		AND ?4 IN ('', r.pace ->> 'mode') AND r.rated >= ?5 ORDER BY r.created_at DESC`, t.me.ID, f.Scenario, f.Side, f.Pace, f.Rated)
	list := wire.Rooms{Rooms: make([]wire.Room, len(found)), More: more}
	for i := range found {
		list.Rooms[i] = found[i].Room
	}
	return list, err
}

func (t *turn) hostRoom(h *wire.HostRequest) (any, error) {
	id, err := t.addRoom(h)
	if err != nil {
		return nil, err
	}
	return t.roomChanged(id)
}

func (t *turn) addRoom(h *wire.HostRequest) (string, error) {
	title, err := line("title", h.Title, maxTitle)
	if title != "" {
		err = t.maySpeak()
	}
	if err != nil {
		return "", err
	}
	id := t.newID()
	t.exec(`INSERT INTO rooms (id, host_id, title, scenario, side, pace, ruleset, public, rated, locked, host_ready, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, ?)`, id, t.me.ID, title, h.Scenario, h.Side, h.Pace, h.Ruleset, h.Public, !h.Casual, t.At)
	t.addChannel(roomKind, id, title, t.me.ID)
	return id, t.atMost(maxRooms, "waiting rooms of one host", `rooms WHERE host_id = ? AND game_id IS NULL`, t.me.ID)
}

func (t *turn) joinRoom(request *wire.RoomRequest) (any, error) {
	r, err := t.room(request.Room)
	if err != nil {
		return nil, err
	}
	switch admission := t.admission(r, t.me.ID); {
	case t.me.ID == r.HostID || t.me.ID == r.GuestID:
		return r.Room, nil
	case r.GuestID != 0:
		return nil, wire.Fail(wire.Conflict, "That room's seats are both taken.")
	case t.estranged(t.me.ID, r.HostID):
		return nil, unreachable()
	case admission == kicked || r.Locked && admission != invited:
		return nil, wire.Fail(wire.Forbidden, "You need the host's invitation to join that room.")
	}
	t.exec(`UPDATE rooms SET guest_id = ? WHERE id = ?`, t.me.ID, r.ID)
	t.enter(channelOf(roomKind, r.ID), t.me.ID)
	return t.roomChanged(r.ID)
}

func (t *turn) leaveRoom(request *wire.RoomRequest) (any, error) {
	r, err := t.unstarted(request.Room)
	if err != nil {
		return nil, err
	}
	if t.me.ID != r.HostID && t.me.ID != r.GuestID && t.admission(r, t.me.ID) != invited {
		return nil, notInRoom()
	}
	t.vacate(r, t.me.ID)
	return wire.Empty{}, nil
}

func notInRoom() *wire.Problem { return wire.Fail(wire.Forbidden, "You are not in that room.") }

// vacate takes an account out of a room. One that has lost its host, or the opponent of its rematch, closes.
func (t *turn) vacate(r *room, id int64) {
	if id == r.HostID || r.RematchOf != "" {
		t.closeRooms(`r.id = ?`, r.ID)
		return
	}
	t.exec(`UPDATE rooms SET guest_id = NULL, guest_ready = 0, host_ready = 0 WHERE id = ? AND guest_id = ?`, r.ID, id)
	t.exec(`DELETE FROM admissions WHERE room_id = ? AND account_id = ?`, r.ID, id)
	t.exit(channelOf(roomKind, r.ID), id)
	_, _ = t.roomChanged(r.ID, id) // The room is there.
}

func (t *turn) closeRooms(where string, args ...any) {
	for _, r := range t.rooms(where, args...) {
		r.Closed = true
		t.pushRoom(&r)
		t.exec(`DELETE FROM rooms WHERE id = ?`, r.ID)
		t.exec(`DELETE FROM channels WHERE id = ?`, channelOf(roomKind, r.ID))
	}
}

func (t *turn) kick(request *wire.RoomRequest) (any, error) {
	r, err := t.hosted(request.Room)
	if err != nil {
		return nil, err
	}
	if r.GuestID == 0 || r.RematchOf != "" {
		return nil, wire.Fail(wire.Conflict, "That room has no guest who can be removed.")
	}
	t.vacate(r, r.GuestID)
	t.admit(r.ID, r.GuestID, kicked)
	return t.getRoom(request)
}

func (t *turn) lockRoom(request *wire.LockRequest) (any, error) {
	r, err := t.hosted(request.Room)
	if err != nil {
		return nil, err
	}
	if r.Locked == request.Locked {
		return r.Room, nil
	}
	t.exec(`UPDATE rooms SET locked = ? WHERE id = ?`, request.Locked, request.Room)
	return t.roomChanged(request.Room)
}

func (t *turn) invite(request *wire.InviteRequest) (any, error) {
	r, err := t.hosted(request.Room)
	if err != nil {
		return nil, err
	}
	guest, err := t.namedFriend(request.Name)
	if err != nil {
		return nil, err
	}
	if t.admission(r, guest) == invited {
		return r.Room, nil
	}
	t.admit(request.Room, guest, invited)
	if err := t.atMost(maxInvited, "invitations to a room", `admissions WHERE room_id = ? AND state = 'invited'`, request.Room); err != nil {
		return nil, err
	}
	return t.roomChanged(request.Room)
}

func (t *turn) ready(request *wire.ReadyRequest) (any, error) {
	r, err := t.room(request.Room)
	switch {
	case err != nil:
		return nil, err
	case t.me.ID != r.HostID && t.me.ID != r.GuestID:
		return nil, notInRoom()
	case r.Game != "" && request.Ready:
		return r.Room, nil
	case r.Game != "":
		return nil, wire.Fail(wire.Conflict, "That room's game has started.")
	case t.me.ID == r.HostID && r.HostReady == request.Ready, t.me.ID == r.GuestID && r.GuestReady == request.Ready:
		return r.Room, nil
	case t.me.ID == r.HostID:
		r.HostReady = request.Ready
	default:
		r.GuestReady = request.Ready
	}
	if r.HostReady && r.GuestReady {
		terms := wire.Opening{Scenario: r.Scenario, Ruleset: r.Ruleset, Pace: r.Pace, Public: r.Public, Rated: r.Rated}
		r.Game = t.start("room", terms, r.HostID, t.sideFor(r.Side, wire.AnySide), r.GuestID)
		t.exec(`DELETE FROM admissions WHERE room_id = ?`, r.ID)
	}
	t.exec(`UPDATE rooms SET host_ready = ?, guest_ready = ?, game_id = nullif(?, '') WHERE id = ?`, r.HostReady, r.GuestReady, r.Game, r.ID)
	return t.roomChanged(r.ID)
}

// rematch makes a locked room for the same two players. When the other asks too, its game starts.
func (t *turn) rematch(*wire.Empty) (any, error) {
	side, other := t.seatIn(t.Game, t.me.ID), t.opponentIn(t.Game, t.me.ID)
	m, _ := t.match(t.Game)
	switch {
	case side == "":
		return nil, wire.Fail(wire.Forbidden, "You did not play in that game.")
	case m.EndedAt == 0:
		return nil, wire.Fail(wire.NotFinished, "That game has not ended.")
	case other == 0:
		return nil, wire.Fail(wire.Conflict, "Your opponent in that game has no account.")
	case t.estranged(t.me.ID, other):
		return nil, unreachable()
	}
	id, offered := one[string](t, `SELECT id FROM rooms WHERE rematch_of = ?`, t.Game)
	var err error
	if offered {
		_, err = t.joinRoom(&wire.RoomRequest{Room: id})
	} else {
		id, err = t.addRoom(&wire.HostRequest{
			Scenario: m.Scenario, Side: enemies[side], Pace: m.Pace, Ruleset: m.Ruleset, Public: m.Public, Casual: !m.Rated,
		})
		t.exec(`UPDATE rooms SET locked = 1, rematch_of = ? WHERE id = ?`, t.Game, id)
	}
	if err != nil {
		return nil, err
	}
	if !offered {
		t.admit(id, other, invited)
	}
	return t.ready(&wire.ReadyRequest{Room: id, Ready: true})
}
