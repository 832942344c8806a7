package engine

import "github.com/freedom-galaxy/fitg/dm"

// appendEvents writes the JSON of projectEvents, without making the events. TestRandomGames holds the two alike.
func appendEvents(out []byte, rules *Ruleset, records []dm.Record, viewer Side) []byte {
	m := members{out: append(out, '['), fresh: true}
	for i := range records {
		if r := &records[i]; hears(viewer, r) {
			m.nest("", true, func() { m.event(rules, r, viewer) })
		}
	}
	return closeWith(m.out, ']')
}

func (m *members) event(rules *Ruleset, r *dm.Record, viewer Side) {
	facts, text := tell(rules, r, viewer, make([]fact, 0, fewFacts))
	m.word(`"kind":`, "", r.Kind)
	m.word(`"text":`, "", text)
	m.optionalWord(`"case":`, "", r.Case)
	optionalList(m, `"dice":`, nil, r.Dice)
	m.optionalWord(`"column":`, "", r.Column)
	if len(r.Modifiers) > 0 {
		m.out = append(appendJSON(append(m.out, `"modifiers":`...), &r.Modifiers), ',')
	}
	m.nest(`"facts":`, false, func() {
		for i := range facts {
			m.out = append(facts[i].append(append(appendString(m.out, facts[i].name), ':')), ',')
		}
	})
}

func (f *fact) append(out []byte) []byte {
	switch v := f.value.(type) {
	case nil:
		return appendList(out, f.pieces, appendPieceRef)
	case string:
		return appendString(out, v)
	case int:
		return appendInt(out, v)
	case Side:
		return appendString(out, v.String())
	case LocationID:
		return appendInt(out, v)
	}
	return appendJSON(out, f.value)
}

func appendPieceRef(out []byte, ref *PieceRef) []byte {
	m := members{out: append(out, '{')}
	m.optionalNumber(`"id":`, 0, int(ref.ID))
	m.optionalNumber(`"type":`, 0, int(ref.Type))
	return closeWith(m.out, '}')
}
