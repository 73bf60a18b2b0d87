-- A 0 used to mean that a scrub had begun. It now means that only the scrub's last step is left.
INSERT INTO scrubs (owed) SELECT 1 WHERE EXISTS (SELECT 1 FROM scrubs WHERE owed = 0) ON CONFLICT DO NOTHING;

-- A random number from which the nonce of the post's message is made.
ALTER TABLE posts ADD COLUMN nonce BIGINT NOT NULL DEFAULT 0;
UPDATE posts SET nonce = guild;

-- The players who have been forgotten, for as long as a backup may still hold their data.
CREATE TABLE deletion_list (
    player_hash TEXT   NOT NULL PRIMARY KEY,
    event       BIGINT NOT NULL,  -- the command that asked for it
    day         BIGINT NOT NULL
);
