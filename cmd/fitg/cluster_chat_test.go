//go:build unix

package main

import (
	"net/http"
	"strconv"
	"time"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// chat is the lobby's part of a load: one account counting aloud.
type chat struct {
	account client.Seat
	// heard has the text of each message that was acknowledged, by its seq.
	heard map[int]string
}

func (l *load) startChat() {
	ctx, c := l.t.Context(), client.Client{Transport: l.via}
	// If the reply to registering is lost, the name is taken when it is sent again.
	_, _ = c.Register(ctx, "Counter", "one two three four")
	in, err := c.Login(ctx, "Counter", "one two three four")
	require(l.t, err)
	l.chat = chat{client.Seat{Token: in.Token}, map[int]string{}}
	l.running.Go(func() {
		for count := 1; l.going(); count++ {
			text := strconv.Itoa(count)
			reply, err := l.via.Do(ctx, wire.Request{Op: wire.OpSay, Token: in.Token, Body: wire.Encode(wire.SayRequest{Channel: "lobby", Text: text})})
			var said wire.Said
			if err == nil && reply.Status != http.StatusServiceUnavailable {
				if err := reply.Into(&said); err != nil || l.chat.heard[said.Seq] != "" {
					l.t.Errorf("message %s got seq %d: %v", text, said.Seq, err)
				}
				l.chat.heard[said.Seq] = text
				l.acknowledge(len(l.playing))
			}
			time.Sleep(think)
		}
	})
}

func (l *load) checkChat() {
	kept, seen := map[int]string{}, map[string]bool{}
	for before, more := 0, true; more; {
		page, err := client.Ask[wire.ChatHistory](l.t.Context(), client.Client{Transport: l.via}, wire.OpHistory, l.chat.account,
			wire.HistoryRequest{Channel: "lobby", Before: before})
		require(l.t, err)
		for _, m := range page.Messages {
			if seen[m.Text] {
				l.t.Errorf("message %s was stored twice", m.Text)
			}
			if kept[m.Seq], seen[m.Text] = m.Text, true; before == 0 || m.Seq < before {
				before = m.Seq
			}
		}
		more = page.More
	}
	for seq, text := range l.chat.heard {
		if kept[seq] != text {
			l.t.Errorf("message %d was acknowledged as %s, but is %q", seq, text, kept[seq])
		}
	}
	l.t.Logf("checked %d chat messages", len(l.chat.heard))
}
