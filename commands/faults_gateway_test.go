package commands_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/discordsim"
)

// A scene is a duel in which both have acted, and bob has 50 seconds to move.
type scene struct {
	*world
	ann, bob person
	game     message
}

func startDuel(t *testing.T, s setup) scene {
	t.Helper()
	w := startWith(t, s)
	ann, bob := w.User("ann"), w.User("bob")
	game := bob.Click(ann.Challenge(bob, "minutes:1"), "Move second").Update()
	game = ann.Click(game, game.Labels()[0]).Update()
	w.Advance(10 * time.Second)
	return scene{w, ann, bob, game}
}

// bobMoves checks that bob can still move, with this much on his clock.
func (s scene) bobMoves(left string) {
	s.t.Helper()
	says(s.t, s.bob.Click(s.game, s.game.Labels()[0]).Update(), s.bob.Mention()+" played", s.bob.Mention()+" has "+left)
}

// logged waits until the bot has logged something n times.
func (w *world) logged(n int, what string) {
	w.t.Helper()
	w.await("the log to say "+what, func() bool { return strings.Count(w.log.String(), what) >= n })
}

func TestGatewayFaultsCostNoClock(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault      func(*discordsim.Sim)
		identifies int
	}{
		"drop":              {(*discordsim.Sim).Drop, 1},
		"reconnect":         {(*discordsim.Sim).Reconnect, 1},
		"invalid":           {func(s *discordsim.Sim) { s.Invalidate(false) }, 2},
		"invalid resumable": {func(s *discordsim.Sim) { s.Invalidate(true) }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startDuel(t, setup{})
			s.sim.RefuseConnections(true)
			c.fault(s.sim)
			s.logged(2, "gateway disconnected")
			equal(t, "connected", s.bot.Connected(), false)
			s.sim.RefuseConnections(false)
			s.sim.Advance(2 * time.Minute)
			s.ready()
			equal(t, "connected", s.bot.Connected(), true)
			equal(t, "identifies", s.sim.Gateway().Identifies, c.identifies)
			says(t, s.Fresh(s.game), runsOut(s.world, s.bob, 50*time.Second))
			s.bobMoves("0:50")
		})
	}
}

func TestSilentGatewayCostsNoClock(t *testing.T) {
	t.Parallel()
	s := startDuel(t, setup{sim: discordsim.Options{HeartbeatInterval: time.Second}, config: func(c *bot.Config) { c.Silence = 3 * time.Second }})
	s.sim.WithholdAcks(true)
	beats := s.sim.Gateway().Heartbeats
	s.until("the last acknowledgement to have arrived", func() bool { return s.sim.Gateway().Heartbeats > beats })
	s.sim.RefuseConnections(true)
	s.sim.Advance(2 * time.Minute)
	s.settleHaving(func(bot.Times) bool { return true })
	equal(t, "messages, with the second leg not yet posted", len(s.Public()), 2)

	s.logged(2, "gateway disconnected")
	s.sim.WithholdAcks(false)
	s.sim.RefuseConnections(false)
	s.keepTicking(s.bot.Connected)
	s.settle()
	capture(t, s.bob.Click(s.game, s.game.Labels()[0]).Update(), s.bob.Mention()+` has 0:(50|4\d)`) // the last ticks may be on his clock
	equal(t, "identifies, as the session was kept", s.sim.Gateway().Identifies, 1)
}

// keepTicking moves the clock on, a little for each of the bot's waits, until done.
func (w *world) keepTicking(done func() bool) {
	w.t.Helper()
	tick := time.NewTicker(50 * time.Millisecond)
	defer tick.Stop()
	for timeout := time.After(patience); !done(); {
		w.sim.Advance(time.Second)
		select {
		case <-tick.C:
		case <-timeout:
			w.t.Fatal("timed out while moving the clock")
		}
	}
}

func TestResumeDeliversMissedEventsAndIgnoresReplayedOnes(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	ann.Command("/match start positions:1 5 9 private:true")
	board := ann.Command("/match start positions:1 5 9").Post()
	ann.Command("/match resign") // done twice, it would resign the shared match too
	w.sim.ReplayOnResume(3)
	w.sim.Drop()
	missed := ann.Click(board, "1→4").Update()
	equal(t, "resumes", w.sim.Gateway().Resumes, 1)
	says(t, ann.PlayOut(missed), "**wins!**")
	equal(t, "requests that Discord denied", len(w.sim.Denials()), 0)
}

func TestInteractionsThatExpiredOnTheWayAreNotCarriedOut(t *testing.T) {
	t.Parallel()
	s := startDuel(t, setup{})
	s.sim.RefuseConnections(true)
	s.sim.Drop()
	s.logged(2, "gateway disconnected")
	expired, err := s.sim.Command(s.ann.ID, s.channel, "/match start")
	s.sim.Advance(time.Minute)
	s.sim.RefuseConnections(false)
	s.keepTicking(s.bot.Connected)
	s.finish(expired, err)
	s.ann.Command("/match move from:1 to:2").Refused("no match here")
}

func TestWrongClockCostsOneDefer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, setup{})
	w.setup.config = func(c *bot.Config) { c.Now = func() time.Time { return w.sim.Now().Add(time.Hour) } }
	w.launch()
	w.ready()
	for _, want := range []discordsim.Callback{discordsim.DeferReply, discordsim.Reply} {
		a := w.User("ann").Command("/cups 8 5 3")
		says(t, a.Post(), "**7**")
		equal(t, "callback", a.Callback, want)
	}
}

func TestOutageOfTheAPICostsNoClock(t *testing.T) {
	t.Parallel()
	s := startDuel(t, setup{})
	s.errorsExpected = true
	s.sim.Inject(discordsim.Fault{Status: http.StatusServiceUnavailable, Times: 1 << 20})
	s.bob.Click(s.game, s.game.Labels()[0]) // it is kept, but Ann cannot see it
	s.logged(1, "cannot serve deadlines")
	s.sim.Advance(10 * time.Minute)
	s.sim.ClearFaults()
	s.settle()
	says(t, s.Fresh(s.game), s.bob.Mention()+" played", runsOut(s.world, s.ann, time.Minute))
}

func TestOutageOfTheAPIThatNoTapRevealsCostsNoClock(t *testing.T) {
	t.Parallel()
	for _, fault := range []discordsim.Fault{
		{Status: http.StatusServiceUnavailable},
		{Status: http.StatusTooManyRequests, Global: true, RetryAfter: time.Minute},
	} {
		s := startDuel(t, setup{})
		s.errorsExpected, fault.Times = true, 1<<20
		s.sim.Inject(fault)
		s.sim.Advance(10 * time.Minute)
		s.logged(1, "cannot serve deadlines")
		equal(t, "stalled", s.bot.Stalled(), true)
		s.sim.ClearFaults()
		s.Advance(fault.RetryAfter)
		s.bobMoves("0:50")
	}
}

func TestPostThatIsTriedAgainAfterAnOutageArrivesOnce(t *testing.T) {
	t.Parallel()
	s := startDuel(t, setup{})
	s.sim.Inject(discordsim.Fault{Method: http.MethodPost, Path: "/channels/", Status: http.StatusBadGateway, CarryOut: true})
	s.Advance(50 * time.Second)
	s.Restart(30 * time.Second)
	equal(t, "messages", len(s.Public()), 3)
	says(t, s.Last(), runsOut(s.world, s.ann, time.Minute))
}

func TestTapMadeInTimeIsNotOvertakenByItsDeadline(t *testing.T) {
	t.Parallel()
	var slow atomic.Bool
	waiting, release := make(chan struct{}), make(chan struct{})
	s := startDuel(t, setup{app: func(app *bot.App) {
		app.Language = func(_ context.Context, req bot.Request) discordgo.Locale {
			if slow.Load() {
				close(waiting)
				<-release
			}
			return req.Locale
		}
	}})
	s.Advance(49 * time.Second)
	slow.Store(true)
	tap, err := s.sim.Click(s.bob.ID, s.game, s.game.Labels()[0])
	<-waiting
	s.sim.Advance(2 * time.Second)
	for range 3 { // the acknowledgement reaches the loop
		s.settleHaving(func(bot.Times) bool { return true })
	}
	close(release)
	says(t, s.finish(tap, err).Update(), s.bob.Mention()+" has 0:01")
}

func TestLostAcceptHealsWhereTheBotMayNotPost(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	w.errorsExpected = true
	w.sim.SetBotPermissions(w.channel, 0)
	bob := w.User("bob")
	invitation := w.User("ann").Command("/challenge").Post()
	w.sim.Inject(discordsim.Fault{Path: "/callback", Status: http.StatusInternalServerError, Times: 4})
	bob.Click(invitation, "Accept")
	w.Advance(3 * time.Second)
	says(t, bob.Click(invitation, "Accept").Post(), bob.Mention()+" picks")
	says(t, bob.Click(invitation, "Accept").Note(), "Your game is on")
}

func TestBoardWhoseIDIsUnknownIsNotPostedTwice(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	w.sim.Inject(discordsim.Fault{Method: http.MethodGet, Path: "@original", Status: http.StatusInternalServerError, Times: 4})
	board := ann.Command("/match start positions:1 10 20").Post()
	w.Advance(time.Minute)
	ann.Click(board, "1→2")
	ann.Command("/match resign")
	w.settle()
	equal(t, "messages", len(w.Public()), 1)
	says(t, w.Fresh(board), "resigned")
}

func TestStuckHandshakeIsAbandoned(t *testing.T) {
	t.Parallel()
	for _, greeting := range []discordsim.Greeting{discordsim.Silence, discordsim.ReconnectAtOnce} {
		w := newWorld(t, setup{config: func(c *bot.Config) { c.ConnectTimeout = 2 * time.Second }})
		w.sim.AfterHello(greeting)
		w.launch()
		w.logged(1, "did not become ready")
		w.keepTicking(w.bot.Connected)
		w.User("ann").Command("/cups 8 5 3").Post()
	}
}

func TestRefusedIdentifiesAreSpacedOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, setup{})
	w.sim.RefuseIdentifies(true)
	w.launch()
	w.logged(1, "gateway disconnected")
	equal(t, "identifies before any time has passed", w.sim.Gateway().Identifies, 1)
	w.sim.RefuseIdentifies(false)
	w.keepTicking(w.bot.Connected)
	equal(t, "identifies", w.sim.Gateway().Identifies, 2)
}

func TestShardsIdentifyInTurnAndServeTheirOwnServers(t *testing.T) {
	t.Parallel()
	w := newWorld(t, setup{sim: discordsim.Options{Shards: 3}})
	w.launch()
	for ready := 1; ready <= 3; ready++ {
		w.logged(ready, "gateway ready")
		equal(t, "identifies", w.sim.Gateway().Identifies, ready)
		w.sim.Advance(5500 * time.Millisecond)
	}
	invitations := map[int]message{}
	for len(invitations) < 3 {
		guild := w.sim.AddGuild("server")
		invitations[guild.Shard(3)] = w.User("ann").In(w.sim.AddChannel(guild.ID, "general")).Command("/challenge").Post()
		w.sim.Advance(time.Millisecond)
	}
	w.Advance(10 * time.Minute)
	for _, invitation := range invitations {
		says(t, w.Fresh(invitation), "has lapsed")
		equal(t, "edits", w.Fresh(invitation).Edits, 1)
	}
}

func TestFatalCloseCodeEndsTheBotWithItsCause(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4004: "token was rejected", 4011: "SHARD_COUNT", 4014: "intents"} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			w := startBot(t)
			w.sim.CloseFatally(code)
			w.keepTicking(func() bool {
				select {
				case <-w.ended:
					return true
				default:
					return false
				}
			})
			if err := w.stop(); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("the bot ended with %v", err)
			}
		})
	}
}

func TestBotWaitsForDiscordAtTheStart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, setup{})
	w.sim.Inject(discordsim.Fault{Path: "/commands", Status: http.StatusServiceUnavailable, Times: 3})
	w.launch()
	w.keepTicking(w.bot.Connected)
	w.User("ann").Command("/cups 8 5 3").Post()
}
