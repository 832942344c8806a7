package api

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/fxamacker/cbor/v2"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// A socket with the subprotocol wire.CBOR has its frames converted here, as they enter and leave.
// The options are constants that the library accepts.
var (
	cborEncoding, _ = cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16}.EncMode()
	cborDecoding, _ = cbor.DecOptions{
		DefaultMapType: reflect.TypeFor[map[string]any](), TagsMd: cbor.TagsForbidden,
		NaN: cbor.NaNDecodeForbidden, Inf: cbor.InfDecodeForbidden,
	}.DecMode()
)

func fromCBOR(frame []byte) ([]byte, *wire.Problem) {
	var value any
	err := cborDecoding.Unmarshal(frame, &value)
	if err == nil {
		frame, err = json.Marshal(value)
	}
	if err != nil {
		return nil, wire.Fail(wire.BadRequest, "The CBOR cannot be read: %.120s.", err)
	}
	return frame, nil
}

func toCBOR(frame []byte) ([]byte, error) {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(frame))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	return cborEncoding.Marshal(withNumbers(value))
}

// withNumbers keeps whole numbers whole.
func withNumbers(value any) any {
	switch v := value.(type) {
	case map[string]any:
		for key, member := range v {
			v[key] = withNumbers(member)
		}
	case []any:
		for i, item := range v {
			v[i] = withNumbers(item)
		}
	case json.Number:
		if whole, err := v.Int64(); err == nil {
			return whole
		}
		if whole, err := strconv.ParseUint(v.String(), 10, 64); err == nil {
			return whole
		}
		fraction, _ := v.Float64() // What is out of range becomes infinity.
		return fraction
	}
	return value
}
