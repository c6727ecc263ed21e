package commands

import (
	"strings"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/solver/cups"
)

// A small puzzle is explained by search, and can be poured by hand.
const (
	smallBottle = 100
	smallPours  = 30
)

func explainCups(req bot.Request, p cups.Puzzle) (bot.Reply, error) {
	l, plan := lang(req), p.Solve()
	reason := l.Arithmetic(p, plan)
	if p.S <= smallBottle {
		if layers := p.Layers(p.Start()); len(layers)-1 <= smallPours {
			reason = writeLayers(l, p, plan, layers)
		}
	}
	return bot.Reply{Note: newCard(l.CupsTitle(p), reason).Message}, nil
}

func writeLayers(l locale.Lang, p cups.Puzzle, plan cups.Plan, layers [][]cups.State) string {
	solved := plan.Method != cups.Impossible
	var written []string
	for k, layer := range layers {
		written = append(written, l.Layer(k, strings.Join(each(layer, func(s cups.State) string {
			if solved && (k == 0 || s == plan.Step(int64(k-1)).After) {
				return "**★" + locale.State(s) + "**"
			}
			return locale.State(s)
		}), " ")))
	}
	if !solved {
		return paragraphs(l.LayersIntro(), lines(written...), l.LayersExhausted(), l.NoPlan(p, plan))
	}
	return paragraphs(l.LayersIntro(), lines(written...), l.LayersFound(plan.Pours))
}
