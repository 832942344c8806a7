package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestTwoNewcomersMeetPlayAndAreRated(t *testing.T) {
	s := start(t)
	ann, bo := s.register("Ann"), s.register("Bo")
	anns, bos := ann.listen(), bo.listen()

	ann.do(wire.OpBefriend, bo.named())
	pushed(t, bos, wire.OpFriends, func(f *wire.Friends) bool { return len(f.Incoming) == 1 && f.Incoming[0].Name == "Ann" })
	same(t, "a friend's presence", ask[wire.Friends](bo, wire.OpBefriend, ann.named()).Friends[0].Presence, "online")

	ann.do(wire.OpSeek, seeking("rebel", "egrix", "varu"))
	bo.do(wire.OpSeek, seeking("any", "egrix"))
	pushed(t, anns, wire.OpPool, func(p *wire.Pool) bool { return len(p.Opponents) == 1 && p.Opponents[0].Name == "Bo" })
	ann.do(wire.OpChallenge, bo.named())
	offer := pushed(t, bos, wire.OpPool, func(p *wire.Pool) bool { return len(p.Incoming) == 1 })
	same(t, "opponents once the challenger has left the lists", len(offer.Opponents), 0)
	game := ask[wire.Pool](bo, wire.OpAnswer, wire.AnswerRequest{Challenge: offer.Incoming[0].ID, Accept: true}).Game
	match := pushed[wire.Match](t, anns, wire.OpMatch, nil)
	if match.Game != game || match.Scenario != "egrix" || !match.Rated {
		t.Fatalf("the match is %+v", match)
	}
	ann, bo = ann.in(game), bo.in(game)
	same(t, "who sets up first (16.11)", pushed[wire.Turn](t, bos, wire.OpTurn, nil).Opponent, "Ann")
	bo.refused(wire.RatedGame, wire.OpHint, nil)

	ann.do(wire.OpSay, wire.SayRequest{Channel: "game:" + game, Text: "Good luck"})
	same(t, "chat", pushed[wire.ChatMessage](t, bos, wire.OpChat, nil).Text, "Good luck")

	_, end := s.play(table{"rebel": ann.seat(), "imperial": bo.seat()}, randomly(1), nil)
	match = pushed(t, anns, wire.OpMatch, func(m *wire.Match) bool { return m.EndedAt != 0 })
	same(t, "the winner", match.Winner, end.View.Result.Winner)
	// Glicko-2 moves two new players by 162 points.
	for _, p := range match.Players {
		same(t, p.Name+"'s rating", p.RatingAfter, map[bool]int{true: 1662, false: 1338}[p.Side == match.Winner])
	}
	board := ask[wire.Leaderboard](ann, wire.OpLeaderboard, nil).Players
	same(t, "the leader", board[0], wire.Player{Name: map[string]string{"rebel": "Ann", "imperial": "Bo"}[match.Winner], Rating: 1662, Provisional: true, RatedGames: 1})
	won := wire.SideRecord{Scenario: "egrix", Side: match.Winner, Games: 1, Wins: 1}
	same(t, "the leader's record", ask[wire.Profile](ann, wire.OpProfile, wire.NameRequest{Name: board[0].Name}).Records[0], won)
	same(t, "win rates", slices.Contains(ask[wire.WinRates](ann, wire.OpWinRates, nil).Records, won), true)

	same(t, "a rematch that is only offered", ask[wire.Room](ann, wire.OpRematch, wire.Empty{}).Game, "")
	same(t, "Ann's next side", s.get(ann.in(ask[wire.Room](bo, wire.OpRematch, wire.Empty{}).Game).seat()).Seat, "imperial")
}

func TestNamesAreUniqueInAnyCaseOrScript(t *testing.T) {
	s := start(t)
	nobody := member{s: s}
	for name, twin := range map[string]string{"Zoë": "ZOE\u0308", "ΟΔΟΣ": "οδος", "Straße": "STRASSE", "abc": "ＡＢＣ", "星の王子": " 星の王子 ", "שלום": "שלום"} {
		s.register(name)
		nobody.refused(wire.NameTaken, wire.OpRegister, wire.Credentials{Name: twin, Password: password})
		same(t, "the name at sign-in", ask[wire.SignedIn](nobody, wire.OpLogin, wire.Credentials{Name: twin, Password: password}).Name, name)
	}
	for _, name := range []string{"", "two words", "bell\a", "a\u202eb", strings.Repeat("x", 33)} {
		nobody.refused(wire.BadName, wire.OpRegister, wire.Credentials{Name: name, Password: password})
	}
	nobody.refused(wire.BadRequest, wire.OpRegister, wire.Credentials{Name: "Short", Password: "1234567"})
}

func TestSignInIsThrottled(t *testing.T) {
	s := startWith(t, server.Config{TrustProxy: true})
	ann := s.register("Ann")
	var hash string
	must(t, s.open("lobby.db").QueryRow(`SELECT password FROM accounts`).Scan(&hash))
	same(t, "Argon2id at full cost", strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$"), true)
	for range 10 {
		ann.refused(wire.BadCredentials, wire.OpLogin, wire.Credentials{Name: "Ann", Password: "not this one"})
	}
	ann.refused(wire.TooManyRequests, wire.OpLogin, wire.Credentials{Name: "ANN", Password: password})
	ann.refused(wire.BadCredentials, wire.OpLogin, wire.Credentials{Name: "Nobody", Password: password})

	elsewhere, err := http.NewRequestWithContext(t.Context(), http.MethodPost, s.URL+wire.Prefix+"/login",
		strings.NewReader(string(wire.Encode(wire.Credentials{Name: "Ann", Password: password}))))
	must(t, err)
	elsewhere.Header.Set("X-Forwarded-For", "192.0.2.1")
	response, err := http.DefaultClient.Do(elsewhere)
	must(t, err)
	must(t, response.Body.Close())
	same(t, "signing in from another address", response.StatusCode, http.StatusOK)
}

func closedFor(t *testing.T, socket *client.Socket, want wire.Code) {
	t.Helper()
	var err error
	for err == nil {
		_, err = socket.Next(t.Context())
	}
	same(t, "why the connection ended", codeOf(err), want)
	for codeOf(err) != "" {
		_, err = socket.Next(t.Context()) // Only the close ends this.
	}
}

func TestAnAccountFromStartToDeletion(t *testing.T) {
	s := start(t)
	ann, bo := s.register("Ann"), s.register("Bo")
	phone := member{s: s, token: ask[wire.SignedIn](ann, wire.OpLogin, wire.Credentials{Name: "ann", Password: password}).Token}
	socket := phone.listen()
	ann.refused(wire.BadCredentials, wire.OpChangePassword, wire.PasswordChange{Password: "not this one", NewPassword: "battery staple"})
	ann.do(wire.OpChangePassword, wire.PasswordChange{Password: password, NewPassword: "battery staple"})
	closedFor(t, socket, wire.Unauthorized)
	phone.refused(wire.Unauthorized, wire.OpMe, nil)
	ann.refused(wire.NameTaken, wire.OpRename, wire.NameRequest{Name: "BO"})
	ann.name = ask[wire.Me](ann, wire.OpRename, wire.NameRequest{Name: "Annika"}).Name

	ann.do(wire.OpPutSetting, wire.UserSetting{Key: "theme", Value: json.RawMessage(`"dark"`)})
	ann.do(wire.OpPutSetting, wire.UserSetting{Key: "motto", Value: json.RawMessage(`{"a":1}`), Public: true})
	same(t, "public settings", string(wire.Encode(ask[wire.Profile](bo, wire.OpProfile, ann.named()).Settings)), `[{"key":"motto","value":{"a":1},"public":true}]`)
	ann.befriend(bo)
	ann.do(wire.OpSay, wire.SayRequest{Channel: "lobby", Text: "Hello"})
	rebel, imperial := meet(ann, bo, wire.HostRequest{})

	s.restart()
	data := ask[wire.MyData](ann, wire.OpMyData, nil)
	same(t, "what is exported", [...]int{len(data.Settings), len(data.Friends.Friends), len(data.Messages), len(data.Matches)}, [...]int{2, 1, 1, 1})
	ann.refused(wire.Conflict, wire.OpDeleteMe, wire.PasswordRequest{Password: "battery staple"})
	rebel.resign()
	rebel.ended()
	ann.do(wire.OpDeleteMe, wire.PasswordRequest{Password: "battery staple"})
	ann.refused(wire.Unauthorized, wire.OpMe, nil)
	left := string(wire.Encode([]any{
		ask[wire.MyData](bo, wire.OpMyData, nil), ask[wire.ChatHistory](bo, wire.OpHistory, wire.HistoryRequest{Channel: "lobby"}), imperial.ended(),
	}))
	if strings.Contains(left, "Annika") || strings.Contains(left, "Hello") {
		t.Errorf("the account is still in %s", left)
	}
}

func TestPresenceReachesFriends(t *testing.T) {
	s := start(t)
	ann, bo := s.register("Ann"), s.register("Bo")
	ann.befriend(bo)
	anns, bos := ann.listen(), bo.listen()
	becomes := func(presence string) {
		t.Helper()
		same(t, "presence", pushed[wire.Friend](t, anns, wire.OpPresence, nil).Presence, presence)
	}
	becomes("online")
	_, bo = meet(ann, bo, wire.HostRequest{})
	bo.do(wire.OpOptions, wire.OptionsRequest{})
	becomes("playing")
	bo.do(wire.OpSetPresence, wire.PresenceRequest{Away: true})
	becomes("away")
	must(t, bos.Close())
	becomes("offline")
}

func TestRooms(t *testing.T) {
	s := startWith(t, server.Config{TestMode: true, Name: "The club"})
	ann, bo, cy := s.register("Ann"), s.register("Bo"), s.register("Cy")
	ann.refused(wire.UnknownScenario, wire.OpHostRoom, wire.HostRequest{Scenario: "nowhere"})
	ann.refused(wire.NotFound, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix", Ruleset: "feed"})
	ann.refused(wire.BadRequest, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix", Pace: wire.Pace{Mode: wire.Live}})
	ann.do(wire.OpHostRoom, wire.HostRequest{Scenario: "egrix"})
	room := wire.RoomRequest{Room: ask[wire.Room](ann, wire.OpHostRoom, wire.HostRequest{
		Scenario: "varu", Side: "rebel", Public: true, Pace: wire.Pace{Mode: wire.Daily, Days: 3},
	}).ID}
	for filter, want := range map[wire.RoomFilter]int{
		{}: 1, {Scenario: "varu", Side: "imperial", Pace: "days", Rated: true}: 1, {Scenario: "egrix"}: 0, {Side: "rebel"}: 0, {Pace: "live"}: 0, {Mine: true}: 2,
	} {
		same(t, string(wire.Encode(filter)), len(ask[wire.Rooms](ann, wire.OpRooms, filter).Rooms), want)
	}
	socket := bo.listen()
	status := ask[wire.Status](bo, wire.OpStatus, nil)
	same(t, "the server's name", status.Name, "The club")
	same(t, "the census", status.Census, wire.Census{Players: 1, OpenTables: 1, RegistrationOpen: true})

	cy.do(wire.OpJoinRoom, room)
	ann.do(wire.OpReady, wire.ReadyRequest{Room: room.Room, Ready: true})
	same(t, "the host is ready for whoever comes next", ask[wire.Room](ann, wire.OpKick, room).HostReady, false)
	cy.refused(wire.Forbidden, wire.OpJoinRoom, room)
	cy.refused(wire.Forbidden, wire.OpHistory, wire.HistoryRequest{Channel: "room:" + room.Room})
	ann.do(wire.OpLockRoom, wire.LockRequest{Room: room.Room, Locked: true})
	bo.refused(wire.Forbidden, wire.OpJoinRoom, room)
	ann.refused(wire.Forbidden, wire.OpInvite, wire.InviteRequest{Room: room.Room, Name: "Bo"})
	ann.befriend(bo)
	ann.do(wire.OpInvite, wire.InviteRequest{Room: room.Room, Name: "Bo"})
	pushed(t, socket, wire.OpRoom, func(r *wire.Room) bool { return slices.Contains(r.Invited, "Bo") })
	bo.do(wire.OpJoinRoom, room)
	ann.do(wire.OpLeaveRoom, room)
	pushed(t, socket, wire.OpRoom, func(r *wire.Room) bool { return r.Closed })
	bo.refused(wire.NotFound, wire.OpRoom, room)
}

func TestOnlyStockRulesAreRated(t *testing.T) {
	s := start(t)
	_, err := s.open("rules.db").Exec(`UPDATE scenarios SET minutes = minutes + 1`)
	must(t, err)
	ann, bo := s.register("Ann"), s.register("Bo")
	for terms, rated := range map[wire.HostRequest]bool{{}: false, {Ruleset: "stock"}: true, {Ruleset: "stock", Casual: true}: false} {
		rebel, _ := meet(ann, bo, terms)
		same(t, "the table is rated", s.get(rebel.seat()).Rated, rated)
		rebel.resign()
		same(t, "the ratings move", rebel.ended().Players[0].RatingAfter != 0, rated)
	}
	seats := s.seat("egrix", 1, false)
	ann, bo = ann.in(seats["rebel"].Game), bo.in(seats["rebel"].Game)
	member{s: s, token: seats["rebel"].Token, game: ann.game}.resign()
	ann.refused(wire.BadToken, wire.OpClaim, wire.ClaimRequest{SeatToken: "GUESS"})
	ann.do(wire.OpClaim, wire.ClaimRequest{SeatToken: seats["rebel"].Token})
	ann.refused(wire.Conflict, wire.OpClaim, wire.ClaimRequest{SeatToken: seats["imperial"].Token})
	bo.do(wire.OpClaim, wire.ClaimRequest{SeatToken: seats["imperial"].Token})
	same(t, "the winner of a claimed game", ann.ended().Winner, "imperial")
	same(t, "rated games", ask[wire.Me](ann, wire.OpMe, nil).RatedGames, 1)
}

func TestAResultCountsOnceHoweverOftenItIsSent(t *testing.T) {
	s := start(t)
	rebel, _ := meet(s.register("Ann"), s.register("Bo"), wire.HostRequest{})
	s.get(rebel.seat())
	// The lobby cannot write while the game ends, and then the server stops.
	lobby, games := s.open("lobby.db"), s.open("games.db")
	_, err := lobby.Exec(`CREATE TRIGGER full BEFORE UPDATE OF ended_at ON matches BEGIN SELECT RAISE(ABORT, 'full'); END`)
	must(t, err)
	rebel.resign()
	must(t, s.Close())
	_, err = lobby.Exec(`DROP TRIGGER full`)
	must(t, err)
	s.restart()
	rebel.ended()
	// As if each acknowledgement had been lost.
	for range 2 {
		for waiting := true; waiting; {
			must(t, games.QueryRow(`SELECT count(*) FROM outbox`).Scan(&waiting))
		}
		same(t, "the loser", ask[wire.Me](rebel, wire.OpMe, nil).Player, wire.Player{Name: "Ann", Rating: 1338, Provisional: true, RatedGames: 1})
		_, err = games.Exec(`INSERT INTO outbox VALUES (?)`, rebel.game)
		must(t, err)
	}
}

func TestChat(t *testing.T) {
	s := start(t)
	ann, bo, cy := s.register("Ann"), s.register("Bo"), s.register("Cy")
	anns := ann.listen()
	say := func(m member, channel, text string) { m.do(wire.OpSay, wire.SayRequest{Channel: channel, Text: text}) }
	unread := func(m member) int { return ask[wire.Channels](m, wire.OpChannels, nil).Channels[0].Unread }
	private := ask[wire.Channel](bo, wire.OpPrivateChat, ann.named()).ID
	cy.refused(wire.Forbidden, wire.OpHistory, wire.HistoryRequest{Channel: private})
	bo.refused(wire.BadRequest, wire.OpSay, wire.SayRequest{Channel: private, Text: "\x1b[2J"})
	bo.refused(wire.TooLarge, wire.OpSay, wire.SayRequest{Channel: private, Text: strings.Repeat("é", 2001)})

	ann.do(wire.OpBlock, bo.named())
	bo.refused(wire.Forbidden, wire.OpSay, wire.SayRequest{Channel: private, Text: "Hello?"})
	bo.refused(wire.Forbidden, wire.OpBefriend, ann.named())
	for range 60 {
		say(bo, "lobby", "from Bo")
	}
	say(cy, "lobby", "<b>'from' Cy</b>")
	same(t, "the first that Ann hears", pushed[wire.ChatMessage](t, anns, wire.OpChat, nil).Text, "<b>'from' Cy</b>")
	same(t, "unread by Ann, Bo and Cy", [...]int{unread(ann), unread(bo), unread(cy)}, [...]int{1, 1, 60})
	cy.do(wire.OpMarkRead, wire.ReadRequest{Channel: "lobby", Seq: 45})
	same(t, "unread after reading", unread(cy), 15)
	latest := ask[wire.ChatHistory](cy, wire.OpHistory, wire.HistoryRequest{Channel: "lobby"})
	older := ask[wire.ChatHistory](cy, wire.OpHistory, wire.HistoryRequest{Channel: "lobby", Before: latest.Messages[0].Seq})
	same(t, "pages", [...]any{len(latest.Messages), latest.More, len(older.Messages), older.More}, [...]any{50, true, 11, false})
	ann.do(wire.OpUnblock, bo.named())

	ann, _ = meet(ann, bo, wire.HostRequest{Public: true})
	gallery := wire.HistoryRequest{Channel: ask[wire.Channel](cy.in(ann.game), wire.OpWatch, wire.Empty{}).ID}
	say(cy, gallery.Channel, "Go for the capital")
	say(bo, private, "Ready?")
	same(t, "the next that Ann hears", pushed[wire.ChatMessage](t, anns, wire.OpChat, nil).Text, "Ready?")
	ann.refused(wire.Forbidden, wire.OpHistory, gallery)
	ann.resign()
	ann.ended()
	same(t, "spectators' talk after the end", ask[wire.ChatHistory](ann, wire.OpHistory, gallery).Messages[0].Text, "Go for the capital")
}

func TestOperators(t *testing.T) {
	s := start(t)
	ann, bo := meet(s.register("Ann"), s.register("Bo"), wire.HostRequest{})
	operator, hello := s.operator(), wire.SayRequest{Channel: "lobby", Text: "Hello"}
	listening, following, bystander := ann.listen(), s.dial(), bo.listen()
	_, err := following.Subscribe(t.Context(), ann.seat(), 0)
	must(t, err)
	ann.do(wire.OpSeek, seeking("any", "egrix"))

	operator.do(wire.OpBan, wire.Sanction{Name: "ann", Reason: "Cheating", Seconds: 3600})
	closedFor(t, listening, wire.Banned)
	closedFor(t, following, wire.Banned)
	if err := ann.try(wire.OpLogin, wire.Credentials{Name: "Ann", Password: password}); codeOf(err) != wire.Banned || !strings.Contains(err.Error(), "UTC: Cheating") {
		t.Errorf("signing in gave %v", err)
	}
	same(t, "opponents", len(ask[wire.Pool](bo, wire.OpSeek, seeking("any", "egrix")).Opponents), 0)
	operator.do(wire.OpBan, wire.Sanction{Name: "ann", Lift: true})
	operator.do(wire.OpMute, wire.Sanction{Name: "ann"})
	ann.refused(wire.Muted, wire.OpSay, hello)
	operator.do(wire.OpMute, wire.Sanction{Name: "ann", Lift: true})
	ann.do(wire.OpSay, hello)

	operator.do(wire.OpAnnounce, wire.Announcement{Text: "Back at six"})
	same(t, "the announcement", pushed[wire.Announcement](t, bystander, wire.OpAnnouncement, nil).Text, "Back at six")
	operator.in(ann.game).do(wire.OpEndGame, wire.EndRequest{Reason: "Abandoned"})
	match := ann.ended()
	same(t, "the end", [...]any{match.Winner, match.Reason, match.Rated}, [...]any{"nobody", "Abandoned", false})

	issued := ask[wire.Credentials](operator, wire.OpResetPassword, ann.named())
	ann.refused(wire.Unauthorized, wire.OpMe, nil)
	ann.do(wire.OpLogin, issued)
	operator.do(wire.OpRegistration, wire.RegistrationRequest{})
	ann.refused(wire.RegistrationClosed, wire.OpRegister, wire.Credentials{Name: "Cy", Password: password})
	ann.do(wire.OpLogin, ask[wire.Credentials](operator, wire.OpAddAccount, wire.NameRequest{Name: "Cy"}))

	if response, _ := s.fetch(http.MethodGet, "/api/v1/leaderboard?offset=many"); response.StatusCode != http.StatusBadRequest {
		t.Errorf("a bad parameter gave %d", response.StatusCode)
	}
}

func TestClocksArePushed(t *testing.T) {
	s := start(t)
	rebel, imperial := meet(s.register("Ann"), s.register("Bo"), wire.HostRequest{Pace: wire.Pace{Mode: wire.Live, Seconds: 600, Increment: 600}})
	socket := s.dial()
	summary, err := socket.Subscribe(t.Context(), rebel.seat(), 0)
	must(t, err)
	same(t, "the first to be charged", summary.Clock.Running, "imperial")
	s.play(table{"rebel": rebel.seat(), "imperial": imperial.seat()}, randomly(1), func(game *wire.Game) bool { return game.Seat == "rebel" })
	// The subscription may also have caught the clock's start, since the lobby opens the game after it replies.
	if clock := pushed(t, socket, wire.OpClock, func(c *wire.Clock) bool { return c.Running == "rebel" }); clock.ImperialMS <= 600_000 || clock.ImperialMS > 1_200_000 {
		t.Errorf("after one increment the clock is %+v", clock)
	}
}
