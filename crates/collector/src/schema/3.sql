-- How many have joined and finished in each group, so that a newcomer need not count them all.
CREATE TABLE turnout (
    study    TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    grp      INTEGER NOT NULL,
    joined   INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (study, grp)
) STRICT, WITHOUT ROWID;
INSERT INTO turnout SELECT study, grp, count(*), sum(finished) FROM records GROUP BY study, grp;

CREATE TRIGGER count_joined AFTER INSERT ON records BEGIN
    INSERT INTO turnout VALUES (new.study, new.grp, 1, new.finished)
    ON CONFLICT DO UPDATE SET joined = joined + 1, finished = finished + new.finished;
END;

CREATE TRIGGER count_finished AFTER UPDATE OF finished ON records WHEN new.finished != old.finished BEGIN
    UPDATE turnout SET finished = finished + new.finished - old.finished
    WHERE study = new.study AND grp = new.grp;
END;

CREATE TRIGGER count_erased AFTER DELETE ON records BEGIN
    UPDATE turnout SET joined = joined - 1, finished = finished - old.finished
    WHERE study = old.study AND grp = old.grp;
END;
