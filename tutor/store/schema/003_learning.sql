-- What happened to a learner besides answering. With the attempts, it is the whole record.
CREATE TABLE study_events (
    id INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    at REAL NOT NULL,
    -- `start` names a skill, `lapse` an attempt's nonce, and `release` an assignment's context.
    what TEXT NOT NULL,
    subject TEXT NOT NULL,
    skill TEXT,
    mistake TEXT,
    UNIQUE (learner_id, what, subject)
);

-- The rest is worked out from that record, and can be rebuilt.
CREATE TABLE skill_standings (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    due REAL NOT NULL,
    shown INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    form REAL NOT NULL,
    state INTEGER NOT NULL,
    stability REAL,
    difficulty REAL,
    reviewed REAL,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;

CREATE TABLE drill_standings (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    rung INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (learner_id, kind, game)
) WITHOUT ROWID;

-- Every time zone's day begins on a quarter of an hour.
CREATE TABLE quarter_hours (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    start INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (learner_id, start)
) WITHOUT ROWID;

CREATE TABLE mistake_counts (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    mistake TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (learner_id, mistake)
) WITHOUT ROWID;

CREATE TABLE notebook (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    nonce TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (learner_id, fingerprint)
) WITHOUT ROWID;
CREATE INDEX notebook_by_time ON notebook (learner_id, at);
