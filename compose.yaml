services:
  mastermind:
    build: .
    env_file: .env
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data

volumes:
  data:
