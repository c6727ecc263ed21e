-- +goose Up
CREATE TABLE languages (
    user_id BIGINT PRIMARY KEY,
    lang    TEXT NOT NULL
);

CREATE TABLE names (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
