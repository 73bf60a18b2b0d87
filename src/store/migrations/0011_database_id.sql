-- A random number that a database gets when it is created, and that its backups keep. It tells them from the backups
-- of another database. A database from an earlier release has none.
CREATE TABLE database_id (
    id BIGINT PRIMARY KEY
);
