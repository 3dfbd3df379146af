#!/bin/sh
# Generates each password, once. The servers read them as other users, so the files are guarded by
# who mounts the volume, not by their mode.
set -eu
generate() {
  [ -s "$1" ] || node -p 'crypto.randomBytes(24).toString("hex")' >"$1"
}

cd "$GRAFANA_PASSWORDS"
generate admin
generate secret-key

cd "$PASSWORDS"
generate postgres
generate redis
# Renamed into place, since services may be starting.
echo "postgres://postgres:$(cat postgres)@postgres:5432/postgres" >draft && mv draft database-url
echo "redis://:$(cat redis)@redis:6379" >draft && mv draft redis-url
