package client

import (
	"context"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Ask makes any request of wire.Routes, and decodes the reply that the route names.
// An account's token stands where a seat's does, with a game only if the route has one.
func Ask[Reply any](ctx context.Context, c Client, op wire.Op, as Seat, body any) (*Reply, error) {
	return call[Reply](ctx, c, op, as, body)
}

// Register makes an account, and returns its token.
func (c Client) Register(ctx context.Context, name, password string) (*wire.SignedIn, error) {
	return call[wire.SignedIn](ctx, c, wire.OpRegister, Seat{}, wire.Credentials{Name: name, Password: password})
}

// Login returns a new token for an account.
func (c Client) Login(ctx context.Context, name, password string) (*wire.SignedIn, error) {
	return call[wire.SignedIn](ctx, c, wire.OpLogin, Seat{}, wire.Credentials{Name: name, Password: password})
}

// Listen shows an account as online, and has the lobby's pushes to it delivered by Next.
func (s *Socket) Listen(ctx context.Context, token string) (*wire.Me, error) {
	return call[wire.Me](ctx, s.Client, wire.OpListen, Seat{Token: token}, nil)
}
