package commands

import (
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// This file is the lessons' questions that look like practice. Buttons hold a
// choice's place, so the choices never change.

func askCups(idea practice.Idea, p cups.Puzzle, s cups.State, choices ...practice.Choice) lessonPage {
	q := practice.Question{Idea: idea, Level: practice.FirstLevel, Puzzle: p, State: s}.Offering(choices...)
	return lessonPage{dealt: &q}
}

func askMonks(idea practice.Idea, steps []int64, choices ...practice.Choice) lessonPage {
	q := practice.Question{Idea: idea, Level: practice.FirstLevel, Board: must(monks.New(steps...))}.Offering(choices...)
	return lessonPage{dealt: &q}
}

func numberChoice(n int64, mistake practice.Mistake) practice.Choice {
	return practice.Choice{Kind: practice.KindNumber, Number: n, Mistake: mistake}
}

func askOnePour() lessonPage {
	state := func(s, n, m int64, mistake practice.Mistake) practice.Choice {
		return practice.Choice{Kind: practice.KindState, State: cups.State{s, n, m}, Mistake: mistake}
	}
	return askCups(practice.OnePour, cups.Puzzle{S: 12, N: 8, M: 4}, cups.State{4, 8, 0},
		state(4, 5, 3, practice.StoppedEarly), state(4, 0, 4, practice.Spilt), state(5, 7, 0, practice.StoppedEarly), state(4, 4, 4, ""))
}

func askNextPour() lessonPage {
	pour := func(from, to cups.Vessel) practice.Choice {
		return practice.Choice{Kind: practice.KindPour, Pour: cups.Pour{From: from, To: to}}
	}
	return askCups(practice.NextPour, cups.Puzzle{S: 16, N: 10, M: 6}, cups.State{12, 0, 4},
		pour(cups.CupM, cups.Bottle), pour(cups.Bottle, cups.CupM), pour(cups.Bottle, cups.CupN))
}

func askFewestPours() lessonPage {
	p := cups.Puzzle{S: 16, N: 12, M: 4}
	return askCups(practice.FewestPours, p, p.Start(), numberChoice(4, practice.PoursPlusOne), numberChoice(2, practice.OneHalf),
		numberChoice(3, ""), practice.Choice{Kind: practice.KindImpossible}, numberChoice(1, ""))
}

func askXOR() lessonPage {
	return askMonks(practice.GapXOR, []int64{2, 4, 8, 13, 15},
		numberChoice(5, ""), numberChoice(4, ""), numberChoice(7, practice.AllGaps), numberChoice(2, practice.FromTop))
}

func askWhoWins() lessonPage {
	return askMonks(practice.WhoWins, []int64{1, 3, 4, 8}, practice.Choice{Kind: practice.KindYes}, practice.Choice{Kind: practice.KindNo})
}

func askWidening() lessonPage {
	move := func(from, to int64, mistake practice.Mistake) practice.Choice {
		return practice.Choice{Kind: practice.KindMove, Move: monks.Move{From: from, To: to}, Mistake: mistake}
	}
	return askMonks(practice.WideningWin, []int64{1, 6, 11, 14, 18}, move(14, 15, ""), move(6, 10, ""), move(6, 7, practice.FromTop), move(14, 16, ""))
}
