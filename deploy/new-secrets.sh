#!/bin/sh
# Prints fresh secrets for docker-compose.yml. Run it once: deploy/new-secrets.sh >> .env
set -eu
for name in SECRET_KEY POSTGRES_PASSWORD DATABASE_PASSWORD DATABASE_OWNER_PASSWORD VALKEY_PASSWORD QDRANT_API_KEY; do
  secret=$(openssl rand -hex 32)
  echo "$name=$secret"
done
