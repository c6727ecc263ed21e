package commands

import (
	"context"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

func (a *app) forgetFeature() feature {
	return feature{
		command: command("forget", locale.Lang.ForgetCommand),
		help:    locale.Lang.ForgetHelp,
		routes: routes{
			"/forget":    {Handle: offerToForget, Answer: privately},
			"forget.yes": {Handle: a.forget},
			"forget.no":  {Handle: keepData},
		},
	}
}

func offerToForget(_ context.Context, req bot.Request) (bot.Reply, error) {
	l := lang(req)
	m := say(l.ForgetWarning())
	m.Rows = [][]bot.Button{{danger(button(l.EraseMe(), "forget.yes")), button(l.KeepMe(), "forget.no")}}
	return bot.Reply{Note: m}, nil
}

func keepData(_ context.Context, req bot.Request) (bot.Reply, error) {
	return bot.Reply{Update: say(lang(req).NothingErased())}, nil
}

func (a *app) forget(ctx context.Context, req bot.Request) (bot.Reply, error) {
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) error {
		live, err := tx.LiveGamesOf(req.User.ID)
		if err != nil {
			return err
		}
		for _, game := range live {
			h, err := a.host(game.Kind)
			if err != nil {
				return err
			}
			if err := h.leave(tx, game.ID, req.User.ID, now); err != nil {
				return err
			}
		}
		return tx.Forget(req.User.ID)
	})
	return bot.Reply{Update: say(lang(req).Erased())}, err
}
