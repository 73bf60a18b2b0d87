ARG BUILD_IMAGE=docker.io/library/rust:1-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /empty

# SQLite and the root certificates are inside the binary, so any base with glibc will do.
FROM ${RUNTIME_IMAGE}
COPY --from=build /src/target/release/mastermind /usr/local/bin/mastermind
COPY --from=build --chown=10001:10001 /empty /data
USER 10001:10001
# The default database, data/mastermind.db, is then on the volume.
WORKDIR /
VOLUME /data
ENV HTTP_ADDR=127.0.0.1:8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["mastermind", "health"]
ENTRYPOINT ["mastermind"]
