-- Has one row once a bot has logged in: the Discord app whose servers these are.
CREATE TABLE app (
    id BIGINT PRIMARY KEY
);

-- A result's points. The index holds all that a leaderboard reads.
DROP INDEX results_by_player;
ALTER TABLE results ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
UPDATE results SET points = 11 - guesses WHERE category = 'daily' AND won = 1;

-- A lost daily's skill is 0. The days from before skills were stored stay out of an average, as their wins do.
UPDATE results SET skill = 0 WHERE category = 'daily' AND won = 0 AND (skill IS NOT NULL OR day >
    (SELECT COALESCE(MAX(day), -1) FROM results WHERE category = 'daily' AND guesses > 0 AND skill IS NULL));
CREATE INDEX results_by_player ON results (player, category, day, won, guesses, points, skill);

-- Two processes could leave a sum short.
DELETE FROM lifetime_points;
INSERT INTO lifetime_points (player, points)
SELECT player, SUM(points) FROM results WHERE category = 'daily' GROUP BY player;

-- Every member gets a last day on the tables. Where none is stored, it is 30 days after the last day of any play.
CREATE TABLE dated_members (
    community    BIGINT NOT NULL,
    player       BIGINT NOT NULL,
    name         TEXT,
    listed_until BIGINT NOT NULL,
    PRIMARY KEY (community, player)
);
INSERT INTO dated_members (community, player, name, listed_until)
SELECT community, player, name, COALESCE(listed_until, 30 + (SELECT COALESCE(MAX(day), 0) FROM (
    SELECT MAX(day) AS day FROM results
    UNION ALL SELECT MAX(day) FROM daily_attempts
    UNION ALL SELECT ((MAX(id) >> 22) + 1420070400000) / 86400000 FROM games
) AS days)) FROM members;
DROP TABLE members;
ALTER TABLE dated_members RENAME TO members;
CREATE INDEX members_by_player ON members (player);

-- One mark says that a post may be stale: the time from which it must be read again, or NULL.
ALTER TABLE posts ADD COLUMN stale_at BIGINT;
UPDATE posts SET stale_at = 0 WHERE message IS NOT NULL
AND (streak IS NULL OR EXISTS (SELECT 1 FROM post_changes c WHERE c.guild = posts.guild AND c.day = posts.day));
DROP TABLE post_changes;

-- The players whom a manager has taken off a server's tables.
CREATE TABLE removals (
    community BIGINT NOT NULL,
    player    BIGINT NOT NULL,
    PRIMARY KEY (community, player)
);

-- The days on which one of a server's players cracked the daily. The days before its last post are as that post's
-- streak says, and the others are worked out from today's members.
CREATE TABLE won_days (
    guild BIGINT NOT NULL,
    day   BIGINT NOT NULL,
    PRIMARY KEY (guild, day)
);
INSERT INTO won_days (guild, day)
WITH RECURSIVE shown (guild, day, streak) AS (
    SELECT guild, day, streak FROM posts p
    WHERE day = (SELECT MAX(day) FROM posts WHERE guild = p.guild AND streak IS NOT NULL)
), counted (guild, day, streak) AS (
    SELECT guild, day - 1, streak FROM shown WHERE streak > 0
    UNION ALL SELECT guild, day - 1, streak - 1 FROM counted WHERE streak > 1
)
SELECT guild, day FROM counted
UNION SELECT m.community, r.day FROM members m LEFT JOIN shown ON shown.guild = m.community CROSS JOIN results r
WHERE r.player = m.player AND r.category = 'daily' AND r.won = 1
AND r.day BETWEEN COALESCE(shown.day, 0) AND m.listed_until;
ALTER TABLE posts DROP COLUMN streak;

-- That a forgotten player has taken part in an open game: as its setter, or in a race.
CREATE TABLE marks (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
-- A race that has lost a racer keeps that rival, whose id is unknown.
INSERT INTO marks (game, player)
SELECT id, 0 FROM games g WHERE mode = 'race' AND settled IS NULL
AND EXISTS (SELECT 1 FROM moves WHERE game = g.id AND action IN ('seal', 'leave'));
UPDATE moves SET action = 'resume' WHERE action IN ('seal', 'leave');
