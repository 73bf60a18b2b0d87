-- A 0 used to mean that a scrub had begun. It now means that only the scrub's last step is left.
INSERT INTO scrubs (owed) SELECT 1 WHERE EXISTS (SELECT 1 FROM scrubs WHERE owed = 0) ON CONFLICT DO NOTHING;
