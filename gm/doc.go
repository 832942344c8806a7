// Package gm is the Game Manager: it runs the sequence of play, interprets
// actions and card effects, and asks the players for their decisions.
//
// Every procedure is a frame on the game's stack: either a step, which runs by
// itself, or a question, which waits for an action. Frames hold plain data, so
// a game can be saved, cloned or resumed at any of them. sequence.go is the
// place to start reading; each other file is one procedure.
package gm
