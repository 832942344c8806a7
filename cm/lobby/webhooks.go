package lobby

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	maxWebhookURL = 512
	// A call that fails in a way that may pass is made again, each time after twice the pause.
	webhookTries      = 4
	firstWebhookPause = time.Second
)

// webhookClient follows no redirect, which could lead to a host that is not allowed.
var webhookClient = &http.Client{
	Timeout:       10 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

var (
	markdown    = regexp.MustCompile("[[:punct:]]")
	slackEscape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// formats makes a body in which the text is only text: a name can neither mention nor link.
var formats = map[string]func(text, link string) any{
	"discord": func(text, link string) any {
		return map[string]any{"content": markdown.ReplaceAllString(text, `\$0`) + link, "allowed_mentions": map[string]any{"parse": []string{}}}
	},
	"slack": func(text, link string) any {
		return map[string]any{"text": slackEscape.Replace(text) + link, "mrkdwn": false}
	},
}

// CheckWebhookHosts is the check that Start makes of Config.WebhookHosts.
func CheckWebhookHosts(hosts []string) error {
	for _, host := range hosts {
		if u, err := url.Parse("//" + host); err != nil || u.Host != host || u.Hostname() == "" {
			return fmt.Errorf("a webhook host must look like discord.com or chat.example.org:8443, not %q", host)
		}
	}
	return nil
}

func (l *Lobby) checkWebhook(hook *wire.Webhook) error {
	u, err := url.Parse(hook.URL)
	switch {
	case len(hook.URL) > maxWebhookURL:
		return wire.Fail(wire.TooLarge, "A webhook's URL may be %d bytes at most.", maxWebhookURL)
	case err != nil || u.User != nil || u.Scheme != "https" && (u.Scheme != "http" || !cm.IsLoopback(u.Hostname())):
		return wire.Fail(wire.BadRequest, "A webhook's URL starts with https:// and has no user name.")
	case len(l.WebhookHosts) == 0:
		return wire.Fail(wire.Forbidden, "This server's operator allows no webhooks.")
	case !slices.ContainsFunc(l.WebhookHosts, func(host string) bool { return strings.ToLower(host) == strings.ToLower(u.Host) }): //nolint:staticcheck // EqualFold takes ſ for s.
		return wire.Fail(wire.Forbidden, "This server's operator allows webhooks only to: %s.", strings.Join(l.WebhookHosts, ", "))
	case formats[hook.Format] == nil:
		return wire.Fail(wire.BadRequest, "A webhook's format is discord or slack, not %.40q.", hook.Format)
	}
	return nil
}

func (e *errand) setWebhook(hook *wire.Webhook) (any, error) {
	if hook.URL = strings.TrimSpace(hook.URL); hook.URL != "" {
		if err := e.checkWebhook(hook); err != nil {
			return nil, err
		}
	}
	return e.commit(hook), nil
}

func (t *turn) setWebhook(hook *wire.Webhook) (any, error) {
	t.exec(`UPDATE accounts SET webhook = iif(? = '', NULL, ?) WHERE id = ?`, hook.URL, hook, t.me.ID)
	return wire.Empty{}, nil
}

// callWebhook names the players and the scenario, and nothing that is in the game or opens it.
func (l *Lobby) callWebhook(hook wire.Webhook, name string, turn *wire.Turn) {
	if l.checkWebhook(&hook) != nil {
		return // The operator no longer allows its host.
	}
	text, link := fmt.Sprintf("%s, it is your turn as the %s side in %s", name, turn.Seat, turn.Scenario), ""
	if turn.Opponent != "" {
		text += " against " + turn.Opponent
	}
	if l.PublicURL != "" {
		link = " " + l.PublicURL
	}
	body := wire.Encode(formats[hook.Format](text+".", link))
	for try := 1; ; try++ {
		status := l.post(hook.URL, body)
		if status/100 == 2 {
			return
		}
		if try == webhookTries || status != 0 && status != http.StatusTooManyRequests && status < http.StatusInternalServerError {
			l.Log.Warn("a webhook failed", "player", name, "status", status) // Its URL is a secret.
			return
		}
		select {
		case <-time.After(firstWebhookPause << (try - 1)):
		case <-l.ctx.Done():
			return
		}
	}
}

// post returns the status of the reply, or 0 if there was none.
func (l *Lobby) post(address string, body []byte) int {
	request, err := http.NewRequestWithContext(l.ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return 0
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := webhookClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}
