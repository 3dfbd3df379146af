name: crownhead

x-image: &image
  build: { context: ., dockerfile: infra/Dockerfile }
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-environment: &environment
  DATABASE_URL_FILE: /var/lib/crownhead/passwords/database-url
  REDIS_URL_FILE: /var/lib/crownhead/passwords/redis-url
  KAFKA_BROKERS: kafka:9092
  # Not published: only other containers reach it.
  CROWNHEAD_METRICS_HOST: 0.0.0.0
  CROWNHEAD_METRICS_PORT: 9464
  CROWNHEAD_AUTH_URLS: http://auth:3000
  CROWNHEAD_GAME_URLS: http://game:3000
  # Passed on only if they are set.
  CROWNHEAD_BOT_THREADS:
  CROWNHEAD_CORS_ORIGINS:
  CROWNHEAD_LEADERBOARDS:
  CROWNHEAD_MAX_SOCKETS:
  CROWNHEAD_PARTITIONS:
  CROWNHEAD_RATE_LIMITS:
  CROWNHEAD_SESSION_MS:
  CROWNHEAD_SOCKETS_PER_ADDRESS:
  CROWNHEAD_TOKEN_SECONDS:
  CROWNHEAD_TRUSTED_PROXIES:
  CROWNHEAD_VARIANTS_OFF:
  GOOGLE_CLIENT_ID:
  LOG_LEVEL:

x-service: &service
  <<: *image
  environment: *environment
  init: true
  restart: unless-stopped
  # A service ends within 10 s.
  stop_grace_period: 15s
  volumes:
    - keys:/var/lib/crownhead/keys
    - passwords:/var/lib/crownhead/passwords:ro
  depends_on:
    kafka: { condition: service_healthy }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-health: &health
  interval: 3s
  timeout: 3s
  start_period: 60s

services:
  passwords:
    <<: *image
    entrypoint: [sh, infra/compose/create-passwords.sh]
    environment:
      PASSWORDS: /var/lib/crownhead/passwords
      GRAFANA_PASSWORDS: /var/lib/crownhead/grafana
    healthcheck: { disable: true }
    volumes:
      ['passwords:/var/lib/crownhead/passwords', 'grafana-passwords:/var/lib/crownhead/grafana']

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      # The image's default is outside the volume.
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # The rest are LONE_BROKER of tools/launcher/src/servers/kafka.ts, which gives the reasons.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS: 1000
      KAFKA_BROKER_HEARTBEAT_INTERVAL_MS: 500
      KAFKA_BROKER_SESSION_TIMEOUT_MS: 2000
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, ': </dev/tcp/127.0.0.1/9092']

  postgres:
    image: postgres:18
    user: postgres
    restart: unless-stopped
    stop_grace_period: 30s
    command:
      - postgres
      - --max_connections=300
      - --shared_buffers=256MB
      - --max_wal_size=2GB
      - --jit=off
      - --log_error_verbosity=terse
    environment:
      POSTGRES_PASSWORD_FILE: /run/passwords/postgres
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
    shm_size: 256mb
    volumes: ['postgres:/var/lib/postgresql', 'passwords:/run/passwords:ro']
    depends_on:
      passwords: { condition: service_completed_successfully }
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, --host=127.0.0.1]

  redis:
    image: redis:8
    user: redis
    restart: unless-stopped
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$$(cat /run/passwords/redis)"']
    volumes: ['passwords:/run/passwords:ro']
    depends_on:
      passwords: { condition: service_completed_successfully }
    healthcheck:
      <<: *health
      test: [CMD-SHELL, 'REDISCLI_AUTH=$$(cat /run/passwords/redis) redis-cli ping | grep -q PONG']

  auth:
    <<: *service
    command: [serve, auth]
    environment: { <<: *environment, GOOGLE_CLIENT_SECRET: '${GOOGLE_CLIENT_SECRET:-}' }
  matchmaking: { <<: *service, command: [serve, matchmaking] }
  game:
    <<: *service
    command: [serve, game]
    environment: { <<: *environment, NODE_OPTIONS: --max-semi-space-size=64 }
  clock: { <<: *service, command: [serve, clock] }
  rating: { <<: *service, command: [serve, rating] }
  analytics: { <<: *service, command: [serve, analytics] }
  bot: { <<: *service, command: [serve, bot] }

  gateway:
    <<: *service
    command: [serve, gateway]
    environment:
      <<: *environment
      CROWNHEAD_MATCHMAKING_URLS: http://matchmaking:3000
      CROWNHEAD_RATING_URLS: http://rating:3000
      CROWNHEAD_ANALYTICS_URLS: http://analytics:3000
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${CROWNHEAD_PORT:-3000}}
    ports: ['127.0.0.1:${CROWNHEAD_PORT:-3000}:3000']

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    command: [--config.file=/etc/crownhead/compose/prometheus.yml, --storage.tsdb.path=/prometheus]
    volumes:
      - ./infra/compose:/etc/crownhead/compose:ro
      - ./infra/prometheus:/etc/crownhead/prometheus:ro
      - prometheus:/prometheus

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/passwords/admin
      GF_SECURITY_SECRET_KEY__FILE: /run/passwords/secret-key
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      PROMETHEUS_URL: http://prometheus:9090
      CROWNHEAD_DASHBOARDS: /etc/crownhead/dashboards
    volumes:
      - ./infra/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./infra/grafana/dashboards:/etc/crownhead/dashboards:ro
      - grafana-passwords:/run/passwords:ro
      - grafana:/var/lib/grafana
    depends_on:
      passwords: { condition: service_completed_successfully }
    ports: ['127.0.0.1:${GRAFANA_PORT:-3100}:3000']

volumes:
  grafana:
  grafana-passwords:
  kafka:
  keys:
  passwords:
  postgres:
  prometheus:
