// Package cards is the effect language. It compiles a catalog into a
// read-only Ruleset: indexed places, pieces and charts, with every ability
// turned into clauses and operations that dm and gm carry out.
package cards
