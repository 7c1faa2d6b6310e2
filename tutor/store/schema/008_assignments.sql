CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    -- The same for a form that is sent twice.
    nonce TEXT NOT NULL,
    title TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    -- JSON: its times and options.
    terms TEXT NOT NULL,
    -- When. A draft has none.
    published REAL,
    UNIQUE (class_id, nonce)
);

CREATE TABLE assignment_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    nonce TEXT NOT NULL,
    -- JSON: what the teacher asked for.
    item TEXT NOT NULL,
    UNIQUE (assignment_id, nonce)
);

-- The paper: what everyone is asked, or the pattern for each student's own questions.
CREATE TABLE assignment_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item_id INTEGER NOT NULL REFERENCES assignment_items ON DELETE CASCADE,
    question TEXT NOT NULL
);
CREATE INDEX assignment_questions_by_item ON assignment_questions (item_id);

CREATE TABLE extensions (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    due REAL,
    minutes INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, learner_id)
);
CREATE INDEX extensions_by_learner ON extensions (learner_id);

-- One student's go at an assignment. It outlasts their place in the class, so that leaving and
-- joining again gives no new go, and outlasts the assignment until its answers are released.
CREATE TABLE sittings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id INTEGER REFERENCES assignments ON DELETE SET NULL,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- That of its attempts.
    context TEXT GENERATED ALWAYS AS ('sitting-' || id),
    length INTEGER NOT NULL,
    started REAL NOT NULL,
    last_answer REAL,
    -- None while it is open, and when the clock ended it.
    finished REAL,
    -- These three sum up its attempts, so that a gradebook need not read them.
    marks TEXT NOT NULL DEFAULT '',
    skills TEXT NOT NULL DEFAULT '{}',
    mistakes TEXT NOT NULL DEFAULT '{}',
    -- Whether its answers have ever been released, and whether they are under the present terms.
    seen INTEGER NOT NULL DEFAULT 0,
    settled INTEGER NOT NULL DEFAULT 0,
    UNIQUE (assignment_id, learner_id, number)
);
CREATE INDEX sittings_by_learner ON sittings (learner_id, settled);

-- A written question holds its answer, so these are kept out of the rows that a learner downloads.
CREATE TABLE sitting_questions (
    sitting_id INTEGER NOT NULL REFERENCES sittings ON DELETE CASCADE,
    place INTEGER NOT NULL,
    question TEXT NOT NULL,
    at REAL NOT NULL,
    hints INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (sitting_id, place)
);
