package lobby

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/secure/precis"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	minPassword, maxPassword = 8, 256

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
	guesses throttle
}

func newPasswords(testMode bool) *passwords {
	return &passwords{testMode: testMode, hashing: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))}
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
func (p *passwords) check(by guesser, stored, password string, now time.Time) error {
	if !p.testMode {
		if wait := p.guesses.take(by, now); wait > 0 {
			return wire.Fail(wire.TooManyRequests, "There have been too many wrong passwords. Wait %v.", wait)
		}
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
	p.guesses.forgive(by)
	return nil
}

func wrongPassword() *wire.Problem {
	return wire.Fail(wire.BadCredentials, "The name or the password is wrong.")
}
