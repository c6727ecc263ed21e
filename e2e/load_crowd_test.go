package e2e

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/abbot/abbot/internal/discordsim"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/store"
	"github.com/abbot/abbot/solver/cups"
)

// A crowd is the people who use one process, on a simulator of their own. They
// take turns, so that all play equally often and none meets the bot's rate limit.
type crowd struct {
	*fixture
	name    string
	size    loadSize
	role    string // the setting that picks the program
	process *program
	guilds  []int64

	waiting chan *player // in order of turn
	ended   chan *player // players whose match is over; they go first, to start another

	asked sync.Map // the puzzles so far, as commands

	moves, restarts, failures atomic.Int64
}

// A player is one person, with a channel and a match of their own.
type player struct {
	user, guild, channel int64
	rng                  *rand.Rand
	late                 int // turns to sit out, so that matches do not all end together
	board                *discordsim.Message
	copied               bool // their match is a copy, and board is still the original's message
}

// stagger is about two matches' worth of turns.
const stagger = 12

// An action is one interaction. It returns the message that answered it.
type action func(*crowd, *player) (discordsim.Message, error)

// newCrowd starts the bot or the baseline.
func newCrowd(t testing.TB, size loadSize, role, name string) *crowd {
	if runtime.GOOS != "linux" {
		t.Skip("reads /proc")
	}
	c := &crowd{
		fixture: newFixture(t, discordsim.Options{Keep: size.keep}), name: name, size: size, role: "LOAD_ROLE=" + role,
		waiting: make(chan *player, size.many), ended: make(chan *player, size.many),
	}
	for range 100 {
		c.guilds = append(c.guilds, c.sim.AddGuild("School").ID)
	}
	for i := range size.few {
		c.waiting <- c.newPlayer(i)
	}
	c.process = c.start(c.role)
	return c
}

func (c *crowd) newPlayer(i int) *player {
	guild := c.guilds[i%len(c.guilds)]
	return &player{
		user: c.sim.AddUser(discordsim.User{Name: fmt.Sprint("student", i)}).ID, guild: guild,
		channel: c.sim.AddChannel(guild, "play").ID, rng: rand.New(rand.NewPCG(1, uint64(i))), late: i % stagger,
	}
}

// next returns the player whose turn it is.
func (c *crowd) next() *player {
	select {
	case v := <-c.ended:
		return v
	default:
	}
	select {
	case v := <-c.ended:
		return v
	case v := <-c.waiting:
		return v
	}
}

// turn has the next player run an action, and returns the size of the picture
// that they got. Anything else fails the benchmark, and returns 0.
func (c *crowd) turn(do action) int {
	v := c.next()
	m, err := do(c, v)
	if v.board != nil && len(moveButtons(*v.board)) == 0 {
		c.ended <- v
	} else {
		c.waiting <- v
	}
	if err == nil {
		return m.Files[0].Size
	}
	if c.failures.Add(1) <= 5 {
		c.t.Errorf("%s: %v", c.name, err)
	}
	return 0
}

// awaitPicture waits for an answer, which must be one public message with a picture.
func awaitPicture(i *discordsim.Interaction, err error) (m discordsim.Message, _ error) {
	if err != nil {
		return m, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), waitTimeout)
	defer cancel()
	o, err := i.WaitFor(ctx, func(o discordsim.Outcome) bool {
		return o.Updated != nil || len(o.Messages) > 0 && !o.Messages[0].Loading
	})
	if err != nil {
		return m, err
	}
	if o.Updated != nil {
		o.Messages = append(o.Messages, *o.Updated)
	}
	if m = o.Messages[0]; len(o.Messages) > 1 || m.Private || len(m.Files) != 1 || !m.Files[0].InEmbed {
		return m, fmt.Errorf("got %q in place of a picture", m.Text())
	}
	return m, nil
}

// askNew asks a puzzle that the crowd has not asked before. Each repeat gives
// deal a little more room, so that it never runs out.
func askNew(c *crowd, v *player, deal func(room int) (command string)) (discordsim.Message, error) {
	for room := 0; ; room++ {
		command := deal(room)
		if _, repeated := c.asked.LoadOrStore(command, true); !repeated {
			return awaitPicture(c.sim.Command(v.user, v.channel, command))
		}
	}
}

// askMonks asks about four to eight monks.
func askMonks(c *crowd, v *player) (discordsim.Message, error) {
	monks := 4 + v.rng.IntN(5)
	return askNew(c, v, func(room int) string {
		command := "/monks"
		for _, step := range slices.Sorted(slices.Values(v.rng.Perm(20 + room)[:monks])) {
			command += " " + strconv.Itoa(step+1)
		}
		return command
	})
}

// askCups asks about cups that have a solution, whose picture is the larger kind.
func askCups(c *crowd, v *player) (discordsim.Message, error) {
	return askNew(c, v, func(room int) string {
		var p cups.Puzzle
		for most := int64(500 + room); p.Solve().Pours == 0; p.S = p.N + p.M {
			p.N, p.M = 1+v.rng.Int64N(most), 1+v.rng.Int64N(most)
		}
		return fmt.Sprintf("/cups %d %d %d", p.S, p.N, p.M)
	})
}

// anyOf picks one of the actions each time, at even odds.
func anyOf(actions ...action) action {
	return func(c *crowd, v *player) (discordsim.Message, error) { return actions[v.rng.IntN(len(actions))](c, v) }
}

func moveButtons(m discordsim.Message) []discordsim.Component {
	return slices.DeleteFunc(m.Components(), func(b discordsim.Component) bool { return !strings.HasPrefix(b.CustomID, "move/") })
}

// playMatch taps a random move or, with no match under way, starts one.
func playMatch(c *crowd, v *player) (m discordsim.Message, err error) {
	if v.copied {
		v.board, v.copied = copyBoard(*v.board, v.channel), false
	}
	if v.board == nil {
		m, err = awaitPicture(c.sim.Command(v.user, v.channel, "/match start level:normal"))
	} else if moves := moveButtons(*v.board); len(moves) == 0 {
		c.restarts.Add(1)
		m, err = awaitPicture(c.sim.Click(v.user, *v.board, "New board"))
	} else {
		c.moves.Add(1)
		tapped := moves[v.rng.IntN(len(moves))].CustomID
		m, err = awaitPicture(c.sim.Click(v.user, *v.board, tapped))
		if err == nil && slices.ContainsFunc(m.Components(), func(b discordsim.Component) bool { return b.CustomID == tapped }) {
			err = errors.New("a move left the board as it was")
		}
	}
	if err == nil {
		v.board = &m
	}
	return m, err
}

// copyBoard is a match's message as it would be for a copy of that match. The
// copy and its message have their channel's ID, older than any forgotten message.
func copyBoard(m discordsim.Message, id int64) *discordsim.Message {
	game := strconv.FormatInt(matchOn(m), 10)
	m.ID, m.ChannelID, m.Rows = id, id, slices.Clone(m.Rows)
	for i, row := range m.Rows {
		m.Rows[i].Components = slices.Clone(row.Components)
		for j, b := range row.Components {
			m.Rows[i].Components[j].CustomID = strings.Replace(b.CustomID, game, strconv.FormatInt(id, 10), 1)
		}
	}
	return &m
}

func matchOn(m discordsim.Message) int64 {
	return must(strconv.ParseInt(strings.Split(moveButtons(m)[0].CustomID, "/")[1], 10, 64))
}

// fill plays until the crowd's matches are at all stages. It then stops the bot,
// copies them to new players until so many are live, and starts it afresh.
func (c *crowd) fill(live int) {
	c.run(func(c *crowd, v *player) (discordsim.Message, error) {
		if v.board != nil && v.late > 0 {
			v.late--
			return *v.board, nil
		}
		return playMatch(c, v)
	}, stagger*c.size.few)
	for len(c.ended) > 0 {
		c.run(playMatch, 1)
	}
	tables := c.open("abbot.db")
	c.until("every board to be drawn", func() bool {
		return value[int](c.t, tables, `SELECT count(*) FROM games WHERE redraw_at > 0 OR retry_at > 0`) == 0
	})
	c.process.stop()
	equal(c.t, "closing the database", tables.Close(), nil)
	var all []*player
	for len(c.waiting) > 0 {
		all = append(all, <-c.waiting)
	}
	matches := store.Kind[match.Match]{Name: "match"}
	db := must(store.Open(c.t.Context(), c.path("abbot.db")))
	err := db.Write(c.t.Context(), func(tx *store.Tx) error {
		for i := len(all); i < live; i++ {
			v := c.newPlayer(i)
			v.board, v.copied = all[i%c.size.few].board, true
			all = append(all, v)
			g := must(matches.Get(tx.Reader, matchOn(*v.board)))
			g.Row = store.Row{
				ID: v.channel, Guild: v.guild, Channel: v.channel, Message: v.channel,
				Owner: v.user, Lang: g.Lang, Live: true, Touched: time.Now(),
			}
			if err := matches.Insert(tx, g); err != nil {
				return err
			}
		}
		return nil
	})
	equal(c.t, "copying the matches", errors.Join(err, db.Close()), nil)
	for _, i := range rand.New(rand.NewPCG(2, 0)).Perm(live) { // so that one move and the next share no page
		c.waiting <- all[i]
	}
	c.skipIdentifyGap()
	c.process = c.start(c.role)
	c.run(askMonks, c.size.keep+1) // until the simulator forgets a message that is newer than the copies
}

// finish stops the process, which must have logged no trouble and stored every
// move. That finds a stale click too, whose note comes after its picture.
func (c *crowd) finish() {
	c.process.stopUntroubled()
	equal(c.t, c.name+": failed interactions", c.failures.Load(), 0)
	equal(c.t, c.name+": moves stored", value[int64](c.t, c.open("abbot.db"), `SELECT coalesce(sum(version), 0) FROM games`), c.moves.Load())
}
