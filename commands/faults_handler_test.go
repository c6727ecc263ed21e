package commands_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/discordsim"
)

// slowly makes every handler wait until Discord has been told to wait, or, for a
// form, until the test has had its chance to see that it was not.
func slowly(w **world) setup {
	return setup{
		config: func(c *bot.Config) { c.DeferAfter = time.Nanosecond },
		app: func(app *bot.App) {
			for name, route := range app.Routes {
				handle := route.Handle
				route.Handle = func(ctx context.Context, req bot.Request) (bot.Reply, error) {
					if route.Answer == nil || route.Answer(req) != bot.WithForm {
						(*w).until("the defer", func() bool { return (*w).acknowledged(req.ID) })
					}
					return handle(ctx, req)
				}
				app.Routes[name] = route
			}
		},
	}
}

func (w *world) acknowledged(id int64) bool {
	for _, r := range w.sim.Requests() {
		if r.Status == http.StatusNoContent && strings.HasPrefix(r.Path, "/interactions/"+bot.Path("", id)[1:]) {
			return true
		}
	}
	return false
}

func TestSlowHandlersAreDeferredAndKeepTheirPrivacy(t *testing.T) {
	t.Parallel()
	var w *world
	w = startWith(t, slowly(&w))
	ann := w.User("ann")
	public := ann.Command("/cups 8 5 3")
	equal(t, "callback", public.Callback, discordsim.DeferReply)
	equal(t, "pictures", len(public.Post().Files), 1)
	ann.Command("/cups 8 5 3 private:true").Refused("Fewest")
	ann.Command("/cups x").Refused("not a number")
	equal(t, "public messages, with no placeholder left", len(w.Public()), 1)

	board := ann.Command("/match start positions:1 500 1000").Post()
	form := ann.Click(board, "Type a move…").Form
	moved := ann.Submit(form, "1 499")
	equal(t, "callback", moved.Callback, discordsim.DeferUpdate)
	says(t, moved.Update(), "**1 → 499**")
	says(t, ann.Click(board, "Hint").Note(), "changed nothing")

	w.sim.SetBotPermissions(w.channel, 0)
	resigned := ann.Command("/match resign") // deferred privately, answered publicly
	equal(t, "messages", len(resigned.Messages), 1)
	says(t, resigned.Post(), "resigned")
}

func replaceRoute(name string, handle func(context.Context, bot.Request) (bot.Reply, error)) setup {
	return setup{app: func(app *bot.App) { app.Routes[name] = bot.Route{Handle: handle} }}
}

func TestPanicGetsAnApologyAndALogLine(t *testing.T) {
	t.Parallel()
	w := startWith(t, replaceRoute("/help", func(context.Context, bot.Request) (bot.Reply, error) { panic("the roof fell in") }))
	w.errorsExpected = true
	omits(t, w.ChineseUser("bo").Command("/help").Refused("抱歉"), "roof")
	w.logged(1, "the roof fell in")
	w.User("ann").Command("/cups 8 5 3").Post()
}

func TestButtonFromALaterReleaseIsExplained(t *testing.T) {
	t.Parallel()
	w := startWith(t, replaceRoute("/help", func(context.Context, bot.Request) (bot.Reply, error) {
		return bot.Reply{Post: &bot.Message{Content: "?", Rows: [][]bot.Button{{
			{Label: "new", Path: "teleport/1"}, {Label: "short", Path: "move/1"}, {Label: "odd", Path: "move/1/x"}, {Label: "gone", Path: "move/1/0/1/2"},
		}}}}, nil
	}))
	ann := w.User("ann")
	m := ann.Command("/help").Post()
	for _, label := range []string{"new", "short", "odd"} {
		ann.Click(m, label).Refused("don't know that")
	}
	ann.Click(m, "gone").Refused("no longer exists")
}

func TestOnePersonIsSlowedDownAndOthersAreNot(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	for range 60 {
		ann.Command("/language").Refused("I follow")
	}
	ann.Command("/cups 8 5 3").Refused("slow down")
	w.User("bob").Command("/cups 8 5 3").Post()
	w.Advance(time.Second)
	for range 5 {
		ann.Command("/language").Refused("I follow")
	}
	ann.Command("/language").Refused("slow down")
}

func TestWorkInFlightIsBoundedAndFinishedBeforeExit(t *testing.T) {
	t.Parallel()
	const bound = 1024
	var running atomic.Int64
	release := make(chan struct{})
	w := startWith(t, replaceRoute("/help", func(context.Context, bot.Request) (bot.Reply, error) {
		running.Add(1)
		<-release
		return bot.Reply{Note: &bot.Message{Content: "done"}}, nil
	}))
	var started []*discordsim.Interaction
	for range bound {
		i, err := w.sim.Command(w.User("student").ID, w.channel, "/help")
		if err != nil {
			t.Fatal(err)
		}
		started = append(started, i)
	}
	w.User("one more").Command("/help").Refused("too busy")

	stopped := make(chan error)
	go func() { stopped <- w.stop() }()
	w.until("the bot to leave the gateway", func() bool { return w.sim.Gateway().LastClose == 1000 })
	close(release)
	if err := <-stopped; err != nil {
		t.Fatal(err)
	}
	equal(t, "handlers that ran", running.Load(), bound)
	for _, i := range started {
		says(t, answer{t, i.Outcome()}.Note(), "done")
	}
}
