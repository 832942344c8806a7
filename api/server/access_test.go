package server_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// scene is a public game between a guest, who must decide, and a player with an
// account. The player hosts a room, is in a group and has been challenged, all with a friend.
type scene struct {
	callers []member
	words   *strings.Replacer
}

var callerNames = []string{"stranger", "guest", "banned", "other", "spectator", "player", "operator"}

func (s *stack) scene(n int) scene {
	account := func(name string) member { return s.register(name + strconv.Itoa(n)) }
	banned, other, spectator, player, friend := account("banned"), account("other"), account("spectator"), account("player"), account("friend")
	guest, invite, err := s.Create(s.t.Context(), wire.CreateRequest{
		Scenario: "egrix", Side: "imperial", Opponent: wire.Human, Public: true, Pace: wire.Pace{Mode: wire.Daily, Days: 1},
	})
	must(s.t, err)
	seat, err := s.Join(s.t.Context(), guest.Game, invite)
	must(s.t, err)
	player.in(seat.Game).do(wire.OpClaim, wire.ClaimRequest{SeatToken: seat.Token})
	spectator.in(seat.Game).do(wire.OpWatch, wire.Empty{})
	s.operator().do(wire.OpBan, wire.Sanction{Name: banned.name})
	player.befriend(friend)
	room := ask[wire.Room](player, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix"})
	friend.do(wire.OpJoinRoom, wire.RoomRequest{Room: room.ID})
	player.do(wire.OpSeek, seeking("any", "egrix"))
	friend.do(wire.OpSeek, seeking("any", "egrix"))
	return scene{
		[]member{{game: seat.Game}, {token: guest.Token}, banned, other, spectator, player, s.operator()},
		strings.NewReplacer("GAME", seat.Game, "ROOM", room.ID, "RULES", room.Ruleset, "FRIEND", friend.name, "SEAT", seat.Token, "PASSWORD", password,
			"GROUP", ask[wire.Channel](player, wire.OpGroupChat, wire.GroupRequest{Names: []string{}}).ID,
			"CHALLENGE", strconv.FormatInt(ask[wire.Pool](friend, wire.OpChallenge, player.named()).Outgoing.ID, 10)),
	}
}

// The statuses that callers get, in the order of callerNames.
const (
	everyone     = "200 200 200 200 200 200 200"
	notBanned    = "200 200 403 200 200 200 200"
	accounts     = "401 401 403 200 200 200 401"
	onlyPlayer   = "401 401 403 403 403 200 401"
	onlyOperator = "403 403 403 403 403 403 200"
	viewers      = "200 200 403 200 200 200 403"
	bothSeats    = "401 200 403 403 403 200 403"
	decidingSeat = "401 200 403 403 403 422 403"
)

// access gives each route a body and its statuses. After a route that spoils the scene, a new one is set.
var access = map[wire.Op]struct {
	body, statuses string
	spoils         bool
}{
	wire.OpStatus:    {"", everyone, false},
	wire.OpScenarios: {"", everyone, false},
	wire.OpRuleset:   {`{"ruleset":"RULES"}`, everyone, false},
	wire.OpCreate:    {`{"scenario":"egrix","side":"rebel","opponent":"human"}`, "201 201 201 201 201 201 201", false},
	wire.OpJoin:      {`{"invite":"SEAT"}`, "403 403 403 403 403 403 403", false},
	wire.OpGet:       {"", viewers, false},
	wire.OpSummary:   {"", viewers, false},
	wire.OpUpdates:   {"", viewers, false},
	wire.OpExport:    {"", "409 409 403 409 409 409 403", false},
	wire.OpOptions:   {`{}`, decidingSeat, false},
	wire.OpCheck:     {`{"action":{"type":"resign"}}`, bothSeats, false},
	wire.OpAct:       {`{"seq":1,"action":{"type":"resign"}}`, "401 200 403 403 403 409 403", true},
	wire.OpHint:      {`{}`, decidingSeat, false},
	wire.OpDelegate:  {`{"seq":99}`, "401 409 403 403 403 422 403", false},
	wire.OpPause:     {`{"pause":true}`, bothSeats, false},
	wire.OpOrders:    {"", bothSeats, false},
	wire.OpSetOrders: {`{"orders":{"react":"never"}}`, bothSeats, false},

	wire.OpRegister:    {`{"name":"UNIQUE","password":"PASSWORD"}`, "201 201 201 201 201 201 201", false},
	wire.OpLogin:       {`{"name":"FRIEND","password":"PASSWORD"}`, everyone, false},
	wire.OpRooms:       {`{"mine":true}`, accounts, false},
	wire.OpRoom:        {`{"room":"ROOM"}`, notBanned, false},
	wire.OpMatch:       {"", notBanned, false},
	wire.OpMatches:     {`{"state":"playing"}`, notBanned, false},
	wire.OpProfile:     {`{"name":"FRIEND"}`, notBanned, false},
	wire.OpLeaderboard: {"", notBanned, false},
	wire.OpWinRates:    {"", notBanned, false},

	wire.OpMe:             {"", accounts, false},
	wire.OpLogout:         {`{}`, accounts, true},
	wire.OpRename:         {`{"name":"UNIQUE"}`, accounts, false},
	wire.OpChangePassword: {`{"password":"PASSWORD","new_password":"PASSWORD"}`, accounts, false},
	wire.OpMyData:         {"", accounts, false},
	wire.OpDeleteMe:       {`{"password":"PASSWORD"}`, accounts, true},
	wire.OpSettings:       {"", accounts, false},
	wire.OpPutSetting:     {`{"key":"k","value":[1]}`, accounts, false},
	wire.OpSetWebhook:     {`{"url":""}`, accounts, false},
	wire.OpSetPresence:    {`{"away":true}`, accounts, false},
	wire.OpFriends:        {"", accounts, false},
	wire.OpBefriend:       {`{"name":"FRIEND"}`, accounts, false},
	wire.OpUnfriend:       {`{"name":"FRIEND"}`, accounts, false},
	wire.OpBlock:          {`{"name":"FRIEND"}`, accounts, true},
	wire.OpUnblock:        {`{"name":"FRIEND"}`, accounts, false},

	wire.OpHostRoom:  {`{"scenario":"egrix"}`, accounts, false},
	wire.OpJoinRoom:  {`{"room":"ROOM"}`, "401 401 403 409 409 200 401", false},
	wire.OpLeaveRoom: {`{"room":"ROOM"}`, onlyPlayer, true},
	wire.OpKick:      {`{"room":"ROOM"}`, onlyPlayer, false},
	wire.OpLockRoom:  {`{"room":"ROOM","locked":true}`, onlyPlayer, false},
	wire.OpReady:     {`{"room":"ROOM","ready":true}`, onlyPlayer, false},
	wire.OpInvite:    {`{"room":"ROOM","name":"FRIEND"}`, onlyPlayer, false},

	wire.OpChannels:    {"", accounts, false},
	wire.OpHistory:     {`{"channel":"watch:GAME"}`, "401 401 403 403 200 403 401", false},
	wire.OpSay:         {`{"channel":"game:GAME","text":"Hello"}`, onlyPlayer, false},
	wire.OpMarkRead:    {`{"channel":"room:ROOM","seq":1}`, onlyPlayer, false},
	wire.OpPrivateChat: {`{"name":"FRIEND"}`, accounts, false},
	wire.OpGroupChat:   {`{"title":"Us","names":["FRIEND"]}`, onlyPlayer, false},
	wire.OpAddToChat:   {`{"channel":"GROUP","name":"FRIEND"}`, onlyPlayer, false},
	wire.OpLeaveChat:   {`{"channel":"GROUP"}`, onlyPlayer, false},

	wire.OpPool:      {"", accounts, false},
	wire.OpSeek:      {`{"scenarios":["egrix"]}`, accounts, false},
	wire.OpLeavePool: {`{}`, accounts, true},
	wire.OpChallenge: {`{"name":"FRIEND"}`, "401 401 403 409 409 200 401", true},
	wire.OpAnswer:    {`{"challenge":CHALLENGE,"accept":true}`, "401 401 403 404 404 200 401", false},
	wire.OpClaim:     {`{"seat_token":"SEAT"}`, "401 401 403 409 409 200 401", false},
	wire.OpRematch:   {`{}`, "401 401 403 403 403 409 401", false},
	wire.OpWatch:     {`{}`, "401 401 403 200 200 403 401", false},

	wire.OpBan:           {`{"name":"FRIEND"}`, onlyOperator, false},
	wire.OpMute:          {`{"name":"FRIEND"}`, onlyOperator, false},
	wire.OpAddAccount:    {`{"name":"UNIQUE"}`, onlyOperator, false},
	wire.OpResetPassword: {`{"name":"FRIEND"}`, onlyOperator, false},
	wire.OpAnnounce:      {`{"text":"Hello"}`, onlyOperator, false},
	wire.OpRegistration:  {`{"open":true}`, onlyOperator, false},
	wire.OpEndGame:       {`{}`, onlyOperator, true},
}

func TestEveryRouteAgainstEveryCaller(t *testing.T) {
	s := start(t)
	s.audit(t)
	set := s.scene(0)
	for n, route := range wire.Routes {
		want, listed := access[route.Op]
		if !listed {
			t.Errorf("the table of access lacks %s", route.Op)
		}
		for i, status := range strings.Fields(want.statuses) {
			body := strings.ReplaceAll(set.words.Replace(want.body), "UNIQUE", string(route.Op)+callerNames[i])
			request := wire.Request{Op: route.Op, Game: set.callers[0].game, Token: set.callers[i].token, Body: json.RawMessage(body)}
			reply, err := s.Do(t.Context(), request)
			if must(t, err); strconv.Itoa(reply.Status) != status {
				t.Errorf("%s by the %s: got %d %.200s, want %s", route.Op, callerNames[i], reply.Status, reply.Body, status)
			}
		}
		if want.spoils {
			set = s.scene(n)
		}
	}
}

func TestPrivateGamesOpenOnlyToTheirPlayers(t *testing.T) {
	s := start(t)
	rebel, imperial := meet(s.register("Rebel"), s.register("Imperial"), wire.HostRequest{})
	same(t, "the host's seat", s.get(rebel.seat()).Seat, "rebel")
	same(t, "the guest's seat", s.get(imperial.seat()).Seat, "imperial")
	other := s.register("Other").in(rebel.game)
	for _, op := range []wire.Op{wire.OpGet, wire.OpSummary, wire.OpUpdates, wire.OpExport} {
		other.refused(wire.BadToken, op, nil)
	}
	other.refused(wire.Forbidden, wire.OpMatch, nil)
	other.refused(wire.Forbidden, wire.OpWatch, wire.Empty{})
	for caller, want := range map[member]int{other: 0, {s: s}: 0, imperial: 0, rebel: 1} {
		same(t, "games listed for "+caller.name, len(ask[wire.Matches](caller, wire.OpMatches, wire.MatchFilter{Name: "rebel"}).Matches), want)
	}
}

func TestClientsCannotSpeakAsTheServer(t *testing.T) {
	s := start(t)
	rebel, _ := meet(s.register("Rebel"), s.register("Imperial"), wire.HostRequest{})
	socket := s.dial()
	for _, op := range []wire.Op{wire.OpVet, wire.OpOpen, wire.OpAdjudicate, wire.OpReport, wire.OpWaiting, wire.OpAttend, wire.OpCensus, "pair", "expire"} {
		for _, token := range []string{"", rebel.token, s.operator().token} {
			reply, err := socket.Do(t.Context(), wire.Request{Op: op, Game: rebel.game, Token: token})
			if must(t, err); reply.Status != 400 && reply.Status != 403 {
				t.Errorf("%s gave %d %s", op, reply.Status, reply.Body)
			}
		}
	}
	_, err := socket.Do(t.Context(), wire.Request{Op: wire.OpGet, Game: rebel.game, As: "rebel"})
	same(t, "naming a seat", codeOf(err), wire.BadRequest)
}
