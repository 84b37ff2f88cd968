# Karibu with PostgreSQL, behind Caddy, which gets and renews the TLS certificate. See docs/deploying.md.
name: karibu

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      KARIBU_DOMAIN: ${KARIBU_DOMAIN:?Set it in deploy/.env, as in KARIBU_DOMAIN=games.example.org}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]

  karibu:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    command: serve --host 0.0.0.0 --public-url https://${KARIBU_DOMAIN} ${KARIBU_OPTIONS:-}
    environment:
      KARIBU_DATABASE: postgresql://karibu@postgresql/karibu
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
      # No port of Karibu's is published, so requests come through Caddy, which sets X-Forwarded-For itself.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - data:/data
    networks: [front, back]
    stop_grace_period: 20s
    depends_on:
      postgresql:
        condition: service_healthy

  postgresql:
    # Another major version cannot read this one's files. To change it, back up and restore.
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: karibu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, since the first start runs a temporary server on the local socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, karibu]
      interval: 5s
      retries: 20

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  data:
  database:
