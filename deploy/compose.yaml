# The site on 127.0.0.1:8000, for a proxy on this machine. It reads its settings from deploy/.env.
name: hauptschlag

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      HAUPTSCHLAG_PUBLIC_URL: ${HAUPTSCHLAG_PUBLIC_URL:?set it in deploy/.env, such as https://watten.example.org}
      HAUPTSCHLAG_LOG_LEVEL: ${HAUPTSCHLAG_LOG_LEVEL:-}
      HAUPTSCHLAG_SECRET_KEY: ${HAUPTSCHLAG_SECRET_KEY:-}
      # What comes in by the published port comes from this network's gateway.
      HAUPTSCHLAG_TRUSTED_PROXIES: &network 172.28.77.0/24
      DATABASE_URL: postgres://hauptschlag:${POSTGRES_PASSWORD}@database/hauptschlag
      REDIS_URL: redis://redis:6379
      EMAIL_URL: ${EMAIL_URL:-}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
      redis:
        condition: service_healthy
    # As process 1 it would be deaf to SIGTERM until it listens.
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: hauptschlag
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env, from openssl rand -hex 32}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP: while the image sets itself up, a passing server answers on the Unix socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "hauptschlag"]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7
    # It only passes notices on, and has nothing to keep.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: *network

volumes:
  data:
  database:
