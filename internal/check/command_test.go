package check

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/abbot/abbot/internal/judge"
)

func run(t *testing.T, puzzle Puzzle, limit string, command []string) (bool, string) {
	t.Helper()
	var report strings.Builder
	passed, err := Run(t.Context(), append([]string{string(puzzle), "--time", limit, "--"}, command...), &report, io.Discard, named)
	if err != nil {
		t.Fatal(err)
	}
	return passed, report.String()
}

func TestNamesTheMistakeOfARealProgram(t *testing.T) {
	for _, c := range []struct {
		puzzle   Puzzle
		bugs     string
		mistakes []Mistake
		says     string
	}{
		{Cups, "odd", []Mistake{OddBottle}, "input:    3 1 2\n  expected: \"NO\""},
		{Cups, "one half", []Mistake{OneHalf}, "input:    4 1 3\n  expected: \"3\"\n  got:      \"2\""},
		{Cups, "cup half", []Mistake{OneHalf}, ""},
		{Cups, "one half,odd", []Mistake{OneHalf, OddBottle}, ""},
		{Cups, "stale", []Mistake{StaleTable}, "Run alone, this case passes"},
		{Cups, "stale,flat", []Mistake{StaleTable}, "Run alone"},
		{Cups, "stale,eager", []Mistake{StaleTable}, "Run alone"},
		{Cups, "stale,flat,eager", []Mistake{StaleTable}, "Run alone"},
		{Cups, "big cup first", nil, "4 1 3"},
		{Cups, "answers zero", nil, "none for 0 0 0"},
		{Monks, "all", []Mistake{EveryMove}, `got:      "2 3\n4 5"`},
		{Monks, "shrink only", []Mistake{MissedWidening}, "input:    1 2 4 6"},
		{Monks, "stairs end", []Mistake{MovedHighest}, ""},
		{Monks, "all,highest", []Mistake{EveryMove, MovedHighest}, ""},
		{Monks, "from top", []Mistake{PairedFromTop}, "input:    1 2 4\n"},
		{Monks, "last", []Mistake{LaterMove}, ""},
		{Monks, "silent", nil, "input:    1 2\n  expected: \"-1\"\n  got:      \"\""},
	} {
		t.Run(c.bugs, func(t *testing.T) {
			t.Parallel()
			passed, report := run(t, c.puzzle, "1m", student(c.puzzle, strings.Split(c.bugs, ",")...))
			if passed || !strings.Contains(report, c.says) {
				t.Errorf("want %q in:\n%s", c.says, report)
			}
			for _, mistake := range []Mistake{OddBottle, OneHalf, StaleTable, EveryMove, MissedWidening, MovedHighest, PairedFromTop, LaterMove} {
				if strings.Contains(report, named(mistake)) != slices.Contains(c.mistakes, mistake) {
					t.Errorf("want just %v in:\n%s", c.mistakes, report)
				}
			}
		})
	}
}

func TestBadEndingsAreReportedWithTheirInput(t *testing.T) {
	const there = ", and the check stopped there.\n  input: "
	for _, c := range []struct {
		puzzle            Puzzle
		bugs, limit, says string
	}{
		{Cups, "crash", "1m", "crashed" + there + "8 5 3\n  exit status 3\n  index out of range"},
		{Cups, "crash,at end", "1m", "crashed" + there + "0 0 0\n"},
		{Cups, "crash,tired", "1m", "only after the 40 cases"},
		{Cups, "flood", "1m", "1 MiB" + there + "8 5 3\n"},
		{Cups, "hang", "1s", "time" + there + "8 5 3\n"},
		{Monks, "crash", "1m", "crashed" + there + "1 5 9\n"},
		{Monks, "flood", "1m", "1 MiB" + there + "1 5 9\n"},
		{Monks, "hang", "1s", "time" + there + "1 5 9\n"},
	} {
		t.Run(string(c.puzzle)+" "+c.bugs, func(t *testing.T) {
			t.Parallel()
			passed, report := run(t, c.puzzle, c.limit, student(c.puzzle, strings.Split(c.bugs, ",")...))
			if passed || !strings.Contains(report, c.says) || strings.Contains(report, "Smallest") {
				t.Errorf("want %q in:\n%s", c.says, report)
			}
		})
	}
}

func TestSolutionsFitAPhoneAndPass(t *testing.T) {
	for puzzle, source := range map[Puzzle]string{Cups: CupsSolution, Monks: MonksSolution} {
		t.Run(string(puzzle), func(t *testing.T) {
			t.Parallel()
			if len(source) >= 1500 || slices.ContainsFunc(strings.Split(source, "\n"), func(line string) bool { return len(line) > 44 }) {
				t.Error("over 1,500 characters or 44 columns")
			}
			if _, err := exec.LookPath("g++"); err != nil {
				t.Skip("needs g++")
			}
			binary := filepath.Join(t.TempDir(), "solution.exe")
			compile := exec.Command("g++", "-std=c++11", "-Wall", "-Werror", "-o", binary, "-x", "c++", "-")
			compile.Stdin = strings.NewReader(source)
			if output, err := compile.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			if passed, report := run(t, puzzle, "1m", []string{binary}); !passed {
				t.Error(report)
			}
		})
	}
}

func TestMisuse(t *testing.T) {
	for args, mend := range map[string]string{
		"":                       "cups or monks",
		"-- ./a.out":             "cups or monks",
		"cups --":                "-- ./a.out",
		"monks --time 3 -- ./a":  "unit",
		"--time 0s cups -- ./a":  "unit",
		"cups --fast -- ./a.out": "-fast",
	} {
		_, err := Run(t.Context(), strings.Fields(args), io.Discard, io.Discard, named)
		if _, ok := errors.AsType[*judge.UsageError](err); !ok || !strings.Contains(err.Error(), mend) {
			t.Errorf("%q: got %v", args, err)
		}
	}
	var help strings.Builder
	if ok, err := Run(t.Context(), []string{"--help"}, &help, io.Discard, named); !ok || err != nil || help.String() != usage {
		t.Errorf("--help: got %q, %v", help.String(), err)
	}
	_, err := Run(t.Context(), []string{"cups", "--", filepath.Join(t.TempDir(), "a.cpp")}, io.Discard, io.Discard, named)
	if err == nil || !strings.Contains(err.Error(), "compile it first") {
		t.Errorf("no such program: got %v", err)
	}
}

func TestCancellingIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, append([]string{"cups"}, student(Cups)...), io.Discard, io.Discard, named); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// named stands in for a mistake's wording.
func named(m Mistake) string { return "<" + string(m) + ">" }

func TestCrashReportKeepsTheEndOfStandardError(t *testing.T) {
	var stderr tail
	_, _ = io.WriteString(&stderr, strings.Repeat("debugging\n", 1000))
	_, _ = io.WriteString(&stderr, "IndexError\n")
	if got, want := stderr.lastLines(), strings.Repeat("debugging\n", 19)+"IndexError"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestLeftOverStateIsNoticedBesideAnotherFault(t *testing.T) {
	cases := Cups.cases()
	answers := make([]string, len(cases))
	for i, c := range cases {
		if answers[i] = c.want; c.cups().S%2 == 1 || i > 0 && c.input() == cases[i-1].input() {
			answers[i] = "0"
		}
	}
	if r := judgeAnswers(Cups, cases, answers); !r.LeftOver || len(r.Mistakes) > 0 {
		t.Errorf("got %s", describe(r, named))
	}
}
