package practice

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// storedQuestion is a question as it is kept for good, apart from the solvers' types.
type storedQuestion struct {
	Idea       Idea           `json:"idea"`
	Level      Level          `json:"level"`
	Capacities [3]int64       `json:"capacities,omitzero"`
	State      [3]int64       `json:"state,omitzero"`
	Monks      []int64        `json:"monks,omitempty"`
	Choices    []storedChoice `json:"choices"`
}

type storedChoice struct {
	Kind    Kind      `json:"kind"`
	Number  int64     `json:"number,omitzero"`
	State   [3]int64  `json:"state,omitzero"`
	Pour    [2]string `json:"pour,omitzero"`
	Move    [2]int64  `json:"move,omitzero"`
	Right   bool      `json:"right,omitzero"`
	Mistake Mistake   `json:"mistake,omitzero"`
}

var vesselNames = []string{cups.Bottle: "s", cups.CupN: "n", cups.CupM: "m"}

// MarshalJSON writes q in its stored form.
func (q Question) MarshalJSON() ([]byte, error) {
	stored := storedQuestion{
		Idea: q.Idea, Level: q.Level, State: q.State, Monks: q.Board.Steps(),
		Capacities: [3]int64{q.Puzzle.S, q.Puzzle.N, q.Puzzle.M},
	}
	for _, c := range q.Choices {
		choice := storedChoice{
			Kind: c.Kind, Number: c.Number, State: c.State, Move: [2]int64{c.Move.From, c.Move.To},
			Right: c.Right, Mistake: c.Mistake,
		}
		if c.Kind == KindPour {
			choice.Pour = [2]string{vesselNames[c.Pour.From], vesselNames[c.Pour.To]}
		}
		stored.Choices = append(stored.Choices, choice)
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (q *Question) UnmarshalJSON(data []byte) error {
	var stored storedQuestion
	err := json.Unmarshal(data, &stored)
	if err != nil {
		return err
	}
	*q = Question{Idea: stored.Idea, Level: stored.Level, State: stored.State}
	if q.Idea.Cups() {
		q.Puzzle = cups.Puzzle{S: stored.Capacities[0], N: stored.Capacities[1], M: stored.Capacities[2]}
		err = q.Puzzle.Check()
	} else {
		q.Board, err = monks.New(stored.Monks...)
	}
	if err != nil {
		return fmt.Errorf("stored question: %w", err)
	}
	for _, c := range stored.Choices {
		choice := Choice{
			Kind: c.Kind, Number: c.Number, State: c.State, Move: monks.Move{From: c.Move[0], To: c.Move[1]},
			Right: c.Right, Mistake: c.Mistake,
		}
		if c.Kind == KindPour {
			from, to := slices.Index(vesselNames, c.Pour[0]), slices.Index(vesselNames, c.Pour[1])
			if from < 0 || to < 0 {
				return fmt.Errorf("stored question: unknown vessel in %q", c.Pour)
			}
			choice.Pour = cups.Pour{From: cups.Vessel(from), To: cups.Vessel(to)}
		}
		q.Choices = append(q.Choices, choice)
	}
	if !slices.Contains(Both.Ideas(), q.Idea) || q.Answer() < 0 {
		return fmt.Errorf("stored question: idea %q is unknown or has no right choice", q.Idea)
	}
	return nil
}
