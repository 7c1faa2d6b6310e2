CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- JSON: the `rules` and `options` of a hand record.
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    joining INTEGER NOT NULL DEFAULT 1,
    archived INTEGER NOT NULL DEFAULT 0,
    created REAL NOT NULL
);

CREATE TABLE class_members (
    id INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('teacher', 'student')),
    -- What this class calls them.
    name TEXT NOT NULL,
    joined REAL NOT NULL,
    UNIQUE (class_id, learner_id)
);
CREATE INDEX class_members_by_learner ON class_members (learner_id);

CREATE TRIGGER a_class_ends_with_its_last_teacher
AFTER DELETE ON class_members WHEN OLD.role = 'teacher'
BEGIN
    DELETE FROM classes WHERE id = OLD.class_id AND NOT EXISTS (
        SELECT 1 FROM class_members WHERE class_id = OLD.class_id AND role = 'teacher'
    );
END;

-- One for each list that a teacher added, so that it can be shown and undone.
CREATE TABLE class_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    -- The same for a form that is sent twice.
    nonce TEXT NOT NULL,
    -- JSON: sentences on how it was read.
    notes TEXT NOT NULL,
    at REAL NOT NULL,
    UNIQUE (class_id, nonce)
);

-- The accounts that a class created.
CREATE TABLE class_logins (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES class_lists ON DELETE CASCADE
);
CREATE INDEX class_logins_by_list ON class_logins (list_id);
