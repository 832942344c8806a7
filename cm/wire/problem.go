package wire

import (
	"fmt"
	"net/http"

	"github.com/freedom-galaxy/fitg/gm"
)

// Code is the stable name of an error.
type Code string

// The codes.
const (
	BadRequest       Code = "bad_request"
	Unauthorized     Code = "unauthorized"
	BadToken         Code = "bad_token"
	BadInvite        Code = "bad_invite"
	BadOrigin        Code = "bad_origin"
	BadHost          Code = "bad_host"
	TestModeOnly     Code = "test_mode_only"
	RatedGame        Code = "rated_game"
	NotFound         Code = "not_found"
	MethodNotAllowed Code = "method_not_allowed"
	StaleSeq         Code = "stale_seq"
	WouldLose        Code = "would_lose"
	NotFinished      Code = "not_finished"
	TooLarge         Code = "too_large"
	UnknownScenario  Code = "unknown_scenario"
	UnknownOpponent  Code = "unknown_opponent"
	MalformedAction  Code = gm.Malformed
	NotYourTurn      Code = gm.NotYourTurn
	GameOver         Code = gm.GameIsOver
	IllegalAction    Code = gm.Illegal
	TooManyRequests  Code = "too_many_requests"
	RulesFault       Code = "rules_fault"
	Internal         Code = "internal"
	StorageFailed    Code = "storage_failed"
	Unavailable      Code = "unavailable"
)

// The lobby's codes.
const (
	BadCredentials     Code = "bad_credentials"
	Forbidden          Code = "forbidden"
	Banned             Code = "banned"
	Muted              Code = "muted"
	RegistrationClosed Code = "registration_closed"
	Conflict           Code = "conflict"
	NameTaken          Code = "name_taken"
	BadName            Code = "bad_name"
)

// Statuses gives each code's HTTP status.
var Statuses = map[Code]int{
	BadRequest:       http.StatusBadRequest,
	Unauthorized:     http.StatusUnauthorized,
	BadToken:         http.StatusForbidden,
	BadInvite:        http.StatusForbidden,
	BadOrigin:        http.StatusForbidden,
	BadHost:          http.StatusForbidden,
	TestModeOnly:     http.StatusForbidden,
	RatedGame:        http.StatusForbidden,
	NotFound:         http.StatusNotFound,
	MethodNotAllowed: http.StatusMethodNotAllowed,
	StaleSeq:         http.StatusConflict,
	WouldLose:        http.StatusConflict,
	NotFinished:      http.StatusConflict,
	TooLarge:         http.StatusRequestEntityTooLarge,
	UnknownScenario:  http.StatusUnprocessableEntity,
	UnknownOpponent:  http.StatusUnprocessableEntity,
	MalformedAction:  http.StatusUnprocessableEntity,
	NotYourTurn:      http.StatusUnprocessableEntity,
	GameOver:         http.StatusUnprocessableEntity,
	IllegalAction:    http.StatusUnprocessableEntity,
	TooManyRequests:  http.StatusTooManyRequests,
	RulesFault:       http.StatusInternalServerError,
	Internal:         http.StatusInternalServerError,
	StorageFailed:    http.StatusServiceUnavailable,
	Unavailable:      http.StatusServiceUnavailable,

	BadCredentials:     http.StatusUnauthorized,
	Forbidden:          http.StatusForbidden,
	Banned:             http.StatusForbidden,
	Muted:              http.StatusForbidden,
	RegistrationClosed: http.StatusForbidden,
	Conflict:           http.StatusConflict,
	NameTaken:          http.StatusConflict,
	BadName:            http.StatusUnprocessableEntity,
}

// Problem is an error, in the form of RFC 9457.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   Code   `json:"code"`
	Detail string `json:"detail" doc:"For people"`
	Case   string `json:"case,omitempty" doc:"The rulebook Case that forbids an action"`
}

// Fail makes a Problem.
func Fail(code Code, format string, args ...any) *Problem {
	status := Statuses[code]
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string {
	if p.Case != "" {
		return fmt.Sprintf("%s (Case %s)", p.Detail, p.Case)
	}
	return p.Detail
}
