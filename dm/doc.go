// Package dm is the Database Manager: a game's rows, and the only code that
// changes them. It also answers questions about them, with every passive
// effect applied. It touches no clock, network or SQL.
package dm
