package commands_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/internal/discordsim"
)

func TestCallbackIsTriedAgain(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	for _, fault := range []discordsim.Fault{
		{Status: http.StatusTooManyRequests, RetryAfter: 10 * time.Millisecond},
		{Status: http.StatusInternalServerError, Times: 2},
		{Status: http.StatusBadGateway, CarryOut: true},
	} {
		ann := w.User("ann")
		board := ann.Command("/match start positions:1 10 20 private:true").Note()
		fault.Path = "/callback"
		w.sim.Inject(fault)
		says(t, ann.Click(board, "1→9").Update(), "**1 → 9**")
		equal(t, "edits", w.Fresh(board).Edits, 1)
	}
}

func TestLostReplyIsMadeUpThroughTheChannel(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	w.errorsExpected = true
	ann := w.User("ann")
	lose := discordsim.Fault{Path: "/callback", Status: http.StatusServiceUnavailable, Times: 4}
	w.sim.Inject(lose)
	w.sim.Inject(discordsim.Fault{Method: http.MethodPost, Path: "/channels/", Status: http.StatusBadGateway, CarryOut: true})
	start, err := w.sim.Command(ann.ID, w.channel, "/match start positions:1 10 20")
	w.finish(start, err)
	w.settle()
	w.Advance(time.Minute)
	equal(t, "boards, after a post that had to be tried again", len(w.Public()), 1)

	w.sim.Inject(lose)
	ann.Click(w.Last(), "1→9")
	w.settle()
	says(t, ann.PlayOut(w.Last()), "**wins!**")
	if log := w.Log(); strings.Contains(log, start.Token()) || strings.Contains(log, w.sim.Token()) {
		t.Error("a token reached the log")
	}
}

func TestHungRequestsHoldUpNobodyElse(t *testing.T) {
	t.Parallel()
	s := startDuel(t, setup{})
	s.errorsExpected = true
	cy := s.User("cy")
	board := cy.Command("/match start positions:1 10 20 private:true").Note()
	s.sim.Inject(discordsim.Fault{Path: "/callback", Hang: true})
	s.sim.Inject(discordsim.Fault{Path: "/channels/", Hang: true})
	hung, err := s.sim.Click(cy.ID, board, "1→9")
	s.until("the callback to hang", func() bool { return s.sim.PendingFaults() == 1 })
	s.sim.Advance(time.Minute)
	s.until("the edit to hang", func() bool { return s.sim.PendingFaults() == 0 })

	other := s.User("di").In(s.sim.AddChannel(s.guild, "other"))
	elsewhere := other.Command("/match start positions:1 5 9").Post()
	other.Command("/match move from:1 to:4")
	s.until("another channel's edit", func() bool { return s.Fresh(elsewhere).Edits == 1 })
	says(t, cy.Click(board, "1→9").Update(), "**1 → 9**") // the move was kept; the tap heals

	s.finish(hung, err) // when the bot gives up
	s.settle()
	s.Advance(2 * time.Second)
	says(t, s.sim.Messages(s.channel, 0)[2], "ran out of time")
	equal(t, "the token is in the log", strings.Contains(s.Log(), hung.Token()), false)
}

func TestSlowAndLimitedEditsArriveLater(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordsim.Fault{
		"limited":  {Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Second},
		"globally": {Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Second, Global: true},
		"failing":  {Status: http.StatusInternalServerError},
		"slow":     {Delay: 20 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startDuel(t, setup{})
			fault.Path = "/channels/"
			s.sim.Inject(fault)
			s.sim.Advance(50 * time.Second)
			if s.until("the fault", func() bool { return s.sim.PendingFaults() == 0 }); fault.Delay == 0 {
				s.settle()
			}
			equal(t, "messages, with the second leg not yet posted", len(s.Public()), 2)
			s.Advance(20 * time.Second)
			says(t, s.sim.Messages(s.channel, 0)[2], "ran out of time")
			// A second try or, after a slow first, the old message's retiring. After a doubt, a redraw too.
			equal(t, "requests to the channel", channelRequests(s.world), 2+map[string]int{"failing": 1}[name])
		})
	}
}

func channelRequests(w *world) (n int) {
	for _, r := range w.sim.Requests() {
		if strings.HasPrefix(r.Path, "/channels/") {
			n++
		}
	}
	return n
}

func TestUndeliverableWorkIsDropped(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault    func(w *world, thread int64)
		requests int
	}{
		"channel deleted": {func(w *world, thread int64) { w.sim.DeleteChannel(thread) }, 1},
		"bot removed":     {func(w *world, _ int64) { w.sim.RemoveBot(w.guild) }, 1},
		"cannot see":      {func(w *world, _ int64) { w.sim.SetBotPermissions(w.channel, 0) }, 1},
		"thread locked":   {func(w *world, thread int64) { w.sim.SetThread(thread, true, true) }, 2},
		"cannot attach or embed": {func(w *world, _ int64) {
			w.sim.SetBotPermissions(w.channel, discordsim.ViewChannel)
		}, 2},
		"always failing": {func(w *world, _ int64) {
			w.sim.Inject(discordsim.Fault{Path: "/channels/", Status: http.StatusInternalServerError, Times: 100})
		}, 6},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := startBot(t)
			thread := w.sim.AddThread(w.channel, "thread")
			w.User("ann").In(thread).Command("/challenge").Post()
			c.fault(w, thread.ID)
			for range 10 {
				w.Advance(10 * time.Minute)
			}
			equal(t, "requests", channelRequests(w), c.requests)
			w.sim.ClearFaults()
			other := w.User("bob").In(w.sim.AddChannel(w.sim.AddGuild("Another").ID, "general")).Command("/challenge").Post()
			w.Advance(10 * time.Minute)
			says(t, w.Fresh(other), "has lapsed")
		})
	}
}

func TestArchivedThreadGetsANewMessage(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	thread := w.sim.AddThread(w.channel, "thread")
	w.User("ann").In(thread).Command("/challenge")
	w.sim.SetThread(thread.ID, true, false)
	w.Advance(10 * time.Minute)
	says(t, w.sim.Messages(thread.ID, 0)[1], "has lapsed")
}
