package schema

import "strings"

// maxListed is how many faults are spelled out; one mistake can cause hundreds.
const maxListed = 40

// Fault is something wrong in a catalog.
type Fault struct {
	Table, Row, Column, Message string
}

func (f Fault) Error() string {
	where := f.Table
	if f.Row != "" {
		where += ", row " + f.Row
	}
	if f.Column != "" {
		where += ", column " + f.Column
	}
	return where + ": " + f.Message
}

// Faults is an error that lists everything found wrong, one to a line.
type Faults []Fault

func (fs Faults) Error() string {
	var lines []string
	for _, f := range fs[:min(len(fs), maxListed)] {
		lines = append(lines, f.Error())
	}
	if len(fs) > maxListed {
		lines = append(lines, "and "+Literal(int64(len(fs)-maxListed))+" more")
	}
	return strings.Join(lines, "\n")
}

// Err returns the faults as an error, or nil if there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	return fs
}
