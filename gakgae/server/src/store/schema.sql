-- A room as it stood after its last change other than an action.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    record TEXT NOT NULL
) STRICT;

-- The actions since then. Times are seconds since 1970.
CREATE TABLE actions (
    code TEXT NOT NULL,
    revision INTEGER NOT NULL,
    action TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (code, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE ended_rooms (
    code TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;
