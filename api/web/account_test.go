package web_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestAnAccountClaimsAGameAndCarriesItToAnotherDevice(t *testing.T) {
	t.Parallel()
	m, desk, phone := newSite(t).newMatch("varu", 1), newVisitor(t), newVisitor(t)
	desk.open(m.link(m.seats["imperial"])).menu("Turn the guide off")
	desk.click(".brand", "")
	desk.enter("register", "Ann").click(".account-link", "")
	desk.see(`[aria-label="Games begun as a guest"]`, "The Varu Powderkeg")
	desk.click("button", "Claim")
	desk.see(`[aria-label="Games begun as a guest"]`, "There are none")
	m.newMember("Taken")
	desk.submit("[name=name]", "TAKEN")
	desk.see(".form-reply.danger", "")
	desk.submit("[name=name]", "Anna")
	desk.see(".account-link", "Anna")
	desk.submit("[name=about]", "<b>Slow</b> games only")
	desk.see(".form-reply", "Your profile is changed")

	phone.do(chromedp.EmulateViewport(390, 800))
	phone.open(m.URL).enter("login", "Anna").click(".my-games a", "Your move")
	if phone.see(".panel.mine", ""); phone.count(".guide") > 0 {
		t.Error("the guide is on, though the account turned it off")
	}
	phone.open(m.URL+"/player?name=anna").see(".about", "<b>Slow</b> games only")
	phone.click(".account-link", "")
	phone.see("[aria-label=Devices] button", "Revoke")
	phone.seeItFit(390)

	// Signing out leaves no seat for the browser's next user.
	desk.click("#sign-out", "")
	desk.see("h1", "Sign in")
	if held := evaluate[string](desk, `localStorage["fitg.seats"]`); held != "[]" {
		t.Errorf("the browser still holds %s", held)
	}

	const changed = "battery staple"
	phone.fill("[name=password]", password)
	phone.submit("[name=new_password]", changed)
	phone.see(".form-reply", "Your password is changed")
	downloaded := phone.downloads()
	phone.click("button", "Export")
	if data := string(downloaded("fitg-account.json")); !strings.Contains(data, m.seats["imperial"].Game) {
		t.Errorf("the export lacks the claimed game: %s", data)
	}
	phone.click("button", "Delete the account")
	phone.submit("dialog [name=password]", password)
	phone.see("dialog .form-reply.danger", "")
	phone.submit("dialog [name=password]", changed)
	phone.see(".account-link", "Sign in")
	if _, err := m.Login(t.Context(), "Anna", changed); err == nil {
		t.Error("the deleted account can sign in")
	}
}

// The messages come to over 2 MB, so the server sends them in parts.
func TestALongPastIsSavedAsOneFile(t *testing.T) {
	t.Parallel()
	const messages = 600
	s, b := newSite(t), newVisitor(t)
	b.open(s.URL).enter("register", "Ann").click(".account-link", "")
	s.edit("lobby.db", `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO messages SELECT 'lobby', i, 1, unixepoch() * 1000 - i, hex(zeroblob(2000)) FROM n`, messages)
	downloaded := b.downloads()
	b.click("button", "Export")
	var data wire.MyData
	must(t, json.Unmarshal(downloaded("fitg-account.json"), &data))
	distinct := map[int]bool{}
	for _, message := range data.Messages {
		distinct[message.Seq] = true
	}
	if len(data.Messages) != messages || len(distinct) != messages || data.Next != 0 {
		t.Errorf("the file has %d messages, %d of them different, and next is %d", len(data.Messages), len(distinct), data.Next)
	}
}

// noteNotifications lists those that Chromium has shown. Asking it for the list would drop any that it is about to show.
const noteNotifications = `if (isSecureContext) {
	const show = ServiceWorkerRegistration.prototype.showNotification;
	window.notified = [];
	ServiceWorkerRegistration.prototype.showNotification = function (title, options) {
		return show.call(this, title, options).then(() => notified.push(options.body));
	};
}`

func (b *tab) seeNotification(text string) {
	b.t.Helper()
	evaluate[bool](b, "test.until(() => notified.includes(%q))", text)
}

func TestAnIdleTabAndAWebhookBothSayWhenItIsMyMove(t *testing.T) {
	t.Parallel()
	calls := make(chan string, 8)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		calls <- string(body)
	}))
	defer mock.Close()
	// A private window never shows notifications.
	s, b := newSite(t, mock.Listener.Addr().String()), newBrowser(t)
	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: "granted",
	})
	must(t, err)
	b.inject(noteNotifications)
	rebelDecides := func(g *wire.Game) bool { return g.Seat == "rebel" }

	// A guest is told by the game's own tab. It is loaded again, since a player who has just clicked is given a moment.
	guest := s.newMatch("varu", 1)
	b.open(s.link(guest.seats["rebel"])).click(".panel button", "Notify me")
	b.see(".toast", "You will be notified")
	b.open(s.page(guest.seats["rebel"])).see(".panel", "Waiting")
	guest.playUntil(rebelDecides)
	b.seeNotification("Your move in The Varu Powderkeg")

	b.open(s.URL).enter("register", "Ann")
	m := s.newMatch("egrix", 1)
	b.open(s.link(m.seats["rebel"])).see(".game", "")
	b.open(s.URL+"/account").click("li:has(a[href*='"+m.seats["rebel"].Game+"']) button", "Claim")
	b.seeNo("li:has(a[href*='" + m.seats["rebel"].Game + "'])")
	b.choose("format", "Slack")
	b.submit("[name=url]", mock.URL)
	b.see(".form-reply", "The webhook is saved")
	m.playUntil(rebelDecides)
	b.seeNotification("Your move in Flight to Egrix")
	select {
	case body := <-calls:
		if !strings.Contains(body, `"text"`) || !strings.Contains(body, "Ann") {
			t.Errorf("the webhook got %s", body)
		}
	case <-time.After(time.Minute):
		t.Error("the webhook was not called")
	}
}

// noteFirstForm says whether the list of games was there when the form below it first was.
const noteFirstForm = `new MutationObserver(() => {
	if (document.querySelector(".new-game")) window.above ??= document.querySelector(".my-games") ? "list" : "nothing";
}).observe(document, { subtree: true, childList: true });`

func TestTheStartPageDoesNotMoveUnderThePointer(t *testing.T) {
	t.Parallel()
	m, guest, member := newSite(t).newMatch("egrix", 1), newVisitor(t), newVisitor(t)
	guest.open(m.link(m.seats["rebel"])).see(".game", "")
	m.newMember("Ann").in(m.seats["imperial"].Game).do(wire.OpClaim, `{"seat_token": %q}`, m.seats["imperial"].Token)
	member.open(m.URL).enter("login", "Ann")
	for who, b := range map[string]*tab{"guest": guest, "member": member} {
		b.inject(noteFirstForm)
		if above := evaluate[string](b.open(m.URL), "test.until(() => window.above)"); above != "list" {
			t.Errorf("the %s's form was first drawn below %s", who, above)
		}
	}
}
