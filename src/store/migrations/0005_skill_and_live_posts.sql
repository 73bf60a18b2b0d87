-- A daily's skill, in percent. The index holds all that a leaderboard reads.
ALTER TABLE results ADD COLUMN skill BIGINT;
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player, category, day, won, guesses, skill);

-- Each player's points for all their dailies, so that the table of all time reads one row for each player.
CREATE TABLE lifetime_points (
    player BIGINT PRIMARY KEY,
    points BIGINT NOT NULL
);
INSERT INTO lifetime_points (player, points)
SELECT player, SUM(won * (11 - guesses)) FROM results WHERE category = 'daily' GROUP BY player;

-- The last day on which the community's tables list the member. A migration does not know Discord's time, so the
-- bot fills in the NULLs, and lists those members until it has.
ALTER TABLE members ADD COLUMN listed_until BIGINT;
CREATE INDEX undated_members ON members (community, player) WHERE listed_until IS NULL;

-- What it takes to keep a morning post up to date.
ALTER TABLE posts ADD COLUMN message     BIGINT;  -- NULL if the post is not to be edited
ALTER TABLE posts ADD COLUMN streak      BIGINT;  -- the server's streak, once it can no longer change
ALTER TABLE posts ADD COLUMN fingerprint BIGINT;  -- a hash of the text that the post shows
ALTER TABLE posts ADD COLUMN next_edit   BIGINT;  -- milliseconds since 1970, before which it gets no edit

-- A row for each change that a post may have to show. Any process adds rows, and the one that serves the server
-- deletes them. Rows are only added, since updates of one row for each server could deadlock two processes.
CREATE TABLE post_changes (
    guild BIGINT NOT NULL,
    day   BIGINT NOT NULL,
    taken BIGINT NOT NULL                         -- whether an edit that covers the change has begun
);
CREATE INDEX post_changes_by_post ON post_changes (guild, day);
