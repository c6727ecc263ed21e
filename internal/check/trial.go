package check

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

// tryMonks runs the program once for each board, until a run ends badly.
func (p program) tryMonks(ctx context.Context, progress io.Writer) (Report, error) {
	cases := Monks.cases()
	fmt.Fprintf(progress, "Running %d boards ", len(cases))
	defer fmt.Fprintln(progress)
	var answers []string
	for _, c := range cases {
		output, halt, err := p.run(ctx, c.input()+"\n")
		if err != nil {
			return Report{}, err
		}
		if halt != nil {
			r := judgeAnswers(Monks, cases, answers)
			r.Halt, halt.Input = halt, c.input()
			return r, nil
		}
		answers = append(answers, strings.Join(lines(output), "\n"))
		fmt.Fprint(progress, ".")
	}
	return judgeAnswers(Monks, cases, answers), nil
}

// tryCups runs the program on all cases at once, and again on some to explain a failure.
func (p program) tryCups(ctx context.Context, progress io.Writer) (Report, error) {
	cases := Cups.cases()
	fmt.Fprintf(progress, "Running %d cases\n", len(cases))
	output, halt, err := p.run(ctx, Cups.input(cases))
	if halt != nil {
		output, halt, err = p.narrow(ctx, cases, halt, progress)
	}
	if err != nil {
		return Report{}, err
	}
	r := judgeAnswers(Cups, cases, lines(output))
	if r.Halt = halt; r.Smallest != nil && r.Answers == r.Total {
		output, _, err = p.run(ctx, Cups.input(cases[r.Smallest.Case-1:r.Smallest.Case]))
		r.Smallest.PassesAlone = slices.Equal(lines(output), []string{r.Smallest.Want})
	}
	return r, err
}

// narrow bisects for the first case at which the program halts, given that it
// halts on all of them. It returns the output for the cases before that one.
func (p program) narrow(ctx context.Context, cases []testCase, halt *Halt, progress io.Writer) (string, *Halt, error) {
	fmt.Fprintf(progress, "It %s; looking for the case ", halt.Fault)
	defer fmt.Fprintln(progress)
	good, bad, goodOutput := -1, len(cases), ""
	for good+1 < bad {
		n := (good + bad) / 2
		output, h, err := p.run(ctx, Cups.input(cases[:n]))
		switch {
		case err != nil:
			return "", nil, err
		case h != nil:
			bad, halt = n, h
		default:
			good, goodOutput = n, output
		}
		fmt.Fprint(progress, ".")
	}
	if bad == 0 {
		halt.Input = "0 0 0"
		return "", halt, nil
	}
	halt.Input = cases[good].input()
	_, alone, err := p.run(ctx, Cups.input(cases[good:bad]))
	if alone == nil {
		halt.After = good
	}
	return goodOutput, halt, err
}
