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
