package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/terminal"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// PlayCmd plays in the terminal.
type PlayCmd struct {
	Scenario string  `default:"egrix" predictor:"scenario" help:"The scenario's key."`
	Side     string  `default:"rebel" enum:"rebel,imperial" help:"Your side: rebel or imperial."`
	Opponent string  `default:"steady" predictor:"bot" help:"A bot (${bots}), or on a server also human."`
	Rules    string  `placeholder:"FILE" xor:"rules" help:"A rules.db to use in place of the stock game."`
	Seed     *uint64 `placeholder:"N" help:"Fixes the luck of a local game."`

	Server string `placeholder:"URL" xor:"rules" group:"On a server" help:"Play on this server, which keeps the game."`
	Game   string `placeholder:"ID" group:"On a server" help:"Go back to this game, with --token, or join it, with --invite."`
	Token  string `env:"FITG_TOKEN" group:"On a server" help:"Your seat's token."`
	Invite string `env:"FITG_INVITE" group:"On a server" help:"An invite to the open seat."`
}

// Run implements the command.
func (c *PlayCmd) Run(ctx context.Context, env *Env) error {
	if c.Game == "" && c.Invite != "" {
		return errors.New("--invite needs --server and --game")
	}
	open := c.local
	if c.Server != "" {
		open = c.remote
	} else if c.Game != "" {
		return errors.New("--game needs --server")
	}
	table, err := open(ctx, env)
	if err != nil {
		return err
	}
	if err = terminal.Play(ctx, table, env.Stdin, env.Stdout); errors.Is(err, terminal.ErrQuit) {
		_, err = fmt.Fprintln(env.Stdout, "\nYou left the game.")
	}
	return err
}

func (c *PlayCmd) local(ctx context.Context, _ *Env) (terminal.Table, error) {
	rules, err := engine.LoadRules(ctx, c.Rules)
	if err != nil {
		return nil, err
	}
	config, botSeed := engine.Config{Scenario: c.Scenario}, engine.RandomSeed()
	if c.Seed != nil {
		config.Seed, botSeed = engine.SeedOf(*c.Seed), engine.SeedOf(^*c.Seed)
	}
	t := &localTable{hintSeed: botSeed}
	if t.opponent, err = bot.New(c.Opponent, botSeed); err != nil {
		return nil, err
	}
	if t.game, err = engine.New(rules, config); err != nil {
		return nil, err
	}
	err = t.side.UnmarshalText([]byte(c.Side))
	t.unseen = t.game.Opening().Events(t.side)
	return t, err
}

func (c *PlayCmd) remote(ctx context.Context, env *Env) (table terminal.Table, err error) {
	server, seat, invite := client.New(c.Server), client.Seat{Game: c.Game, Token: c.Token}, ""
	switch {
	case c.Game == "":
		seat, invite, err = server.Create(ctx, wire.CreateRequest{Scenario: c.Scenario, Side: c.Side, Opponent: c.Opponent, Seed: c.Seed})
	case c.Invite != "":
		seat, err = server.Join(ctx, c.Game, c.Invite)
	case c.Token == "":
		err = errors.New("--game needs --token or --invite")
	}
	if err != nil {
		return nil, err
	}
	command := fmt.Sprintf("fitg play --server %s --game %+q", c.Server, seat.Game)
	_, _ = fmt.Fprintf(env.Stdout, "To come back to this game: %s --token %+q\n", command, seat.Token)
	if invite != "" {
		_, _ = fmt.Fprintf(env.Stdout, "Your opponent joins with: %s --invite %+q\n", command, invite)
	}
	return terminal.Remote(ctx, c.Server, seat)
}
