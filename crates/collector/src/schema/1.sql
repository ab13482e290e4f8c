CREATE TABLE studies (
    id     TEXT PRIMARY KEY,
    opened INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    body   TEXT NOT NULL -- the frozen study, as JSON
) STRICT;

CREATE TABLE records (
    study        TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    key          TEXT NOT NULL,
    recruiter_id TEXT NOT NULL, -- empty when the study asks for none
    -- These three repeat the body, so that assignment need not read it.
    grp          INTEGER NOT NULL,
    finished     INTEGER NOT NULL,
    active       INTEGER NOT NULL,
    body         TEXT NOT NULL, -- the record, as JSON
    PRIMARY KEY (study, key)
) STRICT;
CREATE INDEX records_by_recruiter ON records (study, recruiter_id);
CREATE INDEX records_by_group ON records (study, grp, finished, active);

-- Which browser may write to which record.
CREATE TABLE sittings (
    study       TEXT NOT NULL,
    secret_hash TEXT NOT NULL,
    key         TEXT NOT NULL,
    number      INTEGER NOT NULL,
    PRIMARY KEY (study, secret_hash),
    FOREIGN KEY (study, key) REFERENCES records ON DELETE CASCADE
) STRICT;
CREATE INDEX sittings_by_record ON sittings (study, key);

CREATE TABLE withdrawals (
    study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    key   TEXT NOT NULL,
    grp   INTEGER NOT NULL,
    PRIMARY KEY (study, key)
) STRICT;

-- Holds a row while something deleted may still lie in a free page or in the journal.
CREATE TABLE unscrubbed (since INTEGER NOT NULL) STRICT;
