package commands

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/solver/monks"
)

const noTop = -1

// whyButton holds the top and then the steps, if they fit in an ID.
func whyButton(l locale.Lang, board monks.Board) (b bot.Button, fits bool) {
	top, ok := board.Top()
	if !ok {
		top = noTop
	}
	b = button(l.Why(), "why", append([]int64{top}, board.Steps()...)...)
	return b, len(b.Path) <= 100
}

func explainMonks(_ context.Context, req bot.Request) (bot.Reply, error) {
	board, err := monks.New(req.Args[1:]...)
	if top := req.Args[0]; err == nil && top != noTop {
		board, err = board.WithTop(top)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Note: newCard(lang(req).MonksTitle(), monksReason(lang(req), board)).Message}, nil
}

// monksReason works a board out in binary.
func monksReason(l locale.Lang, board monks.Board) string {
	pairs, width := board.Pairs(), 1
	for _, pair := range pairs {
		width = max(width, bits.Len64(uint64(pair.Gap)))
	}
	before := paragraphs(l.Position(board), l.BinaryIntro(), lines(each(pairs, l.Pair)...), binaryTable(l, board, width, -1))
	win := firstWin(board)
	if win == nil {
		return lines(before, l.BinaryLost())
	}
	after, _ := board.Play(*win)
	changed := slices.IndexFunc(pairs, func(p monks.Pair) bool { return p.Lower == win.From || p.Upper == win.From })
	return lines(before, l.BinaryMove(*win, pairs[changed].Gap, board.XOR()), binaryTable(l, after, width, changed), l.BinaryWon())
}

// binaryTable writes the gaps above their XOR, a few columns at a time so that
// a phone never wraps a line. It points at one row, or at none with -1.
func binaryTable(l locale.Lang, board monks.Board, width, pointAt int) string {
	const columns = 12
	var tables []string
	for high := width; high > 0; high -= columns {
		n := min(high, columns)
		row := func(name string, value int64) string {
			digits := fmt.Sprintf("%0*b", n, value>>(high-n)&(1<<n-1))
			return fmt.Sprintf("%4s = %s", name, strings.Join(strings.Split(digits, ""), when(width <= 8, " ")))
		}
		var rows []string
		for i, pair := range board.Pairs() {
			name := strconv.FormatInt(pair.Gap, 10)
			if width > columns && pointAt >= 0 && i != pointAt { // no room to repeat them all
				rows = slices.Compact(append(rows, "   …"))
				continue
			}
			if width > columns { // too long to stand beside its bits
				name = "#" + strconv.Itoa(i+1)
			}
			rows = append(rows, row(name, pair.Gap)+when(i == pointAt, " <"))
		}
		xor := row("XOR", board.XOR())
		rows = append(rows, strings.Repeat("-", len(xor)), xor)
		tables = append(tables, when(width > columns, l.Bits(high-1, high-n)), "```", lines(rows...), "```")
	}
	return lines(tables...)
}
