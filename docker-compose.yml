# One machine with everything on it. Its settings come from .env: see docs/operator/deployment.md.
name: reunion

x-settings: &settings
  BASE_DOMAIN: ${BASE_DOMAIN:?Set it to the domain whose subdomains are the portals}
  PUBLIC_URL: https://${BASE_DOMAIN}
  TRUSTED_PROXIES: '1'
  METRICS_PORT: '9464'
  SECRET_KEY: ${SECRET_KEY:?Run deploy/new-secrets.sh >> .env}
  DATABASE_URL: postgres://reunion:${DATABASE_PASSWORD:?Run deploy/new-secrets.sh >> .env}@postgres/reunion
  REDIS_URL: redis://:${VALKEY_PASSWORD:?Run deploy/new-secrets.sh >> .env}@valkey
  QDRANT_URL: http://qdrant:6333
  QDRANT_API_KEY: ${QDRANT_API_KEY:?Run deploy/new-secrets.sh >> .env}
  SMTP_URL: ${SMTP_URL:?Set it to your mail server, which sends the codes that people sign up with}
  MAIL_FROM:
  OPERATOR_TOKEN:
  FACE_ENGINE:
  FACE_EMBEDDER:
  ITEM_SEARCH_MODELS:
  HF_ENDPOINT:
  HTTP_PROXY:
  HTTPS_PROXY:
  NO_PROXY:
  ALLOWED_NETWORKS:
  LOG_LEVEL:
  S3_BUCKET:
  S3_ENDPOINT:
  S3_REGION:
  S3_ACCESS_KEY_ID:
  S3_SECRET_ACCESS_KEY:
  S3_FORCE_PATH_STYLE:

x-reunion: &reunion
  image: reunion
  pull_policy: never
  environment: *settings
  volumes: [data:/data]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

x-checked: &checked
  interval: 10s
  timeout: 8s
  start_period: 60s

services:
  # The only one that gets the schema owner's login, and so also the one for backups.
  migrate:
    <<: *reunion
    build: { context: ., dockerfile: deploy/Dockerfile }
    command: migrate
    restart: 'no'
    environment:
      <<: *settings
      MIGRATION_DATABASE_URL: postgres://reunion_owner:${DATABASE_OWNER_PASSWORD:?Run deploy/new-secrets.sh >> .env}@postgres/reunion
    depends_on:
      postgres: { condition: service_healthy }

  api:
    <<: *reunion
    command: api
    depends_on:
      migrate: { condition: service_completed_successfully }
    healthcheck:
      <<: *checked
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(+!r.ok))"]

  worker:
    <<: *reunion
    command: worker
    depends_on:
      migrate: { condition: service_completed_successfully }
      valkey: { condition: service_healthy }
      qdrant: { condition: service_healthy }
    healthcheck:
      <<: *checked
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:9464/healthz').then((r) => process.exit(+!r.ok))"]

  proxy:
    image: caddy:2.11-alpine
    restart: unless-stopped
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      api: { condition: service_healthy }
    healthcheck:
      <<: *checked
      test: [CMD, wget, -qO, /dev/null, 'http://127.0.0.1:2019/config/']

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    command: postgres -c shared_buffers=${POSTGRES_SHARED_BUFFERS:-1GB} -c jit=off
    shm_size: 512m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Run deploy/new-secrets.sh >> .env}
      DATABASE_PASSWORD:
      DATABASE_OWNER_PASSWORD:
    volumes:
      - ./deploy/create-database.sql:/docker-entrypoint-initdb.d/create-database.sql:ro
      - postgres:/var/lib/postgresql
    healthcheck:
      <<: *checked
      # By TCP, on which it listens only once its first set-up is over.
      test: [CMD, pg_isready, -h, 127.0.0.1]

  # It holds only tickets for jobs that are in PostgreSQL, so it needs no volume.
  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: [valkey-server, --save, '', --requirepass, '${VALKEY_PASSWORD}']
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD}
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]

  qdrant:
    image: qdrant/qdrant:v1.18.0
    restart: unless-stopped
    environment:
      QDRANT__SERVICE__API_KEY: ${QDRANT_API_KEY}
      QDRANT__TELEMETRY_DISABLED: 'true'
    volumes: [qdrant:/qdrant/storage]
    healthcheck:
      <<: *checked
      # Its image has no HTTP client.
      test: [CMD, bash, -c, ': </dev/tcp/127.0.0.1/6333']

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and all of them come from its own address.
  default:
    enable_ipv6: true

volumes:
  data:
  postgres:
  qdrant:
  certificates:
