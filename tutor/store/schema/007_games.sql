CREATE TABLE games (
    id TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    title TEXT NOT NULL,
    -- The learner's seat, from the first dealer.
    player INTEGER NOT NULL,
    -- Counts the changes, so that a form from an earlier moment does nothing.
    step INTEGER NOT NULL DEFAULT 0,
    changed REAL NOT NULL,
    -- For a finished or uploaded game: its rules, names and hands as JSON, and its mjai log.
    contents TEXT,
    log TEXT
);
CREATE INDEX games_by_learner ON games (learner_id, changed);

-- The seed and the actions give away hidden tiles, so they are kept out of the learner's own rows,
-- which the learner can download.
CREATE TABLE game_records (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL,
    -- How many of the hand's events came before the learner's last move.
    since INTEGER NOT NULL
);

CREATE TABLE scene_completions (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    slug TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (learner_id, slug, at)
);
