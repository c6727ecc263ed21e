package match

import (
	"math/rand/v2"
	"time"

	"github.com/abbot/abbot/solver/cups"
)

// Patience is how long an invitation stands, and how long a race's board waits
// to be opened.
const Patience = 10 * time.Minute

// A Seat is one of a challenge's two players.
type Seat int

// The seats.
const (
	Nobody Seat = iota - 1
	Challenger
	Accepter
)

// Other returns the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

// A Contest is what a challenge is played at.
type Contest string

// The contests.
const (
	Duel Contest = "monks"
	Race Contest = "cups"
)

// Contests lists them. Buttons hold places in this list.
var Contests = [...]Contest{Duel, Race}

// A Phase is where a challenge stands.
type Phase string

// The phases. All but the first two are ends.
const (
	Invited   Phase = "invited"
	Playing   Phase = "playing"
	Lapsed    Phase = "lapsed"
	Declined  Phase = "declined"
	Withdrawn Phase = "withdrawn"
	Aborted   Phase = "aborted"
	Conceded  Phase = "conceded"
	Played    Phase = "played"
)

// Terms are what the challenger offers.
type Terms struct {
	Contest Contest       `json:"contest"`
	Limit   time.Duration `json:"limit"` // on each player's clock, in each leg
	Rated   bool          `json:"rated"`
}

// A Challenge is a game between two people, from its invitation on.
type Challenge struct {
	Terms
	Phase  Phase     `json:"phase"`
	Since  time.Time `json:"since"`  // when the invitation, the race or the turn began
	Capped bool      `json:"capped"` // unrated after all: the two have had their rated games for the day
	Mute   bool      `json:"mute"`   // the bot may not post, so the players see a change only when one of them taps
	Acted  [2]bool   `json:"acted"`
	Winner Seat      `json:"winner"`

	Turn int   `json:"turn,omitzero"` // counts a duel's picks, moves and flag falls
	Legs []Leg `json:"legs,omitzero"`

	Puzzle cups.Puzzle `json:"puzzle,omitzero"`
	Runs   [2]Run      `json:"-"` // stored apart, a row for each player

	Changes [2]Change `json:"changes,omitzero"`
	Rematch int64     `json:"rematch,omitzero"` // the game that was offered after this one
}

// A Change is what a challenge did to one player's rating.
type Change struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// Invite makes an invitation.
func Invite(terms Terms, now time.Time) Challenge {
	return Challenge{Terms: terms, Phase: Invited, Since: now, Winner: Nobody}
}

// Accept deals the game, and starts it.
func (c *Challenge) Accept(rng *rand.Rand, now time.Time) {
	c.Phase, c.Since = Playing, now
	if c.Contest == Race {
		c.Puzzle = dealRace(rng)
	} else {
		c.Legs = dealLegs(rng)
	}
}

// Live reports whether the challenge is still on.
func (c *Challenge) Live() bool { return c.Phase == Invited || c.Phase == Playing }

// Decided reports whether it ended with a result.
func (c *Challenge) Decided() bool { return c.Phase == Played || c.Phase == Conceded }

// Accepted reports whether it got past its invitation.
func (c *Challenge) Accepted() bool { return c.Phase == Playing || c.Phase == Aborted || c.Decided() }

// Counts reports whether its result changes ratings.
func (c *Challenge) Counts() bool { return c.Rated && !c.Capped }

// Deadline is when something next runs out, or zero.
func (c *Challenge) Deadline() time.Time {
	switch {
	case c.Phase == Invited:
		return c.Since.Add(Patience)
	case c.Phase != Playing:
		return time.Time{}
	case c.Contest == Race:
		return c.RunDeadline(c.nextToRunOut())
	}
	return c.Since.Add(c.Left(c.ToAct()))
}

// Grace is how long a deadline waits for a tap to apply it. Otherwise a flag
// that falls unseen would start the second leg's clock unseen.
func (c *Challenge) Grace() time.Duration {
	if c.Mute && c.Phase == Playing && c.Contest == Duel && c.LegIndex() == 0 {
		return Patience
	}
	return 0
}

// Expire applies every deadline up to known, and reports whether there was one.
// A clock that this starts runs from now, as nobody could see it any sooner.
func (c *Challenge) Expire(known, now time.Time) (expired bool) {
	for c.Live() && !c.Deadline().After(known) {
		expired = true
		switch {
		case c.Phase == Invited:
			c.Phase = Lapsed
		case c.Acted != [2]bool{true, true}:
			c.Phase = Aborted
		case c.Contest == Race:
			c.Runs[c.nextToRunOut()].Out = true
			c.judgeRace()
		default:
			c.flagFalls(now)
		}
	}
	return expired
}

// Leave takes a player out of a live challenge: an invitation is withdrawn or
// declined, and a game is resigned, or aborted if not both have acted yet.
func (c *Challenge) Leave(seat Seat) {
	switch {
	case c.Phase == Invited && seat == Challenger:
		c.Phase = Withdrawn
	case c.Phase == Invited:
		c.Phase = Declined
	case c.Acted != [2]bool{true, true}:
		c.Phase = Aborted
	default:
		c.Phase, c.Winner = Conceded, seat.Other()
	}
}

// end gives the game to the challenger if order is negative, to the accepter if
// it is positive, and to nobody if it is 0.
func (c *Challenge) end(order int) {
	c.Phase = Played
	if order < 0 {
		c.Winner = Challenger
	} else if order > 0 {
		c.Winner = Accepter
	}
}
