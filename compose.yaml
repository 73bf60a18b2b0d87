services:
  mastermind:
    build: .
    env_file: .env
    # HTTP_ADDR in .env is where this machine serves the health routes and /metrics. Without it, they get any free
    # port on 127.0.0.1.
    ports:
      - ${HTTP_ADDR:-127.0.0.1:}:8080
    environment:
      HTTP_ADDR: 0.0.0.0:8080
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data

volumes:
  data:
