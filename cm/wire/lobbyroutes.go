package wire

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"
)

// The lobby's requests.
const (
	OpRegister       Op = "register"
	OpLogin          Op = "login"
	OpMe             Op = "me"
	OpLogout         Op = "logout"
	OpRename         Op = "rename"
	OpChangePassword Op = "change_password"
	OpMyData         Op = "my_data"
	OpDeleteMe       Op = "delete_me"
	OpSettings       Op = "settings"
	OpPutSetting     Op = "put_setting"
	OpSetWebhook     Op = "set_webhook"
	OpSetPresence    Op = "set_presence"

	OpFriends  Op = "friends"
	OpBefriend Op = "befriend"
	OpUnfriend Op = "unfriend"
	OpBlock    Op = "block"
	OpUnblock  Op = "unblock"

	OpRooms     Op = "rooms"
	OpRoom      Op = "room"
	OpHostRoom  Op = "host_room"
	OpJoinRoom  Op = "join_room"
	OpLeaveRoom Op = "leave_room"
	OpKick      Op = "kick"
	OpLockRoom  Op = "lock_room"
	OpReady     Op = "ready"
	OpInvite    Op = "invite"

	OpChannels    Op = "channels"
	OpHistory     Op = "history"
	OpSay         Op = "say"
	OpMarkRead    Op = "mark_read"
	OpPrivateChat Op = "private_chat"
	OpGroupChat   Op = "group_chat"
	OpAddToChat   Op = "add_to_chat"
	OpLeaveChat   Op = "leave_chat"

	OpPool      Op = "pool"
	OpSeek      Op = "seek"
	OpLeavePool Op = "leave_pool"
	OpChallenge Op = "challenge"
	OpAnswer    Op = "answer"

	OpMatch       Op = "match"
	OpMatches     Op = "matches"
	OpClaim       Op = "claim"
	OpRematch     Op = "rematch"
	OpWatch       Op = "watch"
	OpProfile     Op = "profile"
	OpLeaderboard Op = "leaderboard"
	OpWinRates    Op = "win_rates"

	OpBan           Op = "ban"
	OpMute          Op = "mute"
	OpAddAccount    Op = "add_account"
	OpResetPassword Op = "reset_password"
	OpAnnounce      Op = "announce"
	OpRegistration  Op = "registration"
	OpEndGame       Op = "end_game"

	// OpListen, on a WebSocket, replies as OpMe does and starts the pushes below.
	OpListen Op = "listen"
)

// What the server pushes to a listener, besides OpFriends, OpRoom, OpPool and OpMatch, which carry those ops' replies.
const (
	OpChat         Op = "chat"
	OpPresence     Op = "presence"
	OpTurn         Op = "turn"
	OpAnnouncement Op = "announcement"
	// OpSignedOut carries the Problem for which the connection is about to be closed.
	OpSignedOut Op = "signed_out"
)

// Access says who may make one of the lobby's requests.
type Access int

// The kinds of access.
const (
	NotLobby Access = iota
	ForAnyone
	ForAccounts
	ForOperators
	ForServer
)

const get, post = http.MethodGet, http.MethodPost

var openRoutes = []Route{
	{OpRegister, post, "/accounts", "Make an account and sign in", Credentials{}, SignedIn{}},
	{OpLogin, post, "/login", "Sign in", Credentials{}, SignedIn{}},
	{OpRooms, get, "/rooms", "List the open public rooms, or my own", RoomFilter{}, Rooms{}},
	{OpRoom, get, "/rooms/{room}", "Get a room", RoomRequest{}, Room{}},
	{OpMatch, get, "/games/{id}/match", "Get a game's players and ratings", nil, Match{}},
	{OpMatches, get, "/matches", "List public games, or my own", MatchFilter{}, Matches{}},
	{OpProfile, get, "/profile", "Get a player's profile", NameRequest{}, Profile{}},
	{OpLeaderboard, get, "/leaderboard", "List the rated players, best first", LeaderboardRequest{}, Leaderboard{}},
	{OpWinRates, get, "/win-rates", "Count rated games' wins by scenario and side", nil, WinRates{}},
}

var accountRoutes = []Route{
	{OpMe, get, "/me", "Describe my account", nil, Me{}},
	{OpLogout, post, "/logout", "Revoke tokens", LogoutRequest{}, Empty{}},
	{OpRename, post, "/me/name", "Change my name", NameRequest{}, Me{}},
	{OpChangePassword, post, "/me/password", "Change my password, and revoke my other tokens", PasswordChange{}, Empty{}},
	{OpMyData, get, "/me/export", "Export all that the lobby holds about me", MyDataRequest{}, MyData{}},
	{OpDeleteMe, post, "/me/delete", "Delete my account", PasswordRequest{}, Empty{}},
	{OpSettings, get, "/me/settings", "List my settings", nil, UserSettings{}},
	{OpPutSetting, post, "/me/settings", "Store or remove a setting", UserSetting{}, Empty{}},
	{OpSetWebhook, post, "/me/webhook", "Set or remove my webhook", Webhook{}, Empty{}},
	{OpSetPresence, post, "/me/presence", "Say whether I am away", PresenceRequest{}, Empty{}},

	{OpFriends, get, "/friends", "List my friends, requests and blocks", nil, Friends{}},
	{OpBefriend, post, "/friends", "Send or accept a friend request", NameRequest{}, Friends{}},
	{OpUnfriend, post, "/friends/remove", "Decline or withdraw a request, or end a friendship", NameRequest{}, Friends{}},
	{OpBlock, post, "/blocks", "Block a player", NameRequest{}, Friends{}},
	{OpUnblock, post, "/blocks/remove", "Unblock a player", NameRequest{}, Friends{}},

	{OpHostRoom, post, "/rooms", "Host a room", HostRequest{}, Room{}},
	{OpJoinRoom, post, "/rooms/join", "Take a room's open seat", RoomRequest{}, Room{}},
	{OpLeaveRoom, post, "/rooms/leave", "Leave a room, decline its invitation, or as its host close it", RoomRequest{}, Empty{}},
	{OpKick, post, "/rooms/kick", "Remove my room's guest", RoomRequest{}, Room{}},
	{OpLockRoom, post, "/rooms/lock", "Keep my room for those invited, or open it again", LockRequest{}, Room{}},
	{OpReady, post, "/rooms/ready", "Say whether I am ready; the game starts when both are", ReadyRequest{}, Room{}},
	{OpInvite, post, "/rooms/invite", "Invite a friend to my room", InviteRequest{}, Room{}},

	{OpChannels, get, "/chat", "List my channels and their unread counts", nil, Channels{}},
	{OpHistory, get, "/chat/messages", "Read a channel's history", HistoryRequest{}, ChatHistory{}},
	{OpSay, post, "/chat/messages", "Send a message", SayRequest{}, Said{}},
	{OpMarkRead, post, "/chat/read", "Mark a channel as read", ReadRequest{}, Empty{}},
	{OpPrivateChat, post, "/chat/private", "Open the private channel with a player", NameRequest{}, Channel{}},
	{OpGroupChat, post, "/chat/groups", "Make a group channel with friends", GroupRequest{}, Channel{}},
	{OpAddToChat, post, "/chat/add", "Add a friend to a group channel", AddToChatRequest{}, Channel{}},
	{OpLeaveChat, post, "/chat/leave", "Leave a group's or spectators' channel", ChannelRequest{}, Empty{}},

	{OpPool, get, "/pool", "Get my best opponents and pending challenges", nil, Pool{}},
	{OpSeek, post, "/pool", "Enter the pool, or change my wishes", SeekRequest{}, Pool{}},
	{OpLeavePool, post, "/pool/leave", "Leave the pool, which ends my challenges", Empty{}, Pool{}},
	{OpChallenge, post, "/pool/challenge", "Challenge a player in the pool", NameRequest{}, Pool{}},
	{OpAnswer, post, "/pool/answer", "Accept, decline or withdraw a challenge", AnswerRequest{}, Pool{}},

	{OpClaim, post, "/games/{id}/claim", "Attach a guest's seat to my account", ClaimRequest{}, Match{}},
	{OpRematch, post, "/games/{id}/rematch", "Offer or accept a rematch with sides swapped", Empty{}, Room{}},
	{OpWatch, post, "/games/{id}/watch", "Join a public game's spectators' channel", Empty{}, Channel{}},
}

var operatorRoutes = []Route{
	{OpBan, post, "/admin/ban", "Ban a player, or lift a ban", Sanction{}, Empty{}},
	{OpMute, post, "/admin/mute", "Mute a player, or lift a mute", Sanction{}, Empty{}},
	{OpAddAccount, post, "/admin/accounts", "Make an account, even if registration is closed", NameRequest{}, Credentials{}},
	{OpResetPassword, post, "/admin/password", "Give an account a new password", NameRequest{}, Credentials{}},
	{OpAnnounce, post, "/admin/announce", "Set or clear the announcement", Announcement{}, Empty{}},
	{OpRegistration, post, "/admin/registration", "Open or close registration", RegistrationRequest{}, Empty{}},
	{OpEndGame, post, "/admin/games/{id}/end", "End a game", EndRequest{}, Empty{}},
}

// Routes lists the requests that HTTP and the WebSocket share.
var Routes = slices.Concat(gameRoutes, termsRoutes, openRoutes, accountRoutes, operatorRoutes)

var accessOf = func() map[Op]Access {
	all := map[Op]Access{OpReport: ForServer, OpWaiting: ForServer, OpAttend: ForServer, OpCensus: ForServer}
	for access, routes := range map[Access][]Route{ForAnyone: openRoutes, ForAccounts: accountRoutes, ForOperators: operatorRoutes} {
		for _, route := range routes {
			all[route.Op] = access
		}
	}
	return all
}()

// Access returns who may make a request, if it is the lobby's.
func (op Op) Access() Access { return accessOf[op] }

// ForLobby reports whether a request goes to the lobby, which passes those for games on in a seat's name.
func (r *Request) ForLobby() bool {
	return r.Op.Access() != NotLobby || r.Game != "" && IsAccountToken(r.Token)
}

// No seat's token has lower-case letters.
const accountPrefix = "account_"

// NewAccountToken returns a random token for an account.
func NewAccountToken() string { return accountPrefix + rand.Text() }

// IsAccountToken tells an account's token from a seat's.
func IsAccountToken(token string) bool { return strings.HasPrefix(token, accountPrefix) }

// TokenHash is what is stored, and spoken of, in place of an account's token.
func TokenHash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
