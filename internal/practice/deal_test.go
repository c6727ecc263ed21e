package practice

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/abbot/abbot/solver/cups"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// samples holds full sets of questions on each idea, from several seeds at each level.
var samples = sync.OnceValue(func() map[Idea][][]Question {
	sets := map[Idea][][]Question{}
	for _, idea := range Both.Ideas() {
		for seed := range 18 {
			set, err := Deal(seeded(uint64(seed)), Topic(idea), Level(seed%3+1), MaxQuestions)
			if err != nil {
				panic(err)
			}
			sets[idea] = append(sets[idea], set)
		}
	}
	return sets
})

func sample(idea Idea) []Question { return slices.Concat(samples()[idea]...) }

func TestMarksAgreeWithExhaustiveSearch(t *testing.T) {
	known, mistakes := games{}, map[Mistake]bool{}
	for _, idea := range Both.Ideas() {
		for _, q := range sample(idea) {
			known.confirm(t, q)
			if p := q.Puzzle; q.Idea != idea || q.Level < TopLevel && p.S != p.N+p.M {
				t.Fatalf("dealt %+v for %s", q, idea)
			}
			for _, c := range q.Choices {
				mistakes[c.Mistake] = true
			}
		}
	}
	if delete(mistakes, ""); len(mistakes) != 13 {
		t.Errorf("only these mistakes came up: %v", mistakes)
	}
}

func TestNoSetRepeatsAPosition(t *testing.T) {
	for idea, sets := range samples() {
		for _, set := range sets {
			seen := map[string]bool{}
			for _, q := range set {
				seen[fmt.Sprint(q.Puzzle, q.State, q.Board.Steps())] = true
			}
			if len(seen) != MaxQuestions {
				t.Errorf("%s: %d positions", idea, len(seen))
			}
		}
	}
}

func TestDealCoversTheTopic(t *testing.T) {
	for topic, want := range map[Topic]int{Both: 8, Cups: 4, Monks: 4} {
		set, err := Deal(seeded(1), topic, FirstLevel, want)
		again, _ := Deal(seeded(1), topic, FirstLevel, want)
		seen := map[Idea]bool{}
		for _, q := range set {
			seen[q.Idea] = topic == Both || q.Idea.Cups() == (topic == Cups)
			if !seen[q.Idea] {
				t.Errorf("%s dealt %s", topic, q.Idea)
			}
		}
		if err != nil || len(seen) != want || !reflect.DeepEqual(set, again) {
			t.Errorf("%s: got %v, %v, and from the same seed %v", topic, set, err, again)
		}
	}
}

func TestDealRefusesWhatItCannotDeal(t *testing.T) {
	for _, c := range []struct {
		topic Topic
		level Level
		n     int
	}{{"chess", 1, 1}, {Both, 0, 1}, {Both, 4, 1}, {Both, 1, 0}, {Both, 1, 31}} {
		if _, err := Deal(seeded(1), c.topic, c.level, c.n); err == nil {
			t.Errorf("dealt %v", c)
		}
	}
}

// near allows for the luck of a sample, and a little more.
func near(got, want float64) bool { return math.Abs(got-want) < 0.085 }

func TestEveryPlaceAndVerdictIsAsLikely(t *testing.T) {
	for _, idea := range Both.Ideas() {
		questions := sample(idea)
		places, denials := make([]float64, len(questions[0].Choices)), 0.0
		for _, q := range questions {
			places[q.Answer()] += 1 / float64(len(questions))
			i := slices.IndexFunc(q.Choices, func(c Choice) bool { return !hasValue(c) && c.Kind != KindYes })
			if len(q.Choices) != len(places) || (i >= 0) != recipes[idea].deniable {
				t.Fatalf("the choices of %+v differ in form from the others", q)
			}
			if i == q.Answer() {
				denials += 1 / float64(len(questions))
			}
		}
		if recipes[idea].deniable {
			places = append(places, denials)
		}
		if chance := 1 / float64(len(questions[0].Choices)); !near(slices.Min(places), chance) || !near(slices.Max(places), chance) {
			t.Errorf("%s: shares right by place, then of no: %.2f", idea, places)
		}
	}
}

func hasValue(c Choice) bool {
	return slices.Contains([]Kind{KindNumber, KindState, KindPour, KindMove}, c.Kind)
}

func count(truths ...bool) int64 {
	return int64(len(slices.DeleteFunc(truths, func(b bool) bool { return !b })))
}

func amountPoured(q Question, c Choice) int64 {
	step, _ := q.Puzzle.Pour(q.State, c.Pour)
	return step.Amount
}

// alike counts the choices that measure the same as c.
func alike(measure tell) tell {
	return func(q Question, c Choice) (n int64) {
		for _, other := range q.Choices {
			n += count(hasValue(other) && measure(q, other) == measure(q, c))
		}
		return n
	}
}

// A guesser sorts the choices by some measure and always takes the same rank.
func TestGuessersDoLittleBetterThanChance(t *testing.T) {
	moves := map[string]tell{
		"length": moveLength, "start": moveStart, "same monk": alike(moveStart),
		"end":    func(_ Question, c Choice) int64 { return c.Move.To },
		"legal":  func(q Question, c Choice) int64 { return count(legal(q.Board.Steps(), c.Move)) },
		"widens": func(q Question, c Choice) int64 { return count(widens(q.Board, c.Move)) },
		"closes": func(q Question, c Choice) int64 { return count(slices.Contains(q.Board.Steps(), c.Move.To+1)) },
	}
	guessers := map[Idea]map[string]tell{
		OnePour: {
			"moved": amountMoved, "bottle": inBottle,
			"kept": func(q Question, c Choice) int64 {
				return count(c.State[0] == q.State[0], c.State[1] == q.State[1], c.State[2] == q.State[2])
			},
			"zeros": emptyVessels,
		},
		FewestPours: {"size": size, "parity": parity, "lone parity": alike(parity)},
		NextPour: {
			"amount": amountPoured, "vessels": pourVessels,
			"source":     func(_ Question, c Choice) int64 { return int64(c.Pour.From) },
			"target":     func(_ Question, c Choice) int64 { return int64(c.Pour.To) },
			"cup to cup": func(_ Question, c Choice) int64 { return count(c.Pour.From != cups.Bottle && c.Pour.To != cups.Bottle) },
		},
		GapXOR:      {"size": size, "parity": parity, "lone parity": alike(parity)},
		WinningMove: moves,
		WideningWin: moves,
	}
	for idea, measures := range guessers {
		var all []Question
		for level := FirstLevel; level <= TopLevel; level++ {
			questions := manyAt(t, idea, level)
			// Small positions leave fewer choices to draw from, so one level may lean further than all.
			guess(t, fmt.Sprint(idea, " at level ", level), questions, measures, 0.12)
			all = append(all, questions...)
		}
		guess(t, string(idea), all, measures, 0.085)
	}
}

// manyAt deals enough questions of one sort to measure a guesser by.
func manyAt(t *testing.T, idea Idea, level Level) (questions []Question) {
	for rng := seeded(1); len(questions) < 600; {
		set, err := Deal(rng, Topic(idea), level, 8)
		if err != nil {
			t.Fatal(err)
		}
		questions = append(questions, set...)
	}
	return questions
}

// guess fails if some rank beats chance by more than slack.
func guess(t *testing.T, what string, questions []Question, measures map[string]tell, slack float64) {
	idea := questions[0].Idea
	for name, measure := range measures {
		rng, hits, total := seeded(1), make([]float64, recipes[idea].values), 0.0
		for _, q := range questions {
			choices := slices.DeleteFunc(slices.Clone(q.Choices), func(c Choice) bool { return !hasValue(c) })
			shuffle(rng, choices)
			slices.SortStableFunc(choices, func(a, b Choice) int { return int(measure(q, a) - measure(q, b)) })
			if rank := (Question{Choices: choices}).Answer(); rank >= 0 {
				hits[rank]++
				total++
			}
		}
		t.Logf("%s by %s: best rank is right %.2f of the time", what, name, slices.Max(hits)/total)
		if slices.Max(hits)/total > 1/float64(len(hits))+slack {
			t.Errorf("%s by %s: right answers by rank are %v", what, name, hits)
		}
	}
}

// A guesser taps S − 1 if it is offered, and otherwise NO.
func TestForgettingTheGCDDoesNotPay(t *testing.T) {
	for level := FirstLevel; level <= TopLevel; level++ {
		var hits, shared, total float64
		for _, q := range manyAt(t, FewestPours, level) {
			p := q.Puzzle
			if p.S%2 == 1 { // to see that this is NO is no guess
				continue
			}
			i := slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Number == p.S-1 })
			if level < TopLevel && (i < 0 || (q.Choices[i].Mistake == ForgotGCD) != (GCD(p) > 1)) {
				t.Fatalf("S − 1 is missing or misnamed in %+v", q)
			}
			if i < 0 {
				i = slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Kind == KindImpossible })
			}
			hits, shared, total = hits+float64(count(i == q.Answer())), shared+float64(count(GCD(p) > 1)), total+1
		}
		t.Logf("level %d: the guesser scores %.2f, and the gcd is over 1 in %.2f", level, hits/total, shared/total)
		if !near(hits/total, 0.2) || level < TopLevel && shared/total < 0.5 {
			t.Errorf("level %d: of %v, the guesser got %v, and %v have a gcd over 1", level, total, hits, shared)
		}
	}
}

func TestSizeDoesNotTellTheVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		idea    Idea
		measure func(Question) int64
	}{
		"bottle":    {Halvable, func(q Question) int64 { return q.Puzzle.S }},
		"small cup": {Halvable, func(q Question) int64 { return q.Puzzle.M }},
		"monks":     {WhoWins, func(q Question) int64 { return int64(q.Board.Len() % 2) }},
		"moves":     {WhoWins, func(q Question) int64 { return q.Board.MoveCount() }},
	} {
		questions, yes := sample(c.idea), 0.0
		slices.SortStableFunc(questions, func(a, b Question) int { return int(c.measure(a) - c.measure(b)) })
		for _, q := range questions[:len(questions)/2] {
			yes += float64(count(q.Choices[0].Right)) / float64(len(questions)/2)
		}
		if !near(yes, 0.5) {
			t.Errorf("by %s, %.2f of the smaller half are yes", name, yes)
		}
	}
}

func TestQuestionsSurviveStorage(t *testing.T) {
	for _, idea := range Both.Ideas() {
		var got []Question
		want := samples()[idea][2]
		data, err := json.Marshal(want)
		if err != nil || json.Unmarshal(data, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s came back as %+v, %v", data, got, err)
		}
	}
}

func TestStoredFormNeverChanges(t *testing.T) {
	for stored, sound := range map[string]bool{
		`{"idea":"next-pour","level":1,"capacities":[8,5,3],"state":[3,5,0],"choices":[{"kind":"pour","pour":["n","m"],"right":true},{"kind":"pour","pour":["s","m"]}]}`:                  true,
		`{"idea":"one-pour","level":1,"capacities":[8,5,3],"state":[8,0,0],"choices":[{"kind":"state","state":[3,5,0],"right":true},{"kind":"state","state":[0,5,0],"mistake":"spilt"}]}`: true,
		`{"idea":"winning-move","level":0,"monks":[1,5,9],"choices":[{"kind":"move","move":[1,4],"right":true},{"kind":"no-move"}]}`:                                                      true,
		`{"idea":"xor","level":2,"monks":[1,5,9],"choices":[{"kind":"number","number":3,"right":true},{"kind":"number","mistake":"all-gaps"}]}`:                                           true,

		`{"idea":"chess","monks":[1,5],"choices":[{"kind":"yes","right":true}]}`:                          false,
		`{"idea":"xor","monks":[1,1],"choices":[{"kind":"yes","right":true}]}`:                            false,
		`{"idea":"xor","monks":[1,5],"choices":[]}`:                                                       false,
		`{"idea":"next-pour","capacities":[8,5,3],"choices":[{"kind":"pour","pour":["x"],"right":true}]}`: false,
	} {
		var q Question
		if err := json.Unmarshal([]byte(stored), &q); (err == nil) != sound {
			t.Errorf("%s: got %v", stored, err)
		} else if sound {
			games{}.confirm(t, q)
			if again, err := json.Marshal(q); err != nil || string(again) != stored {
				t.Errorf("%s became %s, %v", stored, again, err)
			}
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, idea := range Both.Ideas() {
		b.Run(string(idea), func(b *testing.B) {
			for rng := seeded(1); b.Loop(); {
				if _, err := Deal(rng, Topic(idea), Level(1+rng.IntN(3)), MaxQuestions); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
