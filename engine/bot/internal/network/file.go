package network

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// record is a row as it is stored, with a byte for each weight.
type record struct {
	Fact    Fact
	Unit    float32
	Weights [Width]int8
}

// Encode returns the network's stored form, which rounds its weights.
func (n *Network) Encode() []byte {
	records := make([]record, 0, len(n.rows))
	for fact, row := range n.index {
		r := record{Fact: fact, Unit: math.SmallestNonzeroFloat32}
		for _, weight := range n.rows[row] {
			r.Unit = max(r.Unit, weight/math.MaxInt8, -weight/math.MaxInt8)
		}
		for i, weight := range n.rows[row] {
			r.Weights[i] = int8(math.Round(float64(weight / r.Unit)))
		}
		records = append(records, r)
	}
	slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.Fact, b.Fact) })
	encoded, _ := binary.Append(nil, binary.LittleEndian, records) // Records have a fixed size.
	return encoded
}

// Decode reverses Encode. Of no bytes it makes a network that knows nothing.
func Decode(encoded []byte) *Network {
	records := make([]record, len(encoded)/binary.Size(record{}))
	_, _ = binary.Decode(encoded, binary.LittleEndian, records) // They are counted to fit.
	n := &Network{make(map[Fact]int32, len(records)), make([]vector, len(records))}
	for row, r := range records {
		n.index[r.Fact] = int32(row)
		for i, weight := range r.Weights {
			n.rows[row][i] = r.Unit * float32(weight)
		}
	}
	return n
}
