package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/schema"
)

// BackupCmd copies a data folder's databases, or a cluster's data.
type BackupCmd struct {
	Data string `env:"FITG_DATA" default:"./fitg-data" placeholder:"DIR" help:"The data folder to copy (default: ${default})."`
	To   string `arg:"" name:"folder" help:"A new folder for the copy."`

	NATSFlags
}

// Run works whether or not a server is using the folder.
func (c *BackupCmd) Run(ctx context.Context, env *Env) error {
	if c.NATS != "" {
		return c.backUpCluster(ctx, env, c.To)
	}
	if err := cluster.RefuseNodeFolder(c.Data); err != nil {
		return err
	}
	names, err := schema.Backup(ctx, c.Data, c.To)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.Stdout, "Copied %s to %s. To restore them, serve that folder, or a copy of it, with --data.\n",
		strings.Join(names, ", "), c.To)
	return err
}
