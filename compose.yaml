services:
  mastermind:
    build: .
    env_file: .env
    environment:
      # An empty value in .env would switch the health check off.
      HTTP_ADDR: ${HTTP_ADDR:-127.0.0.1:8080}
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data

volumes:
  data:
