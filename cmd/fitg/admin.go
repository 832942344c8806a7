package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// AdminCmd gives an operator's orders to the server that is using a data folder.
type AdminCmd struct {
	Data string `env:"FITG_DATA" default:"./fitg-data" placeholder:"DIR" help:"The running server's data folder (default: ${default})."`

	Ban           banCmd           `cmd:"" help:"Ban a player, and cut their connections."`
	Mute          muteCmd          `cmd:"" help:"Keep a player from chatting."`
	AddAccount    addAccountCmd    `cmd:"" help:"Make an account and print its password, even if registration is closed."`
	ResetPassword resetPasswordCmd `cmd:"" help:"Print a new password for a player, and sign them out."`
	Announce      announceCmd      `cmd:"" help:"Show everyone a message, or with none clear it."`
	Registration  registrationCmd  `cmd:"" help:"Open or close registration."`
	EndGame       endGameCmd       `cmd:"" help:"End a game."`
}

// order prints the password that the server issues, if it does, and otherwise that it is done.
func (a *AdminCmd) order(ctx context.Context, env *Env, op wire.Op, game string, body any) error {
	operator, err := server.FindOperator(a.Data)
	if err != nil {
		return err
	}
	reply, err := client.Ask[wire.Credentials](ctx, client.New(operator.URL), op, client.Seat{Game: game, Token: operator.Token}, body)
	if err != nil {
		return err
	}
	if reply.Password != "" {
		_, err = fmt.Fprintf(env.Stdout, "The password is %s\n", reply.Password)
	} else {
		_, err = fmt.Fprintln(env.Stdout, "Done.")
	}
	return err
}

type sanctionFlags struct {
	Name   string         `arg:"" help:"The player."`
	Reason string         `help:"The player is shown it."`
	For    *time.Duration `placeholder:"DURATION" xor:"end" help:"How long it lasts, such as 30m or 72h (default: for good)."`
	Lift   bool           `xor:"end" help:"End it now."`
}

// Validate keeps a duration of nothing from meaning for good.
func (f *sanctionFlags) Validate() error {
	if f.For != nil && *f.For < time.Second {
		return fmt.Errorf("--for must be a second or more, not %v", *f.For)
	}
	return nil
}

func (f *sanctionFlags) sanction() wire.Sanction {
	s := wire.Sanction{Name: f.Name, Reason: f.Reason, Lift: f.Lift}
	if f.For != nil {
		s.Seconds = int64(*f.For / time.Second)
	}
	return s
}

type banCmd struct{ sanctionFlags }

func (c *banCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpBan, "", c.sanction())
}

type muteCmd struct{ sanctionFlags }

func (c *muteCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpMute, "", c.sanction())
}

type addAccountCmd struct {
	Name string `arg:"" help:"The new player."`
}

func (c *addAccountCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpAddAccount, "", wire.NameRequest{Name: c.Name})
}

type resetPasswordCmd struct {
	Name string `arg:"" help:"The player."`
}

func (c *resetPasswordCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpResetPassword, "", wire.NameRequest{Name: c.Name})
}

type announceCmd struct {
	Text []string `arg:"" optional:"" help:"The message."`
}

func (c *announceCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpAnnounce, "", wire.Announcement{Text: strings.Join(c.Text, " ")})
}

type registrationCmd struct {
	State string `arg:"" enum:"open,closed" help:"open or closed."`
}

func (c *registrationCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpRegistration, "", wire.RegistrationRequest{Open: c.State == "open"})
}

type endGameCmd struct {
	Game   string `arg:"" help:"The game's id."`
	Winner string `placeholder:"SIDE" help:"rebel or imperial. With none, the game is not rated."`
	Reason string `help:"The players are shown it."`
}

func (c *endGameCmd) Run(ctx context.Context, env *Env, admin *AdminCmd) error {
	return admin.order(ctx, env, wire.OpEndGame, c.Game, wire.EndRequest{Winner: c.Winner, Reason: c.Reason})
}
