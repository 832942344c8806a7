package lobby

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"maps"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/secure/precis"
	"golang.org/x/time/rate"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	minPassword, maxPassword = 8, 256
	// A name takes guessBurst wrong passwords, and then one for each guessPause.
	guessBurst = 10
	guessPause = 30 * time.Second

	costFormat = "$argon2id$v=19$m=%d,t=%d,p=1$"
	keyBytes   = 32
)

// cost is Argon2id's memory in KiB, and its passes.
type cost struct{ memory, passes uint32 }

var fullCost, testCost = cost{19 << 10, 2}, cost{64, 1}

type passwords struct {
	testMode bool
	// hashing keeps half the cores free for games.
	hashing chan struct{}

	mu      sync.Mutex
	guesses map[string]*rate.Limiter
	pruned  time.Time
}

func newPasswords(testMode bool) *passwords {
	return &passwords{testMode: testMode, hashing: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1)), guesses: map[string]*rate.Limiter{}}
}

// encode returns a hash in PHC form.
func (p *passwords) encode(password string, salt []byte, c cost) string {
	p.hashing <- struct{}{}
	defer func() { <-p.hashing }()
	key := argon2.IDKey([]byte(password), salt, c.passes, c.memory, 1, keyBytes)
	return fmt.Sprintf(costFormat, c.memory, c.passes) + base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
}

func (p *passwords) hash(password string) (string, error) {
	password, err := precis.OpaqueString.String(password)
	if length := utf8.RuneCountInString(password); err != nil || length < minPassword || length > maxPassword {
		return "", wire.Fail(wire.BadRequest, "A password has %d to %d characters, and no control characters.", minPassword, maxPassword)
	}
	c := fullCost
	if p.testMode {
		c = testCost
	}
	return p.encode(password, []byte(rand.Text()), c), nil
}

// check takes as long for a name that has no stored hash as for one that has.
func (p *passwords) check(name, stored, password string, now time.Time) error {
	if !p.mayGuess(name, now) {
		return wire.Fail(wire.TooManyRequests, "There have been too many wrong passwords for that name. Wait %v.", guessPause)
	}
	password, _ = precis.OpaqueString.String(password) // What it refuses becomes "", which is nobody's.
	c, salt := fullCost, ""
	if _, err := fmt.Sscanf(stored, costFormat+"%s", &c.memory, &c.passes, &salt); err == nil {
		salt, _, _ = strings.Cut(salt, "$")
	}
	saltBytes, _ := base64.RawStdEncoding.DecodeString(salt) // A damaged salt matches nothing.
	if subtle.ConstantTimeCompare([]byte(stored), []byte(p.encode(password, saltBytes, c))) != 1 {
		return wrongPassword()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.guesses, name)
	return nil
}

func wrongPassword() *wire.Problem {
	return wire.Fail(wire.BadCredentials, "The name or the password is wrong.")
}

func (p *passwords) mayGuess(name string, now time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.pruned) > guessBurst*guessPause {
		maps.DeleteFunc(p.guesses, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= guessBurst })
		p.pruned = now
	}
	if p.guesses[name] == nil {
		p.guesses[name] = rate.NewLimiter(rate.Every(guessPause), guessBurst)
	}
	return p.testMode || p.guesses[name].AllowN(now, 1)
}
