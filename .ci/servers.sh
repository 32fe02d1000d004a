# Starts a throw-away PostgreSQL and Valkey on loopback, and stops them when the script ends.

# The last is for the load benchmark, which reads the statement that a connection ran.
POSTGRES_SETTINGS=(
  -c fsync=off -c max_connections=200 -c shared_buffers=2GB -c max_wal_size=8GB
  -c track_activity_query_size=8kB
)

# PostgreSQL refuses to run as root.
unprivileged() {
  if ((EUID == 0)); then setpriv --reuid=65534 --regid=65534 --clear-groups "$@"; else "$@"; fi
}

free_port() {
  node -e "const s = net.createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(s.address().port)); s.close() })"
}

stop_servers() {
  [[ -z "${VALKEY_PID:-}" ]] || kill "$VALKEY_PID" || true
  (cd / && unprivileged "$TOOLS/servers/bin/pg_ctl" stop -s -m immediate -D "$SERVER_DATA/db") || true
  rm -rf "$SERVER_DATA"
}

start_servers() {
  local bin=$TOOLS/servers/bin postgres_port valkey_port
  SERVER_DATA=$(unprivileged mktemp -d /tmp/reunion-ci-data.XXXXXX)
  trap stop_servers EXIT

  postgres_port=$(free_port)
  (
    cd /
    unprivileged "$bin/initdb" -D "$SERVER_DATA/db" -U postgres -A trust -E UTF8 --locale C.UTF-8 >/dev/null
    unprivileged "$bin/pg_ctl" start -s -w -D "$SERVER_DATA/db" -l "$SERVER_DATA/postgres.log" \
      -o "-h 127.0.0.1 -p $postgres_port -k $SERVER_DATA ${POSTGRES_SETTINGS[*]}"
  )

  valkey_port=$(free_port)
  "$bin/valkey-server" --bind 127.0.0.1 --port "$valkey_port" --save '' --dir "$SERVER_DATA" \
    >"$SERVER_DATA/valkey.log" &
  VALKEY_PID=$!

  export TEST_SERVERS_BIN=$bin
  export TEST_DATABASE_URL=postgres://postgres@127.0.0.1:$postgres_port/postgres
  export TEST_REDIS_URL=redis://127.0.0.1:$valkey_port
}
