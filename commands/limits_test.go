package commands

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/solver/cups"
)

// Too many to send through the simulator one by one.
func TestEverySmallPuzzlesReasonFitsAnEmbed(t *testing.T) {
	t.Parallel()
	check := func(p cups.Puzzle) {
		reply, err := explainCups(bot.Request{}, p)
		if reason := reply.Note.Embeds[0].Description; err != nil || utf8.RuneCountInString(reason) > 4096 || strings.Contains(reason, "%!") {
			t.Fatalf("%v: %v\n%s", p, err, reason)
		}
	}
	for _, s := range []int64{1, 2, 6, 30, 61, 62, 99, 100, 102} {
		for n := int64(1); n <= s+1; n++ {
			for m := int64(1); m <= n; m++ {
				check(cups.Puzzle{S: s, N: n, M: m})
			}
		}
	}
}

func TestEveryPageOfCupsHasShortIDs(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		half := 1 + rng.Int64N(cups.MaxCapacity/2)
		p := cups.Puzzle{S: 2 * half, N: half + rng.Int64N(half), M: 1 + rng.Int64N(half)}
		for _, b := range cupsAnswer("en", p, rng.Int64()).Rows[0] {
			if len(b.Path) > 100 {
				t.Fatalf("%q is too long", b.Path)
			}
		}
	}
}
