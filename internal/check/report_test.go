package check

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func output(p Puzzle, answer func(testCase) string) (text string) {
	for _, c := range p.cases() {
		text += answer(c) + "\n"
		if p == Monks {
			text += "\n" + separator + "\n"
		}
	}
	return text
}

func rightOutput(p Puzzle) string { return output(p, func(c testCase) string { return c.want }) }

func TestCasesKeepToTheContestsLimitsSmallestFirst(t *testing.T) {
	for _, c := range Cups.cases() {
		if p := c.cups(); p.S != p.N+p.M || p.S > 100 || min(p.N, p.M) < 1 {
			t.Errorf("cups %v", p)
		}
	}
	for _, c := range Monks.cases() {
		if n := len(c.numbers); n < 2 || n >= 100 || !slices.IsSorted(c.numbers) || c.numbers[0] < 1 || c.numbers[n-1] >= 1000 {
			t.Errorf("monks %v", c.numbers)
		}
	}
	for _, p := range []Puzzle{Cups, Monks} {
		if !slices.IsSortedFunc(p.cases(), func(a, b testCase) int {
			return cmp.Or(cmp.Compare(len(a.numbers), len(b.numbers)), cmp.Compare(slices.Max(a.numbers), slices.Max(b.numbers)))
		}) {
			t.Errorf("%s are out of order", p)
		}
	}
}

// Students hold input files from earlier versions, and paste their output later.
func TestInputsStayTheSame(t *testing.T) {
	if sum := crc32.ChecksumIEEE([]byte(Cups.Input() + Monks.Input())); sum != 0xb4fa083f {
		t.Errorf("the inputs have changed: checksum %#x", sum)
	}
}

func TestMistakenOutputFitsAForm(t *testing.T) {
	outputs := []string{output(Cups, func(testCase) string { return "2147483647" })}
	for _, program := range monksPrograms() {
		outputs = append(outputs, output(Monks, program.answer))
	}
	for i, text := range outputs {
		if size := len(text) + strings.Count(text, "\n"); size > 4000 {
			t.Errorf("output %d takes %d characters with CRLF", i, size)
		}
	}
}

func TestPastedOutputIsReadAsAJudgeWould(t *testing.T) {
	for _, p := range []Puzzle{Cups, Monks} {
		right := rightOutput(p)
		for i, text := range []string{
			right, strings.TrimSpace(right), "\ufeff" + strings.ReplaceAll(right, "\n", " \t\r\n\r\n"),
			"```\n" + right + "```", " ```text\r\n" + right + "```\n", "```" + strings.TrimSpace(right) + "```",
			strings.ReplaceAll(right, " ", "\u00a0"), strings.TrimSuffix(right, separator+"\n"),
		} {
			if r := p.Judge(text); !r.OK() {
				t.Errorf("%s, form %d: %s", p, i, describe(r, named))
			}
		}
	}
}

func TestWrongCountsAreReportedAndNotDiagnosed(t *testing.T) {
	total := len(Cups.cases())
	for text, answers := range map[string]int{"": 0, "1\n1\n7": 3, rightOutput(Cups) + "NO": total + 1} {
		if r := Cups.Judge(text); r.OK() || r.Answers != answers || r.Total != total || r.Mistakes != nil {
			t.Errorf("%d answers: got %+v", answers, r)
		}
	}
	if r := Monks.Judge(strings.ReplaceAll(rightOutput(Monks), separator, "")); r.OK() || r.Answers != 1 {
		t.Errorf("no separators: got %+v", r)
	}
}

func TestAMistakeMustExplainEveryFailure(t *testing.T) {
	oddCounted := func(c testCase) string { return [2]string{c.want, "2"}[c.cups().S%2] }
	if r := Cups.Judge(output(Cups, oddCounted)); !slices.Equal(r.Mistakes, []Mistake{OddBottle}) {
		t.Errorf("got %+v", r)
	}
	r := Cups.Judge(strings.Replace(output(Cups, oddCounted), "99", "98", 1))
	if want := (Failure{Case: 3, Input: "3 1 2", Want: "NO", Got: "2"}); r.Mistakes != nil || *r.Smallest != want {
		t.Errorf("got %s", describe(r, named))
	}
	if r := Cups.Judge(output(Cups, func(testCase) string { return "NO" })); r.Mistakes != nil {
		t.Errorf("always NO: got %v", r.Mistakes)
	}
}

func FuzzOutput(f *testing.F) {
	f.Add("```cpp\n1\r\nNO \n\n```")
	f.Add("\ufeff-1\n===\n1 2\n3 4\n===\n===\n\xff")
	cases := map[Puzzle][]testCase{Cups: Cups.cases()[:4], Monks: Monks.cases()[:4]}
	f.Fuzz(func(t *testing.T, text string) {
		for p, cases := range cases {
			answers := p.split(text)
			for _, answer := range answers {
				if answer != strings.TrimSpace(answer) || strings.Contains(answer, "\r") || strings.Contains(answer, "\n\n") {
					t.Errorf("%q is not tidy", answer)
				}
			}
			r := judgeAnswers(p, cases, answers)
			if f := r.Smallest; (f == nil) != (r.Passed == min(r.Answers, r.Total)) ||
				f != nil && (f.Got == f.Want || !utf8.ValidString(f.Got) || utf8.RuneCountInString(f.Got) > 200) {
				t.Errorf("got %s", describe(r, named))
			}
		}
	})
}
