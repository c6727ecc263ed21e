package commands

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/abbot/abbot/internal/draw"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/solver/cups"
)

// contestBottle is the largest S that the contest gives.
const contestBottle = 100

var (
	tinyCups    = cups.Puzzle{S: 4, N: 3, M: 1} // all of its states fit one picture
	classicCups = cups.Puzzle{S: 8, N: 5, M: 3}
	offTheGCD   = cups.Puzzle{S: 10, N: 6, M: 4}
	runsDry     = cups.Puzzle{S: 12, N: 11, M: 4} // the gcd would allow it
)

func shortestPlan(p cups.Puzzle) []cups.Step {
	steps, _ := p.Search(p.Start())
	return steps
}

func searchPages(l locale.Lang) []lessonPage {
	p, plan := tinyCups, shortestPlan(tinyCups)
	return []lessonPage{
		tell(l.TeachCupsRules(p), vesselsFigure(p, p.Start(), nil)),
		tell(l.TeachState(p.Start(), plan[0]), vesselsFigure(p, plan[0].After, &plan[0].Pour)),
		tell(l.TeachSixPours(plan[1].After, len(p.Steps(plan[1].After))), nextStatesFigure(p, plan[1].After)),
		askOnePour(),
		tell(l.TeachLayers(), layersFigure(p, nil)),
		tell(l.TeachFirstGoal(plan[len(plan)-1].After, len(plan)), layersFigure(p, plan)),
		askNextPour(),
	}
}

func memoryPages(l locale.Lang) []lessonPage {
	plan := shortestPlan(classicCups)
	s := plan[4].After
	return []lessonPage{
		tell(l.TeachTwoAmounts(classicCups, plan[1].After), vesselsFigure(classicCups, plan[1].After, nil)),
		tell(l.TeachTable(tinyCups), tableFigure(tinyCups)),
		tell(l.TeachSaving(contestBottle), nil),
		askNumber(l.AskBottle(classicCups, s), nil, l.WorkedBottle(classicCups, s),
			s[cups.Bottle], s[cups.CupN]+s[cups.CupM], classicCups.S-s[cups.CupN], classicCups.S-s[cups.CupM]),
	}
}

func gcdPages(l locale.Lang) []lessonPage {
	scaled := cups.Puzzle{S: 12, N: 9, M: 3}
	return []lessonPage{
		tell(l.TeachMultiples(offTheGCD, practice.GCD(offTheGCD)), vesselsFigure(offTheGCD, offTheGCD.Start(), nil)),
		tell(l.TeachPump(classicCups), poursFigure(classicCups, shortestPlan(classicCups))),
		tell(l.TeachRing(classicCups), ringFigure(classicCups)),
		tell(l.TeachFormula(scaled, practice.GCD(scaled), scaled.Solve().Pours), poursFigure(scaled, shortestPlan(scaled))),
		tell(paragraphs(l.TeachOnlyWhenSum(runsDry, practice.GCD(runsDry)), l.NoPlan(runsDry, runsDry.Solve())), vesselsFigure(runsDry, runsDry.Start(), nil)),
		askFewestPours(),
	}
}

// nextStatesFigure puts a state in the middle, and those one pour away in the corners.
func nextStatesFigure(p cups.Puzzle, s cups.State) figure {
	nodes, edges := []draw.Node{{Label: locale.State(s), Column: 1, Row: 1, Marked: true}}, []draw.Edge(nil)
	for i, step := range p.Steps(s) {
		nodes = append(nodes, draw.Node{Label: locale.State(step.After), Note: locale.Pour(step.Pour), Column: i % 2 * 2, Row: i / 2 * 2})
		edges = append(edges, draw.Edge{To: i + 1})
	}
	return graphFigure(nodes, edges)
}

// layersFigure gives each layer of the search a row, and marks a plan, if any.
func layersFigure(p cups.Puzzle, plan []cups.Step) figure {
	var nodes []draw.Node
	var edges []draw.Edge
	layers := p.Layers(p.Start())
	states := slices.Concat(layers...)
	for row, layer := range layers {
		for i, s := range layer {
			// A row of one, two or three is spread evenly over three columns.
			column := [][]int{{1}, {0, 2}, {0, 1, 2}}[len(layer)-1][i]
			marked := plan != nil && (row == 0 || plan[row-1].After == s)
			nodes = append(nodes, draw.Node{Label: locale.State(s), Note: strconv.Itoa(row), Column: column, Row: row, Marked: marked})
		}
	}
	for from, s := range states {
		for _, step := range p.Steps(s) {
			if to := slices.Index(states, step.After); to >= 0 && nodes[to].Row > nodes[from].Row {
				edges = append(edges, draw.Edge{From: from, To: to, Marked: nodes[from].Marked && nodes[to].Marked})
			}
		}
	}
	return graphFigure(nodes, edges)
}

// tableFigure is the search's table: the fewest pours to each pair of amounts in the cups.
func tableFigure(p cups.Puzzle) figure {
	var nodes []draw.Node
	for pours, layer := range p.Layers(p.Start()) {
		for _, s := range layer {
			n, m := s[cups.CupN], s[cups.CupM]
			nodes = append(nodes, draw.Node{Label: fmt.Sprintf("%d,%d", n, m), Note: strconv.Itoa(pours), Column: int(n), Row: int(m), Marked: p.Halved(s)})
		}
	}
	return graphFigure(nodes, nil)
}

// ringFigure follows the cups' total round, for N and M with a gcd of 1 and an even sum.
func ringFigure(p cups.Puzzle) figure {
	var nodes []draw.Node
	var edges []draw.Edge
	size := int(p.S)
	for i := range size {
		total := int64(i) * p.N % p.S
		nodes = append(nodes, draw.Node{Label: locale.Numbers(total), Column: min(i, size-1-i), Row: 2 * i / size, Marked: total == p.S/2})
		edges = append(edges, draw.Edge{From: i, To: (i + 1) % size, Marked: i < size/2})
	}
	return graphFigure(nodes, edges)
}
