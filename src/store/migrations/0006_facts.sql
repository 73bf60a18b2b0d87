-- Has one row once a bot has logged in: the Discord app whose servers these are.
CREATE TABLE app (
    id BIGINT PRIMARY KEY
);
