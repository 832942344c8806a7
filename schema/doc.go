// Package schema opens the databases and loads the catalog in rules.db into
// typed, read-only values.
package schema
