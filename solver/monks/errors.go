package monks

import "fmt"

// Fault is what keeps steps from being a board.
type Fault int

const (
	// NoMonks means that no step was given.
	NoMonks Fault = iota
	// TooManyMonks means that more than [MaxMonks] steps were given.
	TooManyMonks
	// StepOutOfRange means that Step is below 0 or above [MaxStep].
	StepOutOfRange
	// SharedStep means that Step was given twice.
	SharedStep
	// TopTooLow means that the top is below the highest monk, who is on Step.
	TopTooLow
)

// BoardError says why a board cannot be made.
type BoardError struct {
	Fault Fault
	Step  int64
}

// Error gives the cause and the mend.
func (e *BoardError) Error() string {
	switch e.Fault {
	case NoMonks:
		return "there are no monks: give their steps, such as 1 5 9"
	case TooManyMonks:
		return fmt.Sprintf("there are too many monks: give at most %d", MaxMonks)
	case StepOutOfRange:
		return fmt.Sprintf("there is no step %d: give steps from 0 to 10^18", e.Step)
	case SharedStep:
		return fmt.Sprintf("two monks stand on step %d: give each a step of his own", e.Step)
	default:
		return fmt.Sprintf("the top is below the highest monk: give a top of %d or more", e.Step)
	}
}

// Rule is a rule that a move can break.
type Rule int

const (
	// NoMonkThere means that the move starts from an empty step.
	NoMonkThere Rule = iota
	// NotUpward means that the move does not climb.
	NotUpward
	// HighestStays means that the move is the highest monk's, on a board with no top.
	HighestStays
	// Blocked means that the move goes onto or past the monk on step Limit.
	Blocked
	// PastTop means that the move goes past the top, which is step Limit.
	PastTop
)

// MoveError says which rule a move breaks.
type MoveError struct {
	Rule  Rule
	Move  Move
	Limit int64
}

// Error gives the cause and the mend.
func (e *MoveError) Error() string {
	switch e.Rule {
	case NoMonkThere:
		return fmt.Sprintf("no monk stands on step %d: start from a monk's step", e.Move.From)
	case NotUpward:
		return fmt.Sprintf("monks only climb: choose a step above %d", e.Move.From)
	case HighestStays:
		return fmt.Sprintf("the highest monk, on step %d, never moves: choose another", e.Move.From)
	case Blocked:
		return fmt.Sprintf("the monk on step %d is in the way: stop below him", e.Limit)
	default:
		return fmt.Sprintf("the stairs end at step %d: climb no higher", e.Limit)
	}
}
