package client

import (
	"context"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Hint asks what the computer would do in the seat, and why. It changes nothing.
func (c Client) Hint(ctx context.Context, seat Seat) (*wire.Hint, error) {
	return call[wire.Hint](ctx, c, wire.OpHint, seat, wire.Empty{})
}

// Delegate has the computer play the seat's segment, from the update seq on.
func (c Client) Delegate(ctx context.Context, seat Seat, seq int) (*wire.Delegated, error) {
	return call[wire.Delegated](ctx, c, wire.OpDelegate, seat, wire.DelegateRequest{Seq: seq})
}
