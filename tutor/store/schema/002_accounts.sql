CREATE TABLE accounts (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    username TEXT NOT NULL,
    -- The username as it is compared.
    folded TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    settings TEXT NOT NULL DEFAULT '{}',
    -- Tries since the password was last given rightly, and when the next one may come.
    tries INTEGER NOT NULL DEFAULT 0,
    next_try REAL NOT NULL DEFAULT 0
);

-- One for each browser that is logged in.
CREATE TABLE logins (
    login_key TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    at REAL NOT NULL
);
CREATE INDEX logins_by_learner ON logins (learner_id);

-- When a guest logs in, an answer changes its owner, and may turn out not to have been the first.
DROP TRIGGER attempts_are_final;
CREATE TRIGGER attempts_are_final
BEFORE UPDATE OF nonce, at, source, context, kind, level, fingerprint, correct, hints,
    seconds, skills, mistakes, answer, question ON attempts
BEGIN
    SELECT RAISE(ABORT, 'attempts are append-only');
END;
CREATE TRIGGER attempts_never_become_first
BEFORE UPDATE OF is_first ON attempts WHEN NEW.is_first
BEGIN
    SELECT RAISE(ABORT, 'attempts are append-only');
END;
