package match

import (
	"math/rand/v2"
	"slices"

	"github.com/abbot/abbot/solver/monks"
)

// Settings are what a person chooses for a match.
type Settings struct {
	Level    Level `json:"level"`
	BotFirst bool  `json:"bot_first"`
	Open     bool  `json:"open"` // anyone may move for the person
}

// A Match is a game against the bot. While it is live, the person is to move.
type Match struct {
	Record
	Settings
	Hinted bool   `json:"hinted"`
	Result Result `json:"result"`
}

// A Result is how a match ended for the person. It is empty until then.
type Result string

// The results.
const (
	Won      Result = "won"
	Lost     Result = "lost"
	Resigned Result = "resigned"
	Replaced Result = "replaced"
)

// New starts a match, with the bot's move if it goes first.
func New(rng *rand.Rand, board monks.Board, settings Settings) (Match, error) {
	m := Match{Record: Record{Start: board.Steps()}, Settings: settings}
	switch {
	case board.MoveCount() == 0:
		return m, ErrNoMove
	case board.Len() > MaxMonks || slices.Max(m.Start) > MaxStep:
		return m, ErrTooLarge
	case settings.BotFirst:
		m.reply(rng)
	}
	return m, nil
}

// Live reports whether the match is still on.
func (m Match) Live() bool { return m.Result == "" }

// ByBot reports whether move i is the bot's.
func (m Match) ByBot(i int) bool { return (i%2 == 0) == m.BotFirst }

// Play makes the person's move in a live match, and the bot's reply.
func (m *Match) Play(rng *rand.Rand, move monks.Move) error {
	if err := m.play(move); err != nil {
		return err
	}
	if m.Stuck() {
		m.Result = Won
	} else {
		m.reply(rng)
	}
	return nil
}

func (m *Match) reply(rng *rand.Rand) {
	m.Moves = append(m.Moves, m.Level.Choose(rng, m.Board()))
	if m.Stuck() {
		m.Result = Lost
	}
}
