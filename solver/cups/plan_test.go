package cups

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
)

// oracle is a search that shares no code with the package, and that keeps its
// tables between puzzles.
type oracle struct {
	seen  []bool
	queue [][4]int64 // three amounts and a depth
}

// fewest returns the fewest pours, or 0 if there is no way.
func (o *oracle) fewest(p Puzzle) (pours int64) {
	capacity, width := [3]int64{p.S, p.N, p.M}, p.S+1
	if int64(len(o.seen)) < width*width {
		o.seen = make([]bool, width*width)
	}
	queue := append(o.queue[:0], [4]int64{p.S})
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		if 2*max(at[0], at[1], at[2]) == p.S && min(at[0], at[1], at[2]) == 0 {
			pours = at[3]
			break
		}
		for from := range 3 {
			for to := range 3 {
				amount := min(at[from], capacity[to]-at[to])
				if from == to || amount == 0 {
					continue
				}
				next := at
				next[from] -= amount
				next[to] += amount
				next[3]++
				if key := next[1]*width + next[2]; !o.seen[key] {
					o.seen[key] = true
					queue = append(queue, next)
				}
			}
		}
	}
	for _, state := range queue {
		o.seen[state[1]*width+state[2]] = false
	}
	o.queue = queue
	return pours
}

// checkStep checks that step i is a real pour from the state that the one before left.
func checkStep(t *testing.T, p Puzzle, plan Plan, i int64) Step {
	before := p.Start()
	if i > 0 {
		before = plan.Step(i - 1).After
	}
	step := plan.Step(i)
	if want, ok := p.Pour(before, step.Pour); !ok || step != want {
		t.Fatalf("%v: step %d is %v, but that pour from %v gives %v", p, i, step, before, want)
	}
	a := step.After
	if a[0]+a[1]+a[2] != p.S || min(a[0], a[1], a[2]) < 0 || a[CupN] > p.N || a[CupM] > p.M {
		t.Fatalf("%v: step %d leaves the impossible state %v", p, i, a)
	}
	if p.Halved(a) != (i == plan.Pours-1) {
		t.Fatalf("%v: step %d of %d leaves %v", p, i, plan.Pours, a)
	}
	return step
}

func checkAgainst(t *testing.T, o *oracle, p Puzzle) {
	plan := p.Solve()
	want := o.fewest(p)
	if plan.Pours != want || (plan.Method == Impossible) != (want == 0) || (plan.Reason == Solvable) != (want > 0) {
		t.Fatalf("%v: got %+v, search finds %d pours", p, plan, want)
	}
	var fills, returns int64
	for i := range plan.Pours {
		switch pour := checkStep(t, p, plan, i).Pour; {
		case pour == Pour{Bottle, plan.Filled}:
			fills++
		case pour.To == Bottle:
			returns++
		}
	}
	if fills != plan.Fills || returns != plan.Returns {
		t.Fatalf("%v: %+v makes %d fills and %d returns", p, plan, fills, returns)
	}
}

func TestSolveAgreesWithSearchOnEveryTripleTo100(t *testing.T) {
	var o oracle
	for s := int64(1); s <= 100; s++ {
		for n := int64(1); n <= s+1; n++ { // a larger cup never fills either
			for m := int64(1); m <= s+1; m++ {
				checkAgainst(t, &o, Puzzle{s, n, m})
			}
		}
	}
}

func TestSolveAgreesWithSearchOnLargerPumps(t *testing.T) {
	var o oracle
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		checkAgainst(t, &o, randomPump(random, 1000))
	}
}

// randomPump draws M < S/2 < N < S, with S/2 below limit + 2.
func randomPump(random *rand.Rand, limit int64) Puzzle {
	half := 2 + random.Int64N(limit)
	return Puzzle{2 * half, half + 1 + random.Int64N(half-1), 1 + random.Int64N(half-1)}
}

func TestCases(t *testing.T) {
	file, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		var p Puzzle
		var want string
		if _, err := fmt.Sscan(line, &p.S, &p.N, &p.M, &want); err != nil {
			t.Fatal(err)
		}
		got := "NO"
		if plan := p.Solve(); plan.Method != Impossible {
			got = strconv.FormatInt(plan.Pours, 10)
			checkStep(t, p, plan, plan.Pours-1)
		}
		if got != want {
			t.Errorf("%s: got %s", line, got)
		}
	}
}

func TestPlanExplainsItself(t *testing.T) {
	for p, want := range map[Puzzle]Plan{
		{0, 1, 1}:               {Reason: BadCapacity},
		{8, -5, 3}:              {Reason: BadCapacity},
		{8, 4, MaxCapacity + 1}: {Reason: BadCapacity},
		{7, 4, 3}:               {Reason: OddBottle},
		{16, 6, 6}:              {Reason: CupsTooSmall},
		{16, 9, 10}:             {Reason: CupsTooLarge},
		{6, 4, 2}:               {Reason: NotMultiple, Unit: 2},
		{20, 25, 3}:             {Reason: NotMultiple, Unit: 3},
		{12, 4, 11}:             {Reason: RunsDry, Unit: 1},
		{10, 6, 5}:              {Pours: 1, Method: OnePour, Filled: CupM, Fills: 1},
		{20, 25, 2}:             {Pours: 10, Method: Ladle, Unit: 2, Filled: CupM, Fills: 5},
		{8, 5, 3}:               {Pours: 7, Method: Pump, Unit: 1, Filled: CupN, Fills: 2, Returns: 2},
	} {
		got := p.Solve()
		got.puzzle = Puzzle{}
		if got != want {
			t.Errorf("%v: got %+v, want %+v", p, got, want)
		}
		if (p.Check() != nil) != (want.Reason == BadCapacity) {
			t.Errorf("%v: Check gives %v", p, p.Check())
		}
	}
}

func TestHugePlansAreRealPours(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	methods := map[Method]int{}
	for i := range 20_000 {
		p := randomPump(random, MaxCapacity/2-2)
		if i%10 == 0 {
			p.N, p.M = MaxCapacity, 1+random.Int64N(5)
		}
		plan := p.Solve()
		methods[plan.Method]++
		if swapped := (Puzzle{p.S, p.M, p.N}).Solve(); swapped.Pours != plan.Pours {
			t.Fatalf("%v: %d pours, but %d with the cups swapped", p, plan.Pours, swapped.Pours)
		}
		if plan.Pours > 0 {
			for _, at := range []int64{0, random.Int64N(plan.Pours), random.Int64N(plan.Pours), plan.Pours - 1} {
				checkStep(t, p, plan, at)
			}
		}
	}
	if min(methods[Impossible], methods[Ladle], methods[Pump]) < 100 {
		t.Errorf("too few of some method: %v", methods)
	}
}

func TestScalingChangesNoAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 20_000 {
		p := randomPump(random, 1<<random.IntN(30))
		k := 1 + random.Int64N(MaxCapacity/p.S)
		if got, want := (Puzzle{k * p.S, k * p.N, k * p.M}).Solve(), p.Solve(); got.Pours != want.Pours || got.Reason != want.Reason {
			t.Fatalf("%v times %d: got %+v, want %+v", p, k, got, want)
		}
	}
}

func TestHugeContestPuzzlesFollowTheFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 20_000 {
		n, m := 1+random.Int64N(MaxCapacity/2), 1+random.Int64N(MaxCapacity/2)
		var want int64
		if k := (n + m) / new(big.Int).GCD(nil, nil, big.NewInt(n), big.NewInt(m)).Int64(); k%2 == 0 {
			want = k - 1
		}
		if got := (Puzzle{n + m, n, m}).Solve().Pours; got != want {
			t.Fatalf("cups %d and %d: got %d, want %d", n, m, got, want)
		}
	}
}

// Each value in a range is first reached at value/a modulo m, which math/big can work out.
func TestFirstMultipleInHugeRanges(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 2000 {
		m := 100 + random.Int64N(MaxCapacity-100)
		a, low := 1+random.Int64N(m-1), 1+random.Int64N(m-20)
		high := low + random.Int64N(10)
		inverse := new(big.Int).ModInverse(big.NewInt(a), big.NewInt(m))
		if inverse == nil {
			continue
		}
		want := m
		for value := low; value <= high; value++ {
			i := new(big.Int).Mul(big.NewInt(value), inverse)
			want = min(want, i.Mod(i, big.NewInt(m)).Int64())
		}
		if got, ok := firstMultipleIn(a, m, low, high); !ok || got != want {
			t.Fatalf("%d·i mod %d in %d..%d: got %d, %t, want %d", a, m, low, high, got, ok, want)
		}
	}
}

func TestSolveAndStepDoNotAllocate(t *testing.T) {
	p := Puzzle{MaxCapacity, 618033988749894849, 381966011250105152}
	if n := testing.AllocsPerRun(10, func() { p.Solve().Step(12345) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestStepOutsideThePlanPanics(t *testing.T) {
	for _, i := range []int64{-1, 7} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("step %d of 7 was returned", i)
				}
			}()
			Puzzle{8, 5, 3}.Solve().Step(i)
		}()
	}
}
