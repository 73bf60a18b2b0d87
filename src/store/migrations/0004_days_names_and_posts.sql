ALTER TABLE games ADD COLUMN turns BIGINT NOT NULL DEFAULT 0;

-- A daily's date, in days since 1970. Until now that was always UTC's.
ALTER TABLE games ADD COLUMN day BIGINT;
UPDATE games SET day = ((id >> 22) + 1420070400000) / 86400000 WHERE mode = 'daily';
CREATE INDEX open_dailies ON games (day) WHERE day IS NOT NULL AND settled IS NULL;

-- Each change of the host's time zone, and the days that it may have cut short. With no row, the zone is UTC.
CREATE TABLE zones (
    since     BIGINT PRIMARY KEY,  -- milliseconds since 1970
    name      TEXT   NOT NULL,
    first_day BIGINT,              -- both NULL if nobody was playing
    last_day  BIGINT
);

-- The display name last seen there.
ALTER TABLE members ADD COLUMN name TEXT;

-- Outlives its race. One that had a single racer has no winner.
CREATE TABLE race_wins (
    race      BIGINT PRIMARY KEY,
    community BIGINT NOT NULL,
    player    BIGINT NOT NULL
);
CREATE INDEX race_wins_by_community ON race_wins (community, race);
CREATE INDEX race_wins_by_player ON race_wins (player);
INSERT INTO race_wins (race, community, player)
SELECT race, community, owner FROM (
    SELECT g.race, COALESCE(g.guild, g.channel) AS community, g.owner, r.won, COUNT(*) OVER (PARTITION BY g.race) AS racers,
        ROW_NUMBER() OVER (PARTITION BY g.race ORDER BY r.won DESC, r.guesses,
            (SELECT MAX(event) FROM moves WHERE game = g.id AND action LIKE 'guess %') - g.id) AS place
    FROM games g JOIN results r ON r.game = g.id WHERE g.race IS NOT NULL
) AS boards WHERE place = 1 AND won = 1 AND racers > 1
AND EXISTS (SELECT 1 FROM members m WHERE m.community = boards.community AND m.player = boards.owner);

-- The primary key lets a morning post go out once.
CREATE TABLE posts (
    guild   BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    claimed BIGINT NOT NULL,       -- milliseconds since 1970
    state   TEXT   NOT NULL,
    PRIMARY KEY (guild, day)
);
