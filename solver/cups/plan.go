package cups

import "fmt"

// Method is the kind of a shortest plan.
type Method int

const (
	// Impossible means that there is no plan.
	Impossible Method = iota
	// OnePour fills a cup that holds exactly half.
	OnePour
	// Ladle carries half, a small cup at a time, to a cup no smaller than the bottle.
	Ladle
	// Pump fills one cup from the bottle whenever it is empty, pours it into
	// the other, and empties that one back whenever it is full.
	Pump
)

// Reason says why a puzzle has no plan.
type Reason int

const (
	// Solvable means that there is a plan.
	Solvable Reason = iota
	// BadCapacity means that the puzzle fails [Puzzle.Check].
	BadCapacity
	// OddBottle means that half of S is no whole amount.
	OddBottle
	// CupsTooSmall means that neither cup can hold half.
	CupsTooSmall
	// CupsTooLarge means that both cups hold more than half.
	CupsTooLarge
	// NotMultiple means that half is no multiple of the plan's Unit.
	NotMultiple
	// RunsDry means that either pump empties the bottle before it measures half.
	RunsDry
)

// Plan is a shortest way to halve a bottle, or the reason that there is none.
type Plan struct {
	Pours  int64 // the fewest pours; 0 when there is no plan
	Method Method
	Reason Reason
	// Unit is the amount that half must be a multiple of: the small cup for a
	// ladle, the cups' greatest common divisor for a pump. It is 0 where the
	// answer comes before that test.
	Unit    int64
	Filled  Vessel // the cup that is filled from the bottle
	Fills   int64  // how often it is filled
	Returns int64  // how often the other cup is emptied into the bottle

	puzzle Puzzle
}

// Solve finds a shortest plan from the start, in O(log S) time and with no allocation.
func (p Puzzle) Solve() (plan Plan) {
	plan.puzzle = p
	half, small, large := p.S/2, min(p.N, p.M), max(p.N, p.M)
	switch {
	case !p.valid():
		plan.Reason = BadCapacity
	case p.S%2 != 0:
		plan.Reason = OddBottle
	case small == half || large == half:
		plan.choose(OnePour, 1, half, 1, 0)
	case large < half:
		plan.Reason = CupsTooSmall
	case small > half:
		plan.Reason = CupsTooLarge
	case large < p.S:
		plan.pump(half, small, large)
	case half%small != 0:
		plan.Reason, plan.Unit = NotMultiple, small
	default:
		plan.Unit = small
		plan.choose(Ladle, 2*half/small, small, half/small, 0)
	}
	return plan
}

// choose settles on a method that fills the cup of the given capacity.
func (p *Plan) choose(method Method, pours, capacity, fills, returns int64) {
	filled := CupM
	if p.puzzle.N == capacity {
		filled = CupN
	}
	p.Method, p.Pours, p.Filled, p.Fills, p.Returns = method, pours, filled, fills, returns
}

// pump chooses the better of the two pumps, given small < half < large < S.
func (p *Plan) pump(half, small, large int64) {
	unit, inverse := gcdInverse(small, large)
	if p.Unit = unit; half%unit != 0 {
		p.Reason = NotMultiple
		return
	}
	// The least solution of fills·small − returns·large = half.
	_, fills := mulAddDiv(half/unit, inverse, 0, large/unit)
	returns, _ := mulAddDiv(fills, small, 0, large)
	pours := 2 * (fills + returns)
	// The other pump walks the same cycle of amounts backwards. It ends with
	// the half already in the filled cup, which saves it the last pour.
	backFills, backReturns := small/unit-returns, large/unit-fills
	backPours := 2*(backFills+backReturns) - 1

	switch {
	case pours < backPours && !p.puzzle.runsDry(small, large, fills):
		p.choose(Pump, pours, small, fills, returns)
	case !p.puzzle.runsDry(large, small, backFills):
		p.choose(Pump, backPours, large, backFills, backReturns)
	case pours > backPours && !p.puzzle.runsDry(small, large, fills):
		p.choose(Pump, pours, small, fills, returns)
	default:
		p.Reason = RunsDry
	}
}

// runsDry reports whether the bottle falls short of one of the fills of cup a.
// After i fills have passed through, cup b keeps i·a mod b from the bottle.
func (p Puzzle) runsDry(a, b, fills int64) bool {
	tooMuch := p.S - a + 1
	if tooMuch >= b {
		return false
	}
	i, ok := firstMultipleIn(a%b, b, tooMuch, b-1)
	return ok && i < fills
}

// Step returns pour i of the plan in constant time, counting from 0.
// Like indexing a slice, it panics unless 0 ≤ i < Pours.
func (p Plan) Step(i int64) Step {
	if i < 0 || i >= p.Pours {
		panic(fmt.Sprintf("cups: no step %d in a plan of %d pours", i, p.Pours))
	}
	filled, other := p.Filled, CupN+CupM-p.Filled
	a, b := p.puzzle.Capacity(filled), p.puzzle.Capacity(other)

	// Even pours fill or return; odd ones go from cup to cup. A fill is due
	// whenever the total passed between the cups reaches a multiple of a, and a
	// return at each multiple of b, so the two are spread in the ratio b to a.
	refills, _ := mulAddDiv(i/2+1, b, 0, a+b)
	returns := i/2 - refills
	lead := refills*a - returns*b // the products may wrap; their difference fits

	step := Step{Pour: Pour{Bottle, filled}, Amount: a}
	if lead >= 0 {
		step.After[filled], step.After[other] = a, lead
	} else {
		step = Step{Pour: Pour{other, Bottle}, Amount: b}
		step.After[filled] = a + lead
	}
	step.After[Bottle] = p.puzzle.S - a - lead
	if i%2 == 1 {
		step, _ = p.puzzle.Pour(step.After, Pour{filled, other})
	}
	return step
}
