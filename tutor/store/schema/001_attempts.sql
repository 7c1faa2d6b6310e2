CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A guest's browser holds this key.
    guest_key TEXT UNIQUE,
    created REAL NOT NULL
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    -- One for each time that a question is asked, so that a double submit counts once.
    nonce TEXT NOT NULL,
    at REAL NOT NULL,
    source TEXT NOT NULL,
    context TEXT NOT NULL,
    kind TEXT NOT NULL,
    level TEXT,
    fingerprint TEXT NOT NULL,
    -- Whether the learner had not answered this position before.
    is_first INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    seconds REAL,
    skills TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    answer TEXT NOT NULL,
    question TEXT NOT NULL,
    UNIQUE (learner_id, nonce)
);
CREATE INDEX attempts_by_fingerprint ON attempts (learner_id, fingerprint);
CREATE INDEX attempts_by_context ON attempts (learner_id, source, context);

-- Only the owner can change, when a guest logs in.
CREATE TRIGGER attempts_are_final
BEFORE UPDATE OF nonce, at, source, context, kind, level, fingerprint, is_first, correct, hints,
    seconds, skills, mistakes, answer, question ON attempts
BEGIN
    SELECT RAISE(ABORT, 'attempts are append-only');
END;
