CREATE TABLE boards (
    study    TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
    code     TEXT NOT NULL UNIQUE, -- the end of the study's short address
    revealed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE batches (
    id    INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, since seats outlive their batch
    study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    tally TEXT NOT NULL -- the sums over its people, as JSON
) STRICT;
CREATE INDEX batches_by_study ON batches (study);

-- Each finished record that the board has seen. A record is put in a batch at most once.
CREATE TABLE seats (
    study TEXT NOT NULL,
    key   TEXT NOT NULL,
    queue INTEGER, -- set while it waits for a batch
    batch INTEGER,
    PRIMARY KEY (study, key),
    FOREIGN KEY (study, key) REFERENCES records ON DELETE CASCADE
) STRICT;
CREATE INDEX seats_waiting ON seats (study, queue);

-- Taking one person out of a batch would show their answers as the difference, so all of it goes.
CREATE TRIGGER withdraw_batch AFTER DELETE ON seats BEGIN
    DELETE FROM batches WHERE id = old.batch;
END;
