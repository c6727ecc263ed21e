package cups

import "slices"

// Search finds a shortest way from a state to the goal, breadth first. It
// returns false if there is none, and no steps if from is halved already.
// Its time and memory grow in proportion to S.
func (p Puzzle) Search(from State) (steps []Step, ok bool) {
	visits := p.explore(from)
	at := slices.IndexFunc(visits, func(v visit) bool { return p.Halved(v.step.After) })
	if at < 0 {
		return nil, false
	}
	for ; at > 0; at = visits[at].parent {
		steps = append(steps, visits[at].step)
	}
	slices.Reverse(steps)
	return steps, true
}

// Layers groups the states that [Puzzle.Search] meets by their distance in
// pours: layer 0 is from alone. The last layer is the first that holds a goal
// or, if none does, the last that holds a new state.
func (p Puzzle) Layers(from State) [][]State {
	var layers [][]State
	for _, v := range p.explore(from) {
		if v.depth == len(layers) {
			layers = append(layers, nil)
		}
		layers[v.depth] = append(layers[v.depth], v.step.After)
	}
	return layers
}

// A visit is the step that first reached a state, made from the visit at index parent.
type visit struct {
	step          Step
	parent, depth int
}

// explore visits states in order of distance, to the end of the first layer with a goal.
func (p Puzzle) explore(from State) []visit {
	visits := []visit{{step: Step{After: from}}}
	seen := map[[2]int64]bool{{from[CupN], from[CupM]}: true} // the cups decide the bottle
	var buffer [len(everyPour)]Step
	halved := p.Halved(from)
	for next := 0; !halved && next < len(visits); {
		for layerEnd := len(visits); next < layerEnd; next++ {
			at := visits[next]
			for _, step := range p.appendSteps(buffer[:0], at.step.After) {
				if key := [2]int64{step.After[CupN], step.After[CupM]}; !seen[key] {
					seen[key] = true
					visits = append(visits, visit{step, next, at.depth + 1})
					halved = halved || p.Halved(step.After)
				}
			}
		}
	}
	return visits
}
