-- +goose Up
-- Times are Unix milliseconds, and 0 is "none", for times and IDs alike.
CREATE TABLE games (
    id         BIGINT PRIMARY KEY, -- of the interaction that started it
    kind       TEXT   NOT NULL,
    guild_id   BIGINT NOT NULL,
    shard_key  BIGINT NOT NULL,    -- guild_id >> 22
    channel_id BIGINT NOT NULL,
    slot       BIGINT NOT NULL,    -- the place in the channel that it takes up while live
    private    BIGINT NOT NULL,
    owner_id   BIGINT NOT NULL,
    rival_id   BIGINT NOT NULL,
    lang       TEXT   NOT NULL,
    live       BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    state      TEXT   NOT NULL,    -- JSON, by kind
    touched_at BIGINT NOT NULL,
    paused     BIGINT NOT NULL,    -- milliseconds of outage given back
    due_at     BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    page       BIGINT NOT NULL,    -- counts the moves to a new message
    redraw_at  BIGINT NOT NULL,
    retry_at   BIGINT NOT NULL,
    tries      BIGINT NOT NULL
);
CREATE UNIQUE INDEX games_live ON games (channel_id, kind, slot) WHERE live = 1;
CREATE INDEX games_channel ON games (channel_id, id);
CREATE INDEX games_owner ON games (owner_id);
CREATE INDEX games_rival ON games (rival_id) WHERE rival_id > 0;
CREATE INDEX games_due ON games (due_at) WHERE due_at > 0;
CREATE INDEX games_redraw ON games (redraw_at) WHERE redraw_at > 0;
CREATE INDEX games_retry ON games (retry_at) WHERE retry_at > 0;

CREATE TABLE shards (
    shard_count BIGINT NOT NULL,
    shard_id    BIGINT NOT NULL,
    alive_at    BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

CREATE TABLE identify_turns (
    bucket  BIGINT PRIMARY KEY,
    turn_at BIGINT NOT NULL
);
