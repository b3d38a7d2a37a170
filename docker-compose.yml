# `docker compose up` serves Sofra in public mode on port 5005. See docs/operating.md.
name: sofra

x-settings: &settings
  SOFRA_SECRET_FILE: /secrets/secret
  SOFRA_DATABASE_URL: postgresql://sofra@postgres:5432/sofra
  SOFRA_DATABASE_PASSWORD_FILE: /secrets/database_password
  SOFRA_RASA_URL: http://rasa:5054
  SOFRA_ACTIONS_URL: http://actions:5055
  SOFRA_NLG_URL: http://nlg:5056

x-health: &health
  interval: 15s
  timeout: 10s
  start_period: 3m

x-logging: &logging
  driver: local  # Unlike the default, it bounds what it keeps.

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s  # A running turn may take 20.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [inner]
  logging: *logging
  env_file:
    - {path: .env, required: false}  # Any other setting of Sofra's goes here.

services:
  gateway:
    <<: *server
    command: [sofra, serve, gateway, --host, 0.0.0.0]
    ports: ["${SOFRA_PORT:-5005}:5005"]
    networks: [inner, outer]
    environment:
      <<: *settings
      SOFRA_METRICS_HOST: 0.0.0.0
      SOFRA_METRICS_PORT: "9464"  # Not published.
    volumes: ["secrets:/secrets:ro"]
    healthcheck: {<<: *health, test: [CMD, sofra, health, gateway]}
    depends_on:
      rasa: {condition: service_healthy}

  rasa:
    <<: *server
    command: [sofra, serve, rasa, --host, 0.0.0.0]
    environment: *settings
    volumes: ["secrets:/secrets:ro"]
    healthcheck: {<<: *health, test: [CMD, sofra, health, rasa]}
    depends_on:  # Also the order of stopping, in reverse: a running turn keeps what it needs.
      actions: {condition: service_healthy}
      nlg: {condition: service_healthy}

  actions:
    <<: *server
    command: [sofra, serve, actions, --host, 0.0.0.0]
    environment: *settings
    volumes: ["secrets:/secrets:ro"]
    healthcheck: {<<: *health, test: [CMD, sofra, health, actions]}
    depends_on:
      postgres: {condition: service_healthy}

  nlg:
    <<: *server
    command: [sofra, serve, nlg, --host, 0.0.0.0]
    healthcheck: {<<: *health, test: [CMD, sofra, health, nlg]}

  postgres:
    image: postgres:15-bookworm
    # By default it logs a failed statement, with the diner's words in it.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    restart: unless-stopped
    networks: [inner]
    logging: *logging
    environment:
      POSTGRES_USER: sofra
      POSTGRES_PASSWORD_FILE: /secrets/database_password
    volumes: ["database:/var/lib/postgresql/data", "secrets:/secrets:ro"]
    # Over TCP: while the image sets the database up, a passing server answers on the socket.
    healthcheck: {<<: *health, test: [CMD, pg_isready, --host, 127.0.0.1, --username, sofra]}
    depends_on:
      secrets: {condition: service_completed_successfully}

  secrets:
    build: .
    command: [sofra, secrets, /secrets]
    network_mode: none
    volumes: ["secrets:/secrets"]

networks:
  inner: {internal: true}
  outer:

volumes:
  database:
  secrets:
