package network

type vector [Width]float32

// setSum adds up some rows, four at a time, which is twice as fast as one.
func (v *vector) setSum(all []vector, rows []int32) {
	for *v = (vector{}); len(rows) >= 4; rows = rows[4:] {
		a, b, c, d := &all[rows[0]], &all[rows[1]], &all[rows[2]], &all[rows[3]]
		for i := range v {
			v[i] += (a[i] + b[i]) + (c[i] + d[i])
		}
	}
	for _, row := range rows {
		v.addTimes(&all[row], 1)
	}
}

func (v *vector) addTimes(other *vector, times float32) {
	for i := range v {
		v[i] += other[i] * times
	}
}

func (v *vector) dot(other *vector) (sum float32) {
	for i := range v {
		sum += v[i] * other[i]
	}
	return sum
}
