package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	fastjson "github.com/segmentio/encoding/json"

	"github.com/freedom-galaxy/fitg/engine"
)

// Reply is a status and its encoded body, which passes on untouched.
type Reply struct {
	Status int
	Body   []byte
}

// OK is a successful reply.
func OK(body any) Reply { return Reply{http.StatusOK, Encode(body)} }

// Reply is the reply that reports the problem.
func (p *Problem) Reply() Reply { return Reply{p.Status, Encode(p)} }

// Into decodes a successful reply. The error for any other is its *Problem.
func (r Reply) Into(body any) error {
	if r.Status < http.StatusBadRequest {
		return json.Unmarshal(r.Body, body)
	}
	var p Problem
	if json.Unmarshal(r.Body, &p) != nil || p.Code == "" {
		return Fail(Unavailable, "The reply, with status %d, did not come from a fitg server.", r.Status)
	}
	return &p
}

// Append adds the reply to out as a Message, without reading its body.
func (r Reply) Append(out, id []byte) []byte {
	out = append(out, '{')
	if len(id) > 0 {
		out = append(append(append(out, `"id":`...), id...), ',')
	}
	out = strconv.AppendInt(append(out, `"status":`...), int64(r.Status), 10)
	return append(append(append(out, `,"body":`...), r.Body...), '}')
}

// CutReply undoes Append for a reply whose id is a number.
func CutReply(message []byte) (id uint64, r Reply, ok bool) {
	idText, rest, _ := bytes.Cut(bytes.TrimPrefix(message, []byte(`{"id":`)), []byte(`,"status":`))
	statusText, body, _ := bytes.Cut(rest, []byte(`,"body":`))
	id, idErr := strconv.ParseUint(string(idText), 10, 64)
	status, statusErr := strconv.Atoi(string(statusText))
	body, closed := bytes.CutSuffix(body, []byte("}"))
	return id, Reply{status, body}, idErr == nil && statusErr == nil && closed
}

// Encode returns a message of this package as JSON, which cannot fail.
func Encode(message any) []byte {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	return data
}

// EncodeAction is Encode in a fraction of the time.
func EncodeAction(a *engine.Action) []byte {
	data, _ := fastjson.Append(make([]byte, 0, 96), a, fastjson.EscapeHTML) // An Action always encodes.
	return data
}

// SeqOf reads the seq of an encoded Update, and no further. It is 0 for anything else.
func SeqOf(update []byte) int {
	digits, _, _ := bytes.Cut(bytes.TrimPrefix(update, []byte(`{"seq":`)), []byte(","))
	seq, _ := strconv.Atoi(string(digits))
	return seq
}

// Decode reads a client's JSON, refusing unknown fields. No data at all leaves into as it is.
func Decode(data []byte, into any) *Problem {
	switch into := into.(type) {
	case *[]Request:
		if decodeUsual(data, into) {
			return nil
		}
	case *ActRequest:
		if decodeUsual(data, into) {
			return nil
		}
	}
	return decodeAny(data, into)
}

// decodeUsual reads what every action sends, several times as fast as the standard package.
// Whatever it refuses is left to that, and FuzzDecode holds the two alike.
func decodeUsual[T any](data []byte, into *T) bool {
	if !usual(data) {
		return false
	}
	rest, err := fastjson.Parse(data, into, fastjson.DisallowUnknownFields|fastjson.DontMatchCaseInsensitiveStructFields)
	if err != nil || len(rest) > 0 {
		*into = *new(T)
		return false
	}
	return true
}

// usual keeps from the quick decoder what it is careless of: deep nesting, and numbers that overflow.
func usual(data []byte) bool {
	const mostBytes, mostDigits = 2048, 18
	if len(data) > mostBytes {
		return false
	}
	digits := 0
	for _, c := range data {
		if digits++; c < '0' || c > '9' {
			digits = 0
		} else if digits > mostDigits {
			return false
		}
	}
	return true
}

func decodeAny(data []byte, into any) *Problem {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := "The request"
		if mismatch.Field != "" {
			field = "The field " + strings.TrimPrefix(mismatch.Field, "CheckRequest.")
		}
		return Fail(BadRequest, "%s must be %s, not %.40s.", field, typeInWords(mismatch.Type), mismatch.Value)
	}
	switch {
	case errors.Is(err, io.EOF):
	case err != nil:
		return Fail(BadRequest, "The JSON cannot be read: %.120s.", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return Fail(BadRequest, "The JSON cannot be read: there is more after its end.")
	}
	return nil
}

func typeInWords(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		return "an object"
	case reflect.Slice:
		return "an array"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	default:
		return "a whole number in range"
	}
}
