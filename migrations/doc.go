// Package migrations embeds the SQL: goose migrations for the structure of each
// database, and beside them the stock game's data.
package migrations
