package wire

import "encoding/json"

// Times in the lobby's messages are in milliseconds since 1970.

// Credentials make an account, or sign in to one.
type Credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// SignedIn holds an account's new token.
type SignedIn struct {
	Token     string `json:"token"`
	Name      string `json:"name"`
	ExpiresAt int64  `json:"expires_at"`
}

// NameRequest names a player, in any case.
type NameRequest struct {
	Name string `json:"name"`
}

// Player is what anyone may know of an account.
type Player struct {
	Name        string `json:"name"`
	Rating      int    `json:"rating"`
	Provisional bool   `json:"provisional" doc:"The rating is still uncertain"`
	RatedGames  int    `json:"rated_games"`
}

// Me is an account as its owner sees it.
type Me struct {
	Player
	ID           int64    `json:"id"`
	CreatedAt    int64    `json:"created_at"`
	MutedUntil   int64    `json:"muted_until,omitempty"`
	Webhook      Webhook  `json:"webhook,omitzero"`
	Sessions     []SignIn `json:"sessions"`
	WebhookHosts []string `json:"webhook_hosts" doc:"The hosts that the operator allows"`
}

// SignIn describes a token.
type SignIn struct {
	ID        int64 `json:"id"`
	CreatedAt int64 `json:"created_at"`
	ExpiresAt int64 `json:"expires_at"`
	Current   bool  `json:"current"`
}

// LogoutRequest revokes a token: by default the one that it comes with.
type LogoutRequest struct {
	Session    int64 `json:"session,omitempty" doc:"The id of another"`
	Everywhere bool  `json:"everywhere,omitempty"`
}

// PasswordRequest confirms a step that cannot be undone.
type PasswordRequest struct {
	Password string `json:"password"`
}

// PasswordChange replaces a password.
type PasswordChange struct {
	Password    string `json:"password"`
	NewPassword string `json:"new_password"`
}

// UserSetting is a value that a client keeps on the server.
type UserSetting struct {
	Key    string          `json:"key"`
	Value  json.RawMessage `json:"value,omitempty" doc:"Any JSON. Null or absent removes the setting"`
	Public bool            `json:"public,omitempty" doc:"Show it in the profile"`
}

// UserSettings lists an account's settings.
type UserSettings struct {
	Settings []UserSetting `json:"settings"`
}

// Webhook is where an account's alerts go. An empty URL means nowhere.
type Webhook struct {
	URL    string `json:"url"`
	Format string `json:"format,omitempty" enum:"discord,slack"`
}

// MyDataRequest asks for a part of an account's data.
type MyDataRequest struct {
	Since int64 `json:"since,omitempty" doc:"The next of the part before"`
}

// MyData is all that the lobby holds about an account. A long past comes in parts, oldest first.
type MyData struct {
	Account    Me            `json:"account"`
	Settings   []UserSetting `json:"settings"`
	Friends    Friends       `json:"friends"`
	Rooms      []Room        `json:"rooms"`
	Matches    []Match       `json:"matches"`
	Challenges []Challenge   `json:"challenges"`
	Messages   []ChatMessage `json:"messages"`
	Next       int64         `json:"next,omitempty" doc:"If present, there are later matches, challenges or messages: ask again with it as since"`
}

// PresenceRequest says whether the player is away.
type PresenceRequest struct {
	Away bool `json:"away"`
}

// Friend is a player and where they are.
type Friend struct {
	Player
	Presence string `json:"presence" enum:"offline,online,away,playing"`
}

// Friends lists an account's relations.
type Friends struct {
	Friends  []Friend `json:"friends"`
	Incoming []Player `json:"incoming" doc:"They have asked me"`
	Outgoing []Player `json:"outgoing"`
	Blocked  []Player `json:"blocked"`
}

// Profile is a player's public page.
type Profile struct {
	Player
	CreatedAt int64         `json:"created_at"`
	Records   []SideRecord  `json:"records" doc:"Rated games, by scenario and side"`
	Settings  []UserSetting `json:"settings" doc:"The public ones"`
}

// SideRecord counts finished games as one side of a scenario.
type SideRecord struct {
	Scenario string `json:"scenario"`
	Side     string `json:"side" enum:"rebel,imperial"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
}

// WinRates counts all rated games.
type WinRates struct {
	Records []SideRecord `json:"records"`
}

// LeaderboardRequest asks for a page of the leaderboard.
type LeaderboardRequest struct {
	Offset      int  `json:"offset,omitempty" minimum:"0"`
	Established bool `json:"established,omitempty" doc:"Leave out provisional ratings"`
}

// Leaderboard lists players, best first.
type Leaderboard struct {
	Players []Player `json:"players"`
	More    bool     `json:"more"`
}

// Census is the lobby's part of the Status.
type Census struct {
	Players          int    `json:"players" doc:"Accounts online"`
	OpenTables       int    `json:"open_tables" doc:"Public rooms that anyone can join"`
	RegistrationOpen bool   `json:"registration_open"`
	Announcement     string `json:"announcement,omitempty"`
}

// Sanction bans or mutes a player.
type Sanction struct {
	Name    string `json:"name"`
	Reason  string `json:"reason,omitempty" doc:"The player is shown it"`
	Seconds int64  `json:"seconds,omitempty" minimum:"0" doc:"How long it lasts; by default, for good"`
	Lift    bool   `json:"lift,omitempty"`
}

// Announcement is the operator's word to everyone. Empty text clears it.
type Announcement struct {
	Text string `json:"text"`
}

// RegistrationRequest opens or closes registration.
type RegistrationRequest struct {
	Open bool `json:"open"`
}

// EndRequest ends a game from outside the rules.
type EndRequest struct {
	Winner string `json:"winner,omitempty" enum:"rebel,imperial" doc:"With none, the game is not rated"`
	Reason string `json:"reason,omitempty"`
}
