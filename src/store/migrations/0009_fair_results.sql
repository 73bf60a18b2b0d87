-- The day on which the member first played in the community. Earlier results do not count there. Existing members
-- keep all of theirs.
ALTER TABLE members ADD COLUMN first_day BIGINT NOT NULL DEFAULT 0;
