-- The day on which the member first played in the community. Earlier results do not count there. Existing members
-- keep all of theirs.
ALTER TABLE members ADD COLUMN first_day BIGINT NOT NULL DEFAULT 0;

-- Each run of consecutive days on which the bot was connected. The days between two runs break no streak.
CREATE TABLE uptime (
    first_day BIGINT PRIMARY KEY,
    last_day  BIGINT NOT NULL
);

-- Whether a forgotten racer had made a guess, and so counts as a rival.
ALTER TABLE marks ADD COLUMN has_guessed BIGINT NOT NULL DEFAULT 1;
