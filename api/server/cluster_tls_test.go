package server_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm"
)

// selfSigned writes a certificate for loopback that is its own authority, and its key.
func selfSigned(t *testing.T) (certFile, keyFile string) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	certFile, keyFile = filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	must(t, os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), 0o600))
	must(t, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return certFile, keyFile
}

func TestClusterUsesTLSAndCredentials(t *testing.T) {
	cert, key := selfSigned(t)
	secure, err := natsserver.GenTLSConfig(&natsserver.TLSConfigOpts{CertFile: cert, KeyFile: key, CaFile: cert, Verify: true, MinVersion: tls.VersionTLS12})
	must(t, err)
	nats := startNATSWith(t, &natsserver.Options{
		JetStream: true, TLSConfig: secure, TLSVerify: true, TLSTimeout: 30, AuthTimeout: 30, Username: "fitg", Password: "sesame",
	})
	address := nats.Addr().String()
	right := "tls://fitg:sesame@" + address
	for name, remote := range map[string]cm.Remote{
		"a wrong password":     {URLs: "tls://fitg:sesame2@" + address, CA: cert, Cert: cert, Key: key},
		"an unknown authority": {URLs: right, Cert: cert, Key: key},
		"no certificate":       {URLs: right, CA: cert},
	} {
		if _, err := server.Start(t.Context(), server.Config{Dir: t.TempDir(), NATS: remote}); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("with %s: %v", name, err)
		}
	}
	node := site{t, cm.Remote{URLs: right, CA: cert, Cert: cert, Key: key}}.node()
	node.play(node.seat("egrix", 1, false), randomly(1), after(2))
}

func TestClusterNeedsJetStream(t *testing.T) {
	remote := cm.Remote{URLs: startNATSWith(t, &natsserver.Options{}).ClientURL()}
	_, err := server.Start(t.Context(), server.Config{Dir: t.TempDir(), NATS: remote})
	wantError(t, err, "start that server with -js")
}
