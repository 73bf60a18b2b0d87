-- The servers that have added the bot. `members` cannot tell them from group chats.
CREATE TABLE servers (
    guild         BIGINT PRIMARY KEY,
    missing_since BIGINT         -- milliseconds since 1970, while it is not among the bot's servers
);
INSERT INTO servers (guild) SELECT guild FROM settings UNION SELECT guild FROM games WHERE guild IS NOT NULL;

-- Has its one row while a SQLite file may hold remnants of a player who asked to be forgotten.
CREATE TABLE scrubs (
    owed BIGINT PRIMARY KEY
);
INSERT INTO scrubs (owed) SELECT 1 WHERE EXISTS (SELECT 1 FROM games);
