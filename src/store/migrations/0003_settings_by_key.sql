-- A row for each setting that a server has changed, so that a new setting needs no migration.
CREATE TABLE server_settings (
    guild BIGINT NOT NULL,
    key   TEXT   NOT NULL,
    value TEXT   NOT NULL,
    PRIMARY KEY (guild, key)
);

INSERT INTO server_settings (guild, key, value)
SELECT * FROM (
    SELECT guild, 'prefix' AS key, prefix AS value FROM settings
    UNION ALL
    SELECT guild, 'channels', channels FROM settings
    UNION ALL
    SELECT guild, 'defaults', TRIM(
        COALESCE(' -n ' || digits, '') || COALESCE(' -c ' || colors, '') || COALESCE(' -r ' || rounds, '')
        || CASE repeats WHEN 1 THEN ' --repeats' WHEN 0 THEN ' --no-repeats' ELSE '' END
        || CASE hard WHEN 1 THEN ' --hard' WHEN 0 THEN ' --no-hard' ELSE '' END
        || CASE solo WHEN 1 THEN ' --solo' WHEN 0 THEN ' --shared' ELSE '' END
    ) FROM settings
) AS old WHERE value <> '';

DROP TABLE settings;
ALTER TABLE server_settings RENAME TO settings;
