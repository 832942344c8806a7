package wire

// AnySide is the wish of a player who will take either side.
const AnySide = "any"

// HostRequest makes a room.
type HostRequest struct {
	Title    string `json:"title,omitempty"`
	Scenario string `json:"scenario"`
	Side     string `json:"side,omitempty" enum:"rebel,imperial,any" doc:"The host's; by default any, which is drawn by lot"`
	Pace     Pace   `json:"pace,omitzero"`
	Ruleset  string `json:"ruleset,omitempty" doc:"stock, or a ruleset's hash; by default the server's current one"`
	Public   bool   `json:"public,omitempty" doc:"The room is listed, and its game can be watched"`
	Casual   bool   `json:"casual,omitempty" doc:"Do not rate the game"`
}

// Room is a table at which two players agree on a game. Its channel is room:ID.
type Room struct {
	ID         string   `json:"id" doc:"Whoever knows it can join, unless the room is locked"`
	Title      string   `json:"title"`
	Scenario   string   `json:"scenario"`
	Side       string   `json:"side" enum:"rebel,imperial,any" doc:"The host's"`
	Pace       Pace     `json:"pace"`
	Ruleset    string   `json:"ruleset"`
	Public     bool     `json:"public"`
	Rated      bool     `json:"rated"`
	Locked     bool     `json:"locked"`
	HostReady  bool     `json:"host_ready"`
	GuestReady bool     `json:"guest_ready"`
	CreatedAt  int64    `json:"created_at"`
	Game       string   `json:"game,omitempty" doc:"Present once it has started"`
	RematchOf  string   `json:"rematch_of,omitempty"`
	Invited    []string `json:"invited"`
	Host       Player   `json:"host"`
	Guest      *Player  `json:"guest,omitempty"`
	Closed     bool     `json:"closed,omitempty" doc:"Only in the push that says that it has gone"`
}

// RoomFilter narrows a list of rooms.
type RoomFilter struct {
	Scenario string `json:"scenario,omitempty"`
	Side     string `json:"side,omitempty" enum:"rebel,imperial" doc:"The side that I could take"`
	Pace     string `json:"pace,omitempty" enum:"none,live,days"`
	Rated    bool   `json:"rated,omitempty"`
	Mine     bool   `json:"mine,omitempty" doc:"List those that I am in or invited to"`
	Offset   int    `json:"offset,omitempty" minimum:"0"`
}

// Rooms lists rooms, newest first.
type Rooms struct {
	Rooms []Room `json:"rooms"`
	More  bool   `json:"more"`
}

// RoomRequest names a room.
type RoomRequest struct {
	Room string `json:"room"`
}

// LockRequest locks or unlocks a room.
type LockRequest struct {
	Room   string `json:"room"`
	Locked bool   `json:"locked"`
}

// ReadyRequest says whether a player is ready to start.
type ReadyRequest struct {
	Room  string `json:"room"`
	Ready bool   `json:"ready"`
}

// InviteRequest invites a friend to a room.
type InviteRequest struct {
	Room string `json:"room"`
	Name string `json:"name"`
}

// Wishes are what a player in the pool wants to play.
type Wishes struct {
	Scenarios []string `json:"scenarios"`
	Side      string   `json:"side,omitempty" enum:"rebel,imperial,any"`
	Pace      Pace     `json:"pace,omitzero"`
}

// SeekRequest enters the pool.
type SeekRequest struct {
	Wishes
	Quick bool `json:"quick,omitempty" doc:"Match me, unasked, with another who wants a quick match"`
}

// Opponent is a player in the pool.
type Opponent struct {
	Player
	Wishes   Wishes `json:"wishes"`
	Distance int    `json:"distance" doc:"In rating points, with more for wishes that clash"`
}

// Challenge is a request for a game.
type Challenge struct {
	ID        int64  `json:"id"`
	Scenario  string `json:"scenario"`
	Side      string `json:"side" enum:"rebel,imperial" doc:"The challenger's"`
	Pace      Pace   `json:"pace"`
	State     string `json:"state" enum:"pending,accepted,declined,withdrawn,expired"`
	CreatedAt int64  `json:"created_at"`
	ExpiresAt int64  `json:"expires_at"`
	From      Player `json:"from"`
	To        Player `json:"to"`
}

// Pool is matchmaking as one player sees it.
type Pool struct {
	Seeking   *SeekRequest `json:"seeking,omitempty" doc:"Absent if I am not in the pool"`
	Opponents []Opponent   `json:"opponents" doc:"Best first. Empty while my challenge awaits its answer"`
	Incoming  []Challenge  `json:"incoming"`
	Outgoing  *Challenge   `json:"outgoing,omitempty"`
	Game      string       `json:"game,omitempty" doc:"The game that this request has started"`
}

// AnswerRequest settles a challenge. Its challenger can only withdraw it.
type AnswerRequest struct {
	Challenge int64 `json:"challenge"`
	Accept    bool  `json:"accept"`
}

// Match is the lobby's record of a game. Its channels are game:ID and watch:ID.
type Match struct {
	Game      string    `json:"game"`
	Origin    string    `json:"origin" enum:"room,challenge,quick,claim"`
	Scenario  string    `json:"scenario"`
	Ruleset   string    `json:"ruleset"`
	Pace      Pace      `json:"pace"`
	Public    bool      `json:"public"`
	Rated     bool      `json:"rated"`
	StartedAt int64     `json:"started_at"`
	EndedAt   int64     `json:"ended_at,omitempty"`
	Winner    string    `json:"winner,omitempty" enum:"rebel,imperial,nobody"`
	Reason    string    `json:"reason,omitempty"`
	Players   []Entrant `json:"players" doc:"The seats that accounts hold"`
}

// Entrant is an account's seat in a Match.
type Entrant struct {
	Side         string `json:"side" enum:"rebel,imperial"`
	Name         string `json:"name"`
	RatingBefore int    `json:"rating_before"`
	RatingAfter  int    `json:"rating_after,omitempty" doc:"Present once a rated game has ended"`
}

// MatchFilter narrows a list of matches. Private ones are listed only for their players.
type MatchFilter struct {
	Name   string `json:"name,omitempty" doc:"Only this player's"`
	State  string `json:"state,omitempty" enum:"playing,ended"`
	Offset int    `json:"offset,omitempty" minimum:"0"`
}

// Matches lists matches, newest first.
type Matches struct {
	Matches []Match `json:"matches"`
	More    bool    `json:"more"`
}

// ClaimRequest proves that the caller holds a seat.
type ClaimRequest struct {
	SeatToken string `json:"seat_token"`
}

// Turn says that a game waits for a person.
type Turn struct {
	Game     string `json:"game"`
	Seat     string `json:"seat" enum:"rebel,imperial"`
	Scenario string `json:"scenario"`
	Opponent string `json:"opponent,omitempty" doc:"Absent for a guest or a bot"`
}

// Channel is a conversation that the caller is in.
type Channel struct {
	ID      string   `json:"id" doc:"lobby, or the kind, a colon and an id"`
	Kind    string   `json:"kind" enum:"lobby,room,game,watch,group,private"`
	Title   string   `json:"title,omitempty"`
	Seq     int      `json:"seq" doc:"Its latest message"`
	Unread  int      `json:"unread" doc:"Counted up to 100"`
	Members []string `json:"members" doc:"Empty for the lobby and for spectators"`
}

// Channels lists channels: the lobby, then the most recently used.
type Channels struct {
	Channels []Channel `json:"channels"`
}

// ChannelRequest names a channel.
type ChannelRequest struct {
	Channel string `json:"channel"`
}

// ChatMessage is something said. Its text is plain.
type ChatMessage struct {
	Channel string `json:"channel"`
	Seq     int    `json:"seq"`
	From    string `json:"from"`
	At      int64  `json:"at"`
	Text    string `json:"text"`
}

// HistoryRequest asks for a channel's latest messages.
type HistoryRequest struct {
	Channel string `json:"channel"`
	Before  int    `json:"before,omitempty" minimum:"0" doc:"Only those before this seq"`
}

// ChatHistory lists messages, oldest first.
type ChatHistory struct {
	Messages []ChatMessage `json:"messages"`
	More     bool          `json:"more" doc:"There are older ones"`
}

// SayRequest sends a message.
type SayRequest struct {
	Channel string `json:"channel"`
	Text    string `json:"text"`
}

// Said is the reply to a SayRequest.
type Said struct {
	Seq int `json:"seq"`
}

// ReadRequest marks a channel as read up to a message.
type ReadRequest struct {
	Channel string `json:"channel"`
	Seq     int    `json:"seq"`
}

// GroupRequest makes a group channel.
type GroupRequest struct {
	Title string   `json:"title"`
	Names []string `json:"names"`
}

// AddToChatRequest adds a friend to a group channel.
type AddToChatRequest struct {
	Channel string `json:"channel"`
	Name    string `json:"name"`
}
