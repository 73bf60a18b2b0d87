ARG BUILD_IMAGE=docker.io/library/rust:1-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
# The dependencies get a layer of their own, built against an empty program, which only a new manifest outdates.
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
RUN mkdir src benches /empty && touch src/lib.rs benches/load.rs benches/solver.rs \
    && echo 'fn main() {}' >src/main.rs && cargo build --release --locked && rm -r src benches
COPY . .
# Cargo goes by the times of files, and the real ones can be older than that build.
RUN touch src/lib.rs src/main.rs && cargo build --release --locked

# All that the image takes from the build. A release passes its archives' binaries in place of this stage, as
# `--build-context binaries=FOLDER`.
FROM scratch AS binaries
ARG TARGETARCH
COPY --from=build /src/target/release/mastermind /${TARGETARCH}/mastermind
COPY --from=build /empty /empty

# SQLite and the root certificates are inside the binary, so any base with glibc will do.
FROM ${RUNTIME_IMAGE}
ARG TARGETARCH
COPY --from=binaries /${TARGETARCH}/mastermind /usr/local/bin/mastermind
COPY --from=binaries --chown=10001:10001 /empty /data
USER 10001:10001
# The default database, data/mastermind.db, is then on the volume.
WORKDIR /
VOLUME /data
ENV HTTP_ADDR=127.0.0.1:8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["mastermind", "health"]
ENTRYPOINT ["mastermind"]
