package main

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/commands"
	"github.com/abbot/abbot/internal/config"
	"github.com/abbot/abbot/internal/store"
)

const errNoToken = misuse(`there is no DISCORD_TOKEN. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
  3. Make a file named .env in this folder, with the line DISCORD_TOKEN=your-token.
  4. Run Abbot again, and open the invite link that it logs.`)

// settings reads the environment and .env, and sets up logging and the proxy.
func settings() (config.Config, *slog.Logger, error) {
	c, err := config.Load(os.LookupEnv, ".env")
	if err != nil {
		return c, nil, misuse(err.Error())
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: c.LogLevel}))
	if len(c.IgnoredLines) > 0 {
		log.Warn("some lines of .env name no setting of Abbot's: compare them with .env.example", "lines", c.IgnoredLines)
	}
	if c.HTTPSProxy != "" {
		err = os.Setenv("HTTPS_PROXY", c.HTTPSProxy)
	}
	if c.NoProxy != "" {
		err = errors.Join(err, os.Setenv("NO_PROXY", c.NoProxy))
	}
	return c, log, err
}

// serve runs the bot until ctx ends.
func serve(ctx context.Context) error {
	c, log, err := settings()
	if err != nil {
		return err
	}
	if c.Token == "" {
		return errNoToken
	}
	db, err := store.Open(ctx, c.DatabaseURL)
	if err != nil {
		return err
	}
	if db.Created {
		log.Info("made a new database", "at", db.Location)
	} else {
		log.Info("opened the database", "at", db.Location)
	}
	b, err := bot.New(bot.Config{
		Token: c.Token, APIURL: c.APIURL, GuildID: c.GuildID, ShardCount: c.ShardCount, ShardIDs: c.ShardIDs, Log: log,
	}, commands.New(db, time.Now, rand.Uint64))
	if err == nil {
		err = b.Run(ctx)
	}
	if err = errors.Join(err, db.Close()); err == nil {
		log.Info("stopped")
	}
	return err
}
