-- +goose Up
-- Answers in sessions and homework. Those given alone leave only their totals.
CREATE TABLE practice_answers (
    game_id     BIGINT NOT NULL,
    question    BIGINT NOT NULL, -- its place in the game's questions, from 0
    user_id     BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL,
    idea        TEXT   NOT NULL,
    choice      BIGINT NOT NULL, -- its place in the question's choices, from 0
    correct     BIGINT NOT NULL,
    settled     BIGINT NOT NULL, -- 0 while it can be changed
    answered_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, question, user_id)
);
CREATE INDEX practice_answers_user ON practice_answers (user_id, game_id);
CREATE INDEX practice_answers_guild ON practice_answers (guild_id, answered_at);
CREATE INDEX games_homework ON games (guild_id) WHERE kind = 'homework';

-- Running totals of a person's first tries, wherever they were made.
CREATE TABLE practice_progress (
    user_id BIGINT NOT NULL,
    idea    TEXT   NOT NULL,
    correct BIGINT NOT NULL,
    total   BIGINT NOT NULL,
    PRIMARY KEY (user_id, idea)
);

CREATE TABLE practice_drills (
    user_id BIGINT PRIMARY KEY,
    state   TEXT NOT NULL -- JSON
);

-- The last form of a leader's own puzzles that was turned down.
CREATE TABLE practice_drafts (
    user_id BIGINT PRIMARY KEY,
    typed   TEXT NOT NULL
);
