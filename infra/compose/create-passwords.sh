#!/bin/sh
# Generates each server's password, once. Postgres and Redis read them as other users, so the
# files are guarded by who mounts the volume, not by their mode.
set -eu
cd "$PASSWORDS"
for server in postgres redis; do
  [ -s "$server" ] || node -p 'crypto.randomBytes(24).toString("hex")' >"$server"
done
