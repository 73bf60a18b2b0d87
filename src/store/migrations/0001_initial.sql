-- One text for SQLite and PostgreSQL, so only BIGINT and TEXT. Ids are Discord's, and carry their own time.

CREATE TABLE games (
    id      BIGINT PRIMARY KEY,  -- the event that started it
    mode    TEXT   NOT NULL,
    channel BIGINT,              -- NULL for a daily
    guild   BIGINT,
    owner   BIGINT,
    digits  BIGINT NOT NULL,
    colors  BIGINT NOT NULL,
    rounds  BIGINT NOT NULL,
    repeats BIGINT NOT NULL,
    hard    BIGINT NOT NULL,
    secret  TEXT,                -- NULL when the bot is guessing
    race    BIGINT REFERENCES games (id) ON DELETE CASCADE,
    card    BIGINT,
    settled BIGINT               -- the event after which nothing more can happen
);
CREATE INDEX games_by_channel ON games (channel, settled);
CREATE INDEX games_by_owner ON games (owner, mode, settled);
CREATE INDEX open_games_by_guild ON games (guild) WHERE settled IS NULL;
CREATE UNIQUE INDEX one_board_for_a_racer ON games (race, owner) WHERE race IS NOT NULL;
CREATE UNIQUE INDEX one_solo_game ON games (channel, owner) WHERE settled IS NULL AND mode IN ('solo', 'crack');
CREATE UNIQUE INDEX one_shared_game ON games (channel) WHERE settled IS NULL AND mode IN ('shared', 'friend');

-- The primary key is the version check: of two writers who saw the same game, one fails.
CREATE TABLE moves (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    event  BIGINT NOT NULL,
    player BIGINT,
    action TEXT   NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE UNIQUE INDEX an_event_counts_once ON moves (player, event);

-- Append-only, and outlives its game.
CREATE TABLE results (
    game     BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    category TEXT   NOT NULL,
    day      BIGINT NOT NULL,    -- days since 1970, UTC
    won      BIGINT NOT NULL,
    guesses  BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX results_by_player ON results (player, category, day, won, guesses);

-- Who has played in a server or group chat.
CREATE TABLE members (
    community BIGINT NOT NULL,
    player    BIGINT NOT NULL,
    PRIMARY KEY (community, player)
);
CREATE INDEX members_by_player ON members (player);

CREATE TABLE daily_codes (
    day    BIGINT PRIMARY KEY,
    secret TEXT   NOT NULL
);

CREATE TABLE daily_attempts (
    day    BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (day, player)
);

-- NULL is "not set".
CREATE TABLE settings (
    guild    BIGINT PRIMARY KEY,
    prefix   TEXT,
    channels TEXT,               -- ids, with spaces between
    digits   BIGINT,
    colors   BIGINT,
    rounds   BIGINT,
    repeats  BIGINT,
    hard     BIGINT,
    solo     BIGINT
);
