CREATE TABLE lessons_done (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    at REAL NOT NULL,
    -- `check`, or `placement` for a lesson that the placement quiz let them skip.
    how TEXT NOT NULL,
    PRIMARY KEY (learner_id, lesson)
);
