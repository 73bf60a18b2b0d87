services:
  mastermind:
    build: { context: ., args: [BUILD_IMAGE, RUNTIME_IMAGE] }
    env_file: .env
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data

volumes:
  data:
