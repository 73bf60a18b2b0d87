-- The automatic daily post goes to one channel of a server, its home. A server keeps the channel of its last post,
-- unless that post failed or a manager has scheduled it.
INSERT INTO settings (guild, key, value)
SELECT guild, 'post-home', CAST(channel AS TEXT) FROM posts p
WHERE state IN ('due', 'sending', 'sent')
AND day = (SELECT MAX(day) FROM posts WHERE guild = p.guild)
AND NOT EXISTS (SELECT 1 FROM settings s WHERE s.guild = p.guild AND s.key = 'daily' AND s.value NOT IN ('auto', 'off'));
