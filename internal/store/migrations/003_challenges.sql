-- +goose Up
CREATE TABLE race_boards (
    game_id BIGINT NOT NULL,
    seat    BIGINT NOT NULL,
    state   TEXT   NOT NULL, -- JSON
    PRIMARY KEY (game_id, seat)
);

-- A row for each player of a challenge, from when it is accepted.
CREATE TABLE results (
    game_id     BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    rival_id    BIGINT NOT NULL, -- 0 once the rival has asked to be forgotten
    guild_id    BIGINT NOT NULL,
    contest     TEXT   NOT NULL,
    rated       BIGINT NOT NULL,
    accepted_at BIGINT NOT NULL,
    outcome     TEXT   NOT NULL, -- '' while the game is on
    gain        DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX results_user ON results (user_id, guild_id, accepted_at);

-- Running totals, so that no command has to add up a person's games.
CREATE TABLE standings (
    user_id    BIGINT NOT NULL,
    guild_id   BIGINT NOT NULL,
    contest    TEXT   NOT NULL, -- a challenge's game, or a level of the bot
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    kept       BIGINT NOT NULL,
    chances    BIGINT NOT NULL,
    rated      BIGINT NOT NULL, -- how many of the games were
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, guild_id, contest)
);
CREATE INDEX standings_rank ON standings (guild_id, contest, rating DESC, user_id) WHERE rated > 0;
