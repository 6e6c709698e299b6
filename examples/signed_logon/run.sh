#!/bin/sh
# Runs signed_logon against its own acceptor, with a certificate and a secret made for this run.
set -eu
here=$(dirname "$0")
KEYS=$(mktemp -d)
trap 'rm -r "$KEYS"' EXIT
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -batch \
    -subj /CN=localhost -addext subjectAltName=DNS:localhost \
    -keyout "$KEYS/key.pem" -out "$KEYS/certificate.pem"
API_SECRET=$(openssl rand -hex 32)
export KEYS API_SECRET PORT="${PORT:-9883}"
"${FIXGEN_BIN:-$here/../../build/bin}/signed_logon" "$here/signed_logon.cfg"
