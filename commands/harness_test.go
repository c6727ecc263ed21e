package commands_test

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/commands"
	"github.com/abbot/abbot/internal/discordsim"
	"github.com/abbot/abbot/internal/store"
	"github.com/abbot/abbot/internal/store/storetest"
)

func TestMain(m *testing.M) {
	// discordgo sleeps for a second after closing, and one fault deadlocks its Open for good.
	goleak.VerifyTestMain(m,
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).Close"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).CloseWithCode"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).listen"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).heartbeat"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).Open"))
}

// patience is how long a test waits for something before it fails.
const patience = time.Minute

type message = discordsim.Message

// A world is the real bot and its database, in a simulated Discord whose clock
// stands still unless it is moved. At the end of the test, Discord must have
// refused nothing, and the bot must have logged no error unless errorsExpected.
type world struct {
	t        testing.TB
	sim      *discordsim.Sim
	guild    int64
	channel  int64
	location string
	db       *store.Store
	bot      *bot.Bot
	setup    setup

	errorsExpected bool
	stop           func() error // ends the bot, and returns what Run did
	ended          chan struct{}

	mu       sync.Mutex
	changed  chan struct{}
	rng      *rand.Rand
	log      strings.Builder
	outcomes map[int64]bot.Outcome
	serving  int
	served   int
	quiet    map[int]bot.Times // when each shard last had nothing due or under way
	epoch    int
}

// A setup changes how a world is made. The zero value is the usual one.
type setup struct {
	sim      discordsim.Options
	location string // of the database
	seed     uint64
	config   func(*bot.Config)
	app      func(*bot.App)
}

func startBot(t testing.TB) *world { return startWith(t, setup{}) }

func startWith(t testing.TB, s setup) *world {
	t.Helper()
	w := newWorld(t, s)
	w.launch()
	w.ready()
	return w
}

// newWorld sets the scene, and does not start the bot.
func newWorld(t testing.TB, s setup) *world {
	t.Helper()
	s.sim.Frozen = true
	sim, err := discordsim.Start(s.sim)
	if err != nil {
		t.Fatal(err)
	}
	if s.location == "" {
		s.location = storetest.Location(t)
	}
	w := &world{
		t: t, sim: sim, guild: sim.AddGuild("Study group").ID, location: s.location, setup: s, stop: func() error { return nil },
		changed: make(chan struct{}), rng: rand.New(rand.NewPCG(s.seed, 1)), outcomes: map[int64]bot.Outcome{}, quiet: map[int]bot.Times{},
	}
	w.channel = sim.AddChannel(w.guild, "general").ID
	t.Cleanup(func() {
		if err := w.stop(); err != nil {
			t.Error("the bot ended with:", err)
		}
		sim.Close()
		for _, refusal := range sim.Refusals() {
			t.Error("Discord refused", refusal)
		}
		if log := w.Log(); t.Failed() || !w.errorsExpected && strings.Contains(log, "level=ERROR") {
			t.Error("the bot's log:\n" + log)
		}
	})
	return w
}

// change makes a change under the lock, and wakes those who wait.
func (w *world) change(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	f()
	close(w.changed)
	w.changed = make(chan struct{})
}

// await waits until done, which is called under the lock, reports true.
func (w *world) await(what string, done func() bool) {
	w.t.Helper()
	for timeout := time.After(patience); ; {
		w.mu.Lock()
		ok, changed := done(), w.changed
		w.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			w.t.Fatal("timed out waiting for", what)
		}
	}
}

// Write takes the bot's log.
func (w *world) Write(p []byte) (int, error) {
	w.change(func() { w.log.Write(p) })
	return len(p), nil
}

func (w *world) Log() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.String()
}

func (w *world) random() uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.rng.Uint64()
}

// launch starts the bot, without waiting for it to connect.
func (w *world) launch() {
	w.t.Helper()
	db, err := store.Open(context.Background(), w.location)
	if err != nil {
		w.t.Fatal(err)
	}
	app := w.watchLoop(commands.New(db, w.sim.Now, w.random))
	config := bot.Config{
		Token: w.sim.Token(), APIURL: w.sim.URL(), Now: w.sim.Now, Log: slog.New(slog.NewTextHandler(w, nil)),
		Tick: 5 * time.Millisecond, DeferAfter: patience,
		Observe: func(o bot.Outcome) { w.change(func() { w.outcomes[o.ID] = o }) },
	}
	if w.setup.config != nil {
		w.setup.config(&config)
	}
	if w.setup.app != nil {
		w.setup.app(&app)
	}
	b, err := bot.New(config, app)
	if err != nil {
		w.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err = b.Run(ctx)
	}()
	w.db, w.bot, w.ended = db, b, ended
	w.stop = func() error {
		cancel()
		<-ended
		w.stop = func() error { return nil }
		return cmp.Or(err, db.Close())
	}
}

// watchLoop lets settle know when the bot's loop has nothing left to do.
func (w *world) watchLoop(app bot.App) bot.App {
	due, serve := app.Due, app.Serve
	app.Due = func(ctx context.Context, s bot.Shard, at bot.Times) ([]int64, error) {
		w.mu.Lock()
		idle, served, epoch := w.serving == 0, w.served, w.epoch
		w.mu.Unlock()
		keys, err := due(ctx, s, at)
		w.change(func() {
			if err == nil && len(keys) == 0 && idle && served == w.served && epoch == w.epoch {
				w.quiet[s.ID] = at
			}
		})
		return keys, err
	}
	app.Serve = func(ctx context.Context, key int64, at bot.Times) (*bot.Delivery, error) {
		w.change(func() { w.serving++; w.served++ })
		finish := func() { w.change(func() { w.serving-- }) }
		d, err := serve(ctx, key, at)
		if d == nil {
			finish()
			return nil, err
		}
		sent := d.Message.Sent
		d.Message.Sent = func(ctx context.Context, r bot.Receipt) error {
			defer finish()
			return sent(ctx, r)
		}
		return d, err
	}
	return app
}

// settle waits until the bot has heard from Discord at the present time, and has
// served all that is due.
func (w *world) settle() {
	w.t.Helper()
	w.settleHaving(func(at bot.Times) bool { return at.Now.Sub(at.Alive) < time.Second })
}

func (w *world) settleHaving(also func(bot.Times) bool) {
	w.t.Helper()
	now := w.sim.Now().Truncate(time.Millisecond)
	w.change(func() { w.epoch++; clear(w.quiet) })
	w.await("the bot to serve what is due", func() bool {
		for _, at := range w.quiet {
			if at.Now.Before(now) || !also(at) {
				return false
			}
		}
		return len(w.quiet) == max(w.setup.sim.Shards, 1)
	})
}

// until waits for something in Discord.
func (w *world) until(what string, done func() bool) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := w.sim.Wait(ctx, done); err != nil {
		w.t.Fatal("timed out waiting for", what)
	}
}

// ready waits for the bot to connect, and to catch up.
func (w *world) ready() {
	w.t.Helper()
	w.until("the bot to connect", func() bool { return len(w.sim.Gateway().Ready) == max(w.setup.sim.Shards, 1) })
	w.settle()
}

// Advance moves the clock, and lets the bot do what falls due.
func (w *world) Advance(d time.Duration) {
	w.t.Helper()
	w.sim.Advance(d)
	w.settle()
}

// Restart stops the bot and starts a new one after some time, which must be at
// least the 5 seconds that Discord wants between identifies.
func (w *world) Restart(down time.Duration) {
	w.t.Helper()
	if err := w.stop(); err != nil {
		w.t.Fatal(err)
	}
	w.until("the bot to leave", func() bool { return len(w.sim.Gateway().Ready) == 0 })
	w.sim.Advance(down)
	w.launch()
	w.ready()
}

// Fresh returns a message as it is now.
func (w *world) Fresh(m message) message {
	w.t.Helper()
	now, ok := w.sim.Message(m.ID)
	if !ok {
		w.t.Fatal("the message is gone:", m.Text())
	}
	return now
}

// Public lists the messages that everyone in the first channel sees.
func (w *world) Public() []message { return w.sim.Messages(w.channel, 0) }

// Last returns the newest of them.
func (w *world) Last() message { return w.Public()[len(w.Public())-1] }
