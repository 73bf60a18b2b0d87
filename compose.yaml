services:
  mastermind:
    build: .
    env_file: .env
    restart: unless-stopped
    read_only: true
    volumes:
      - data:/data

volumes:
  data:
