package lobby

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestSettingsKeepToTheirLimits(t *testing.T) {
	t.Parallel()
	ann := start(t, Config{TestMode: true}).register("Ann")
	var filling []request
	for i := range maxSettings {
		filling = append(filling, request{ann, wire.OpPutSetting, wire.UserSetting{Key: fmt.Sprint("k", i), Value: json.RawMessage(`0`)}})
	}
	race(filling...)
	for _, step := range []struct {
		key, value string
		want       wire.Code
	}{
		{"", `1`, wire.BadRequest},
		{strings.Repeat("k", maxSettingKey+1), `1`, wire.BadRequest},
		{"k0", `"` + strings.Repeat("v", maxSettingBytes) + `"`, wire.TooLarge},
		{"another", `1`, wire.TooManyRequests},
		{"k0", `1`, ""},
		{"k1", `null`, ""},
		{"a", `2`, ""},
	} {
		if got := ann.code(wire.OpPutSetting, wire.UserSetting{Key: step.key, Value: json.RawMessage(step.value)}); got != step.want {
			t.Errorf("%.10s = %.10s: got %q, want %q", step.key, step.value, got, step.want)
		}
	}
	kept := ask[wire.UserSettings](ann, wire.OpSettings, nil).Settings
	if got := string(wire.Encode(kept[:3])); len(kept) != maxSettings || got != `[{"key":"a","value":2},{"key":"k0","value":1},{"key":"k10","value":0}]` {
		t.Errorf("%d are kept, starting with %s", len(kept), got)
	}
}
