# Two replicas behind nginx and a worker, on a Redis that saves every move. See docs/operating.md.
name: hantei

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  stop_grace_period: 30s
  ulimits:
    nofile: 65536
  depends_on:
    redis: { condition: service_healthy }
  environment:
    HANTEI_API_KEYS: ${HANTEI_API_KEYS:?make a key with openssl rand -hex 24}
    HANTEI_BACKGROUND: "false"
    HANTEI_OPEN: ${HANTEI_OPEN:-false}
    HANTEI_REDIS: redis://redis:6379
    HANTEI_TRUSTED_PROXIES: 172.28.0.10
    HANTEI_WEBHOOK_NETWORKS: ${HANTEI_WEBHOOK_NETWORKS:-}

services:
  proxy:
    image: nginx:stable
    user: nginx
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ports: ["${PUBLISH_AT:-127.0.0.1:8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      hantei-1: { condition: service_healthy }
      hantei-2: { condition: service_healthy }
    networks:
      front: { ipv4_address: 172.28.0.10 }

  # nginx looks names up only once, so a replica keeps its address when it is replaced.
  hantei-1:
    <<: *replica
    networks:
      front: { ipv4_address: 172.28.0.11 }
      store: {}

  hantei-2:
    <<: *replica
    networks:
      front: { ipv4_address: 172.28.0.12 }
      store: {}

  # It runs clocks, bots and webhooks, which leave by a network of their own.
  worker:
    <<: *replica
    command: [worker]
    mem_limit: 1536m # A bot's study may take 1 GB, in a process of its own.
    networks: [store, egress]

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory, 1gb, --maxmemory-policy, noeviction]
    volumes: ["sessions:/data"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    networks: [store]

networks:
  front:
    ipam:
      config: [{ subnet: 172.28.0.0/24 }]
  store:
    internal: true
  egress:

volumes:
  sessions:
