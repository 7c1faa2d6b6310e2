-- The one cause that a learner found for a wrong answer which several mistakes would give.
CREATE TABLE findings (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    -- The attempt's.
    nonce TEXT NOT NULL,
    at REAL NOT NULL,
    mistake TEXT NOT NULL,
    PRIMARY KEY (learner_id, nonce)
) WITHOUT ROWID;

-- Each wrong answer that has one cause, whether it stood alone or was found.
CREATE VIEW causes AS
SELECT a.id AS attempt_id, a.learner_id, coalesce(f.mistake, json_extract(a.mistakes, '$[0]')) AS mistake
FROM attempts a LEFT JOIN findings f USING (learner_id, nonce)
WHERE f.mistake IS NOT NULL OR json_array_length(a.mistakes) = 1;
