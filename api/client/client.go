// Package client talks to a fitg server, over HTTP or over a WebSocket.
//
// An error that the server reports is a *wire.Problem. After any other error an
// action may or may not have been taken; sending it again with the same seq is safe.
package client

import (
	"context"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// Transport carries requests to a server.
type Transport interface {
	// Do returns an error only if there was no reply.
	Do(ctx context.Context, r wire.Request) (wire.Reply, error)
}

// Client makes typed requests. It is safe for concurrent use.
type Client struct{ Transport }

// Seat names a game and the viewer of it. With no token, it is a spectator.
type Seat struct{ Game, Token string }

func call[Reply any](ctx context.Context, c Client, op wire.Op, seat Seat, body any) (*Reply, error) {
	request := wire.Request{Op: op, Game: seat.Game, Token: seat.Token}
	if body != nil {
		request.Body = wire.Encode(body)
	}
	reply, err := c.Do(ctx, request)
	if err != nil {
		return nil, err
	}
	var decoded Reply
	if err := reply.Into(&decoded); err != nil {
		return nil, err
	}
	return &decoded, nil
}

// Status describes the server.
func (c Client) Status(ctx context.Context) (*wire.Status, error) {
	return call[wire.Status](ctx, c, wire.OpStatus, Seat{}, nil)
}

// Scenarios lists what can be played.
func (c Client) Scenarios(ctx context.Context) (*wire.Scenarios, error) {
	return call[wire.Scenarios](ctx, c, wire.OpScenarios, Seat{}, nil)
}

// Ruleset returns the catalog with a hash. It never changes, so keep it.
func (c Client) Ruleset(ctx context.Context, hash string) (*schema.Catalog, error) {
	return call[schema.Catalog](ctx, c, wire.OpRuleset, Seat{}, wire.RulesetRequest{Ruleset: hash})
}

// Create starts a game and takes a seat. The invite is for a human opponent.
func (c Client) Create(ctx context.Context, r wire.CreateRequest) (seat Seat, invite string, err error) {
	created, err := call[wire.Created](ctx, c, wire.OpCreate, Seat{}, r)
	if err != nil {
		return Seat{}, "", err
	}
	return Seat{created.ID, created.Token}, created.Invite, nil
}

// Join takes a game's open seat.
func (c Client) Join(ctx context.Context, game, invite string) (Seat, error) {
	return c.JoinWith(ctx, game, wire.JoinRequest{Invite: invite})
}

// JoinWith is Join with all of the request's fields. With a nonce, it is safe to send again.
func (c Client) JoinWith(ctx context.Context, game string, r wire.JoinRequest) (Seat, error) {
	joined, err := call[wire.Joined](ctx, c, wire.OpJoin, Seat{Game: game}, r)
	if err != nil {
		return Seat{}, err
	}
	return Seat{game, joined.Token}, nil
}

// Get returns the view, and the decision if it is the seat's.
func (c Client) Get(ctx context.Context, seat Seat) (*wire.Game, error) {
	return call[wire.Game](ctx, c, wire.OpGet, seat, nil)
}

// Summary returns a line for a list of games.
func (c Client) Summary(ctx context.Context, seat Seat) (*wire.Summary, error) {
	return call[wire.Summary](ctx, c, wire.OpSummary, seat, nil)
}

// Options lists the continuations of a draft.
func (c Client) Options(ctx context.Context, seat Seat, draft engine.Action) ([]engine.Option, error) {
	reply, err := call[wire.Options](ctx, c, wire.OpOptions, seat, wire.OptionsRequest{Draft: draft})
	if err != nil {
		return nil, err
	}
	return reply.Options, nil
}

// Check returns the refusal that taking an action would, and changes nothing.
func (c Client) Check(ctx context.Context, seat Seat, r wire.CheckRequest) error {
	_, err := call[wire.Empty](ctx, c, wire.OpCheck, seat, r)
	return err
}

// Act takes an action in answer to the update seq, and returns the seat's next update.
func (c Client) Act(ctx context.Context, seat Seat, seq int, action engine.Action) (*wire.Update, error) {
	return c.ActWith(ctx, seat, wire.ActRequest{Seq: seq, CheckRequest: wire.CheckRequest{Action: action}})
}

// ActWith is Act with all of the request's fields.
func (c Client) ActWith(ctx context.Context, seat Seat, r wire.ActRequest) (*wire.Update, error) {
	return call[wire.Update](ctx, c, wire.OpAct, seat, r)
}

// Updates returns all the viewer's updates after the one numbered since.
func (c Client) Updates(ctx context.Context, seat Seat, since int) (updates []wire.Update, err error) {
	for page := (&wire.Updates{More: true}); page.More; updates = append(updates, page.Updates...) {
		if page, err = call[wire.Updates](ctx, c, wire.OpUpdates, seat, wire.UpdatesRequest{Since: since + len(updates)}); err != nil {
			return nil, err
		}
	}
	return updates, nil
}

// Export returns the script of a finished game, which fitg replay runs.
func (c Client) Export(ctx context.Context, seat Seat) ([]byte, error) {
	script, err := call[string](ctx, c, wire.OpExport, seat, nil)
	if err != nil {
		return nil, err
	}
	return []byte(*script), nil
}

// Complete walks from a decision's options to a complete action. At each step pick returns the index of one.
func (c Client) Complete(ctx context.Context, seat Seat, options []engine.Option, pick func([]engine.Option) int) (engine.Action, error) {
	for {
		chosen := options[pick(options)]
		if chosen.Complete {
			return chosen.Action, nil
		}
		var err error
		if options, err = c.Options(ctx, seat, chosen.Action); err != nil {
			return engine.Action{}, err
		}
	}
}
