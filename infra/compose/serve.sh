#!/bin/sh
# Runs one service against the servers of docker-compose.yml, with their generated passwords.
set -eu
DATABASE_URL="postgres://postgres:$(cat "$PASSWORDS/postgres")@postgres:5432/postgres"
REDIS_URL="redis://:$(cat "$PASSWORDS/redis")@redis:6379"
export DATABASE_URL REDIS_URL KAFKA_BROKERS=kafka:9092
exec node dist/crownhead.js serve "$1"
