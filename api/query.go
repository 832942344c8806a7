package api

import (
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// gather makes the body of a GET from its path and query, by the fields of the body's type.
// It takes from the query the parameters that it uses.
func gather(r *http.Request, query url.Values, body any) ([]byte, *wire.Problem) {
	fields := map[string]any{}
	for field := range reflect.TypeOf(body).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		text := chi.URLParam(r, name)
		if text == "" && !query.Has(name) {
			continue
		} else if text == "" {
			text = query.Get(name)
		}
		query.Del(name)
		var err error
		switch field.Type.Kind() {
		case reflect.String:
			fields[name] = text
		case reflect.Bool:
			if fields[name], err = strconv.ParseBool(text); err != nil {
				return nil, wire.Fail(wire.BadRequest, "The parameter %s must be true or false.", name)
			}
		default:
			if fields[name], err = strconv.Atoi(text); err != nil {
				return nil, wire.Fail(wire.BadRequest, "The parameter %s must be a whole number.", name)
			}
		}
	}
	return wire.Encode(fields), nil
}
