package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPhoneSaysWhoAndWhereIAmEitherWayUp(t *testing.T) {
	t.Parallel()
	m, phone := newSite(t).newMatch("egrix", 1), newVisitor(t)
	// The Rebel of this scenario has no set-up, and is first asked in the middle of a turn.
	seat, game := m.playUntil(asked("rebel", "enter"))
	phone.do(chromedp.EmulateViewport(390, 700))
	phone.open(m.link(seat)).seeUpdate(game.Seq)
	phone.see(".guide .eyebrow", "You are the Rebel")
	phone.click(".guide .unfold", "")
	phone.see(".guide:not(.folded)", "have 12 points")

	evaluate[bool](phone, `!test.find(".system").scrollTo(0, 1e6)`)
	phone.see(".loyalty.named b", "Angoff")

	// On their side, large phones are as wide as a small desktop.
	for _, width := range []int64{667, 932} {
		phone.do(chromedp.EmulateViewport(width, 360))
		phone.see(".latest", "")
		if height := evaluate[int](phone, `test.find(".system").clientHeight`); height < 200 {
			t.Errorf("%d pixels across, the board is %d high", width, height)
		}
	}
	phone.click(".panel .option", "Land in")
	phone.seeUpdate(game.Seq + 1)
}

// onAHomeNetwork makes the page believe in a server that listens everywhere, over plain HTTP, where there is no clipboard.
const onAHomeNetwork = `{
	delete Navigator.prototype.clipboard;
	const parse = JSON.parse;
	JSON.parse = (text) => parse(text, (key, value) => (key === "loopback" ? false : value));
}`

func TestAnInvitationCanBeCopiedAndWarnsOfALocalAddress(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	b.inject(onAHomeNetwork)
	b.open(s.URL).click("[data-value=friend]", "")
	b.click("[type=submit]", "")
	b.see("dialog .note", "127.0.0.1 does not lead here")
	b.click("dialog button", "Copy")
	b.see("dialog button", "Copied")
}
