# Gamehall on PostgreSQL and Redis. Put POSTGRES_PASSWORD (letters and digits), GAMEHALL_PUBLIC_URL and any
# other setting in deploy/.env, then: docker compose -f deploy/compose.yaml up --build
# For news in the club's chat, add GAMEHALL_NOTIFY_URLS there. Pushes need an https public URL, and no key.
name: gamehall

services:
  gamehall:
    build: { context: .., dockerfile: deploy/Dockerfile }
    # Add --workers only if no Socket.IO client polls: each poll must reach the process of its session.
    command: gamehall serve --host 0.0.0.0 --server uvicorn
    env_file: .env
    environment:
      DATABASE_URL: postgres://gamehall:${POSTGRES_PASSWORD:?choose a password}@postgresql/gamehall
      REDIS_URL: redis://redis
      GAMEHALL_PUBLIC_URL: ${GAMEHALL_PUBLIC_URL:-http://localhost:8000}
      GAMEHALL_DATA_DIR: /data
      # A proxy on the host reaches the container from the gateway of the network below.
      GAMEHALL_TRUSTED_PROXIES: ${GAMEHALL_TRUSTED_PROXIES-172.30.80.1}
    ports: ["${LISTEN:-127.0.0.1}:8000:8000"]
    volumes: [data:/data]
    depends_on:
      postgresql: { condition: service_healthy }
      redis: { condition: service_started }
    stop_grace_period: 30s
    restart: unless-stopped

  postgresql:
    image: postgres:17
    environment:
      POSTGRES_USER: gamehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: [postgresql:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U gamehall
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: redis-server --save "" # it only carries messages
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.80.0/24, gateway: 172.30.80.1 }]

volumes:
  data:
  postgresql:
