package lobby

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// An errand is a request that needs something slow or secret before it can be a
// command: a password's hash, a new token, a host's word or a long read. It has a goroutine of its own.
type errand struct {
	*Lobby
	wire.Request
}

var errands = map[wire.Op]func(*errand) (any, error){
	wire.OpRegister:       reading((*errand).register),
	wire.OpLogin:          reading((*errand).login),
	wire.OpChangePassword: reading((*errand).changePassword),
	wire.OpDeleteMe:       reading((*errand).deleteMe),
	wire.OpMyData:         reading((*errand).myData),
	wire.OpAddAccount:     reading((*errand).issuePassword),
	wire.OpResetPassword:  reading((*errand).issuePassword),
	wire.OpSetWebhook:     reading((*errand).setWebhook),
	wire.OpHostRoom:       reading((*errand).hostRoom),
	wire.OpSeek:           reading((*errand).seek),
	wire.OpClaim:          reading((*errand).claim),
	wire.OpEndGame:        reading((*errand).endGame),
}

func reading[Body any](run func(*errand, *Body) (any, error)) func(*errand) (any, error) {
	return func(e *errand) (any, error) {
		var body Body
		if problem := wire.Decode(e.Body, &body); problem != nil {
			return nil, problem
		}
		return run(e, &body)
	}
}

func (l *Lobby) runErrand(run func(*errand) (any, error), call *cm.Call) {
	select {
	case l.errands <- struct{}{}:
	default:
		call.Reply(busy().Reply())
		return
	}
	l.background.Go(func() {
		defer func() { <-l.errands }()
		e := &errand{l, call.Request}
		var err error
		var body any
		if e.Op.Access() == wire.ForAccounts {
			_, err = look(e, func(*turn) (wire.Empty, error) { return wire.Empty{}, nil })
		} else {
			e.Token = "" // An old token must not stand in the way of signing in.
		}
		if err == nil {
			body, err = run(e)
		}
		if err != nil {
			body = l.explain(e.Op, err)
		}
		call.Reply(replyOf(body))
	})
}

func (e *errand) await(body []byte, handle handler) wire.Reply {
	replies := make(chan wire.Reply, 1)
	e.submit(&job{e.command(&e.Request, body), handle, func(reply wire.Reply) { replies <- reply }})
	select {
	case reply := <-replies:
		return reply
	case <-e.ctx.Done():
		return wire.Fail(wire.Unavailable, "The server is stopping.").Reply()
	}
}

// commit gives the command of the errand's op.
func (e *errand) commit(body any) wire.Reply { return e.await(wire.Encode(body), nil) }

// look reads the database as the errand's caller.
func look[Found any](e *errand, read func(*turn) (Found, error)) (found Found, err error) {
	err = e.await(nil, func(t *turn) (any, error) { return read(t) }).Into(&found)
	return found, err
}

func (e *errand) register(r *wire.Credentials) (any, error) {
	if _, err := look(e, func(t *turn) (wire.Empty, error) { return wire.Empty{}, t.mayRegister(r.Name) }); err != nil {
		return nil, err
	}
	hash, err := e.passwords.hash(r.Password)
	if err != nil {
		return nil, err
	}
	return e.signIn(proof{Name: r.Name, Password: hash}, http.StatusCreated)
}

func (e *errand) login(r *wire.Credentials) (any, error) {
	hash, err := e.verify(r.Name, r.Password)
	if err != nil {
		return nil, err
	}
	return e.signIn(proof{Name: r.Name, Password: hash}, http.StatusOK)
}

func (e *errand) signIn(p proof, status int) (any, error) {
	in := wire.SignedIn{}
	token := wire.NewAccountToken()
	p.TokenHash = wire.TokenHash(token)
	if err := e.commit(p).Into(&in); err != nil {
		return nil, err
	}
	in.Token = token
	return wire.Reply{Status: status, Body: wire.Encode(in)}, nil
}

// verify returns the stored hash that a password matches. The account is the one named, or else the caller's.
func (e *errand) verify(name, password string) (string, error) {
	by := guesser{address: e.As, name: fold(name)}
	if e.Token != "" {
		by = guesser{session: wire.TokenHash(e.Token)}
	}
	stored, err := look(e, func(t *turn) (string, error) {
		return value[string](t, `SELECT password FROM accounts WHERE id = ? OR folded = ?`, t.me.ID, by.name), nil
	})
	if err != nil {
		return "", err
	}
	return stored, e.passwords.check(by, stored, password, e.now())
}

func (e *errand) changePassword(r *wire.PasswordChange) (any, error) {
	old, err := e.verify("", r.Password)
	if err != nil {
		return nil, err
	}
	hash, err := e.passwords.hash(r.NewPassword)
	if err != nil {
		return nil, err
	}
	return e.commit(proof{Password: old, NewPassword: hash}), nil
}

func (e *errand) deleteMe(r *wire.PasswordRequest) (any, error) {
	hash, err := e.verify("", r.Password)
	if err != nil {
		return nil, err
	}
	return e.commit(proof{Password: hash}), nil
}

func (e *errand) issuePassword(r *wire.NameRequest) (any, error) {
	issued := wire.Credentials{Name: r.Name, Password: rand.Text()}
	hash, err := e.passwords.hash(issued.Password)
	if err != nil {
		return nil, err
	}
	return issued, e.commit(proof{Name: r.Name, Password: hash}).Into(&wire.Empty{})
}

// ask makes a request of the hosts in the server's own name.
func (e *errand) ask(op wire.Op, game string, body, into any) error {
	return e.games.Call(e.ctx, wire.Request{Op: op, Game: game, As: wire.Server, Body: wire.Encode(body)}).Into(into)
}

// vet checks the terms on which someone wants to play, and fills in their defaults.
func (e *errand) vet(rules *wire.RulesChoice, side *string, pace *wire.Pace) error {
	if *side == "" {
		*side = wire.AnySide
	}
	if *side != wire.AnySide && enemies[*side] == "" {
		return wire.Fail(wire.BadRequest, "The side must be rebel, imperial or any, not %.40q.", *side)
	}
	if problem := pace.Check(); problem != nil {
		return problem
	}
	return e.ask(wire.OpVet, "", rules, rules)
}

func (e *errand) hostRoom(r *wire.HostRequest) (any, error) {
	rules := wire.RulesChoice{Ruleset: r.Ruleset, Scenarios: []string{r.Scenario}}
	if err := e.vet(&rules, &r.Side, &r.Pace); err != nil {
		return nil, err
	}
	r.Ruleset, r.Casual = rules.Ruleset, r.Casual || !rules.Stock
	return e.commit(r), nil
}

func (e *errand) seek(r *wire.SeekRequest) (any, error) {
	if r.Scenarios = slices.Compact(slices.Sorted(slices.Values(r.Scenarios))); len(r.Scenarios) == 0 {
		return nil, wire.Fail(wire.BadRequest, "Name at least one scenario.")
	}
	rules := wire.RulesChoice{Ruleset: wire.StockRules, Scenarios: r.Scenarios}
	if err := e.vet(&rules, &r.Side, &r.Pace); err != nil {
		return nil, err
	}
	return e.commit(seeker{Wishes: r.Wishes, Ruleset: rules.Ruleset, Quick: r.Quick}), nil
}

func (e *errand) claim(r *wire.ClaimRequest) (any, error) {
	if r.SeatToken == "" || wire.IsAccountToken(r.SeatToken) || e.Game == "" {
		return nil, wire.Fail(wire.BadRequest, "The request needs a game and the token of a seat in it.")
	}
	var seat wire.Summary
	if err := e.games.Call(e.ctx, wire.Request{Op: wire.OpSummary, Game: e.Game, Token: r.SeatToken}).Into(&seat); err != nil {
		return nil, err
	}
	return e.commit(seat), nil
}

func (e *errand) endGame(r *wire.EndRequest) (_ any, err error) {
	if r.Reason, err = line("reason", r.Reason, maxReason); err != nil {
		return nil, err
	}
	return wire.Empty{}, e.ask(wire.OpAdjudicate, e.Game, r, new(json.RawMessage))
}
