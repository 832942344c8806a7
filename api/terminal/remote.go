package terminal

import (
	"context"
	"errors"
	"time"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// How long a server may be out of reach, as across a restart, before play stops.
const (
	patience   = time.Minute
	retryPause = 500 * time.Millisecond
)

// remote is a seat on a server.
type remote struct {
	client.Client
	url     string
	seat    client.Seat
	catalog *schema.Catalog
	// human says that the opponent is a person, who may take days.
	human bool
	// seq is the last update whose events have been seen.
	seq int
}

// Remote returns the Table for a seat at a server's game.
func Remote(ctx context.Context, url string, seat client.Seat) (Table, error) {
	r := &remote{Client: client.New(url), url: url, seat: seat}
	summary, err := r.Summary(ctx, seat)
	if err != nil {
		return nil, err
	}
	const recap = 10
	r.seq, r.human = max(summary.Seq-recap, 0), summary.Opponent == wire.Human
	r.catalog, err = r.Ruleset(ctx, summary.Ruleset)
	return r, err
}

func (r *remote) Catalog() *schema.Catalog { return r.catalog }

// persist repeats a request for as long as the server is out of reach. Each is safe to repeat.
func persist(ctx context.Context, request func() error) error {
	var giveUp time.Time
	for {
		began := time.Now()
		err := request()
		problem, answered := errors.AsType[*wire.Problem](err)
		switch {
		case answered && problem.Code == wire.WouldLose:
			return ErrWouldLose
		case answered && (problem.Case != "" || problem.Code == wire.StaleSeq || problem.Code == wire.RatedGame):
			return &engine.Refusal{Code: string(problem.Code), Case: problem.Case, Detail: problem.Detail}
		case err == nil, answered && problem.Code != wire.Unavailable:
			return err
		case giveUp.IsZero() || time.Since(began) > patience:
			giveUp = time.Now().Add(patience)
		case time.Now().After(giveUp):
			return err
		}
		select {
		case <-ctx.Done():
			return ErrQuit
		case <-time.After(retryPause):
		}
	}
}

func (r *remote) Wait(ctx context.Context, see func(engine.Event)) (view *engine.View, decision *engine.Decision, err error) {
	silent := r.human
	err = persist(ctx, func() error {
		socket, err := client.Dial(ctx, r.url)
		if err != nil {
			return err
		}
		defer func() { _ = socket.Close() }()
		if _, err := socket.Subscribe(ctx, r.seat, r.seq); err != nil {
			return err
		}
		for {
			game, err := socket.Get(ctx, r.seat)
			if err != nil {
				return err
			}
			view, decision = game.View, game.Decision
			if err := r.catchUp(ctx, socket, game.Seq, see); err != nil || decision != nil || view.Result != nil {
				return err
			}
			if silent {
				silent = false
				see(engine.Event{Text: "Waiting for your opponent. Ctrl-C leaves, and the server keeps the game."})
			}
			if err := r.catchUp(ctx, socket, game.Seq+1, see); err != nil {
				return err
			}
		}
	})
	return view, decision, err
}

func (r *remote) catchUp(ctx context.Context, socket *client.Socket, last int, see func(engine.Event)) error {
	for r.seq < last {
		push, err := socket.Next(ctx)
		if err != nil {
			return err
		}
		if push.Update != nil {
			r.seq = push.Update.Seq
			for _, e := range push.Update.Events {
				see(e)
			}
		}
	}
	return nil
}

func (r *remote) Options(ctx context.Context, draft engine.Action) (options []engine.Option, err error) {
	err = persist(ctx, func() (err error) {
		options, err = r.Client.Options(ctx, r.seat, draft)
		return err
	})
	return options, err
}

func (r *remote) Hint(ctx context.Context) (action engine.Action, text string, err error) {
	err = persist(ctx, func() error {
		hint, err := r.Client.Hint(ctx, r.seat)
		if err == nil {
			action, text = hint.Action, hint.Text
		}
		return err
	})
	return action, text, err
}

func (r *remote) Act(ctx context.Context, action engine.Action, careful bool) error {
	return persist(ctx, func() error {
		_, err := r.ActWith(ctx, r.seat, wire.ActRequest{Seq: r.seq, CheckRequest: wire.CheckRequest{Action: action, Careful: careful}, Brief: true})
		return err
	})
}
