package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/cluster"
)

// ClusterCmd groups the commands for a cluster. Its nodes are started with serve --nats.
type ClusterCmd struct {
	Local  ClusterLocalCmd  `cmd:"" help:"Run three NATS servers and three nodes on this machine."`
	Status ClusterStatusCmd `cmd:"" help:"List the nodes and their shares of the games."`
	Rules  ClusterRulesCmd  `cmd:"" help:"Make a rules file the ruleset for every node's new games."`
	Import ClusterImportCmd `cmd:"" help:"Move a single server's data into a cluster."`

	Part clusterPartCmd `cmd:"" hidden:""`
	NATS clusterNATSCmd `cmd:"" hidden:"" name:"nats"`
}

// NATSFlags say how to reach a cluster.
type NATSFlags struct {
	NATS      string `name:"nats" env:"FITG_NATS" placeholder:"URL" group:"Cluster" help:"The cluster's NATS servers, separated by commas."`
	NATSCreds string `name:"nats-creds" env:"FITG_NATS_CREDS" type:"existingfile" placeholder:"FILE" group:"Cluster" help:"A NATS credentials file."`
	NATSCA    string `name:"nats-ca" env:"FITG_NATS_CA" type:"existingfile" placeholder:"FILE" group:"Cluster" help:"The authority that signs the NATS servers' certificates."`
	NATSCert  string `name:"nats-cert" env:"FITG_NATS_CERT" type:"existingfile" placeholder:"FILE" group:"Cluster" help:"A client certificate for NATS."`
	NATSKey   string `name:"nats-key" env:"FITG_NATS_KEY" type:"existingfile" placeholder:"FILE" group:"Cluster" help:"The key of that certificate."`
}

func (f *NATSFlags) remote() cm.Remote {
	return cm.Remote{URLs: f.NATS, Creds: f.NATSCreds, CA: f.NATSCA, Cert: f.NATSCert, Key: f.NATSKey}
}

func (f *NATSFlags) withVault(ctx context.Context, env *Env, use func(*cluster.Vault) error) error {
	if f.NATS == "" {
		return errors.New("name the cluster with --nats URL, or with FITG_NATS")
	}
	log := slog.New(slog.NewTextHandler(env.Stderr, nil))
	bus, err := cm.Dial(f.remote(), log)
	if err != nil {
		return err
	}
	vault, err := cluster.OpenVault(ctx, bus, log)
	if err != nil {
		return err
	}
	defer vault.Close()
	return use(vault)
}

// ClusterStatusCmd prints the table of leases.
type ClusterStatusCmd struct{ NATSFlags }

// Run lists a node that has died until another one notices.
func (c *ClusterStatusCmd) Run(ctx context.Context, env *Env) error {
	return c.withVault(ctx, env, func(v *cluster.Vault) error {
		t, err := v.Table(ctx)
		if err != nil {
			return err
		}
		out := tabwriter.NewWriter(env.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintf(out, "Ruleset %q\nLeases with no holder: %d of %d\n\nNODE\tADDRESS\tLEASES\tLOBBY\n", t.Ruleset, len(t.Held("")), len(t.Leases))
		for _, name := range slices.Sorted(maps.Keys(t.Nodes)) {
			fmt.Fprintf(out, "%s\t%s\t%d\t%t\n", name, t.Nodes[name].URL, len(t.Held(name)), name == t.Lobby())
		}
		return out.Flush()
	})
}

// ClusterRulesCmd publishes a rules.db.
type ClusterRulesCmd struct {
	File string `arg:"" type:"existingfile" help:"The rules.db."`
	NATSFlags
}

// Run changes nothing if the file does not compile.
func (c *ClusterRulesCmd) Run(ctx context.Context, env *Env) error {
	return c.withVault(ctx, env, func(v *cluster.Vault) error {
		hash, err := v.SetRules(ctx, c.File)
		if err == nil {
			fmt.Fprintf(env.Stdout, "New games now get ruleset %s.\n", hash)
		}
		return err
	})
}

// ClusterImportCmd fills a cluster from a data folder.
type ClusterImportCmd struct {
	Dir string `arg:"" type:"existingdir" help:"The data folder of a server that has stopped, or a backup."`
	NATSFlags
}

// Run leaves the folder's games as they are.
func (c *ClusterImportCmd) Run(ctx context.Context, env *Env) error {
	return c.withVault(ctx, env, func(v *cluster.Vault) error {
		games, err := v.Import(ctx, c.Dir)
		if err == nil {
			fmt.Fprintf(env.Stdout, "Games moved into the cluster: %d. Each node needs an empty folder of its own.\n", games)
		}
		return err
	})
}

// backUpCluster needs no node to be running.
func (f *NATSFlags) backUpCluster(ctx context.Context, env *Env, to string) error {
	return f.withVault(ctx, env, func(v *cluster.Vault) error {
		games, err := v.Backup(ctx, to)
		if err == nil {
			fmt.Fprintf(env.Stdout, "Games copied to %s: %d. To restore them, serve that folder with --data, or give it to fitg cluster import.\n", to, games)
		}
		return err
	})
}
