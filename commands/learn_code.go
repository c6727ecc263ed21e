package commands

import (
	"slices"
	"strings"

	"github.com/abbot/abbot/internal/check"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

const bruteForce = `#include <iostream>
#include <vector>
using namespace std;
vector<int> a;
int from, to;

// Can the player to move win?
bool wins() {
  int n = a.size();
  for (int i = 0; i + 1 < n; i++) {
    int old = a[i], end = a[i + 1];
    for (int s = old+1; s < end; s++) {
      a[i] = s;
      bool lost = !wins();
      a[i] = old;
      if (!lost) continue;
      from = old, to = s;
      return true;
    }
  }
  return false;
}

int main() {
  for (int s; cin >> s;) a.push_back(s);
  if (!wins()) cout << -1;
  else cout << from << " " << to;
}`

const compareLoop = `g++ -o fast monks.cpp
g++ -o slow slow.cpp
for b in {1..3}" "{4..6}" "\
{7..9}" "{10..12}; do
  x=$(echo "$b" | ./fast)
  y=$(echo "$b" | ./slow)
  [ "$x" = "$y" ] || echo "$b"
done`

func codeBlock(language, code string) string {
	return "```" + language + "\n" + strings.TrimSpace(code) + "\n```"
}

// judgesLine writes a move as the judge wants it.
func judgesLine(m monks.Move) string { return locale.Numbers(m.From, m.To) }

func cupsCodePages(l locale.Lang) []lessonPage {
	p, plan := classicCups, shortestPlan(classicCups)
	s := plan[2].After
	step, _ := p.Pour(s, cups.Pour{From: cups.Bottle, To: cups.CupN})
	return []lessonPage{
		tell(l.TeachCupsFormat(contestBottle, tinyCups, tinyCups.Solve().Pours), poursFigure(tinyCups, shortestPlan(tinyCups))),
		tell(lines(l.TeachCupsCode(), codeBlock("cpp", check.CupsSolution)), nil),
		tell(l.TeachCupsQueue(tinyCups), tableFigure(tinyCups)),
		tell(l.TeachCupsTraps(), nil),
		askNumber(l.AskAmount(p, s, step.Pour), vesselsFigure(p, s, nil), l.WorkedPour(step, s[cups.Bottle], p.N-s[cups.CupN]),
			step.Amount, s[cups.Bottle], s[cups.CupN], p.N),
	}
}

func monksCodePages(l locale.Lang) []lessonPage {
	wins := twoWins.WinningMoves()
	ask := tell(l.AskOutput(twoWins), pairsFigure(twoWins, nil))
	ask.guesses = []guess{{"-1", false, l.WrongVerdict(twoWins.XOR())}}
	for i, win := range wins {
		ask.guesses = append(ask.guesses, guess{judgesLine(win), i == 0, l.WorkedOutput(win, i == 0)})
	}
	return []lessonPage{
		tell(l.TeachMonksFormat(stuckHighest, judgesLine(*firstWin(stuckHighest))), pairsFigure(stuckHighest, firstWin(stuckHighest))),
		tell(lines(l.TeachMonksCode(), codeBlock("cpp", check.MonksSolution)), nil),
		tell(l.TeachMonksLoops(), nil),
		tell(l.TeachMonksTrace(stuckHighest, *firstWin(stuckHighest)), pairsFigure(stuckHighest, firstWin(stuckHighest))),
		ask,
	}
}

func bruteForcePages(l locale.Lang) []lessonPage {
	ask := tell(l.AskTellingBoard(), nil)
	for _, b := range []monks.Board{widenFirst, stuckHighest, twoWins} {
		win := *firstWin(b)
		widens := slices.Index(b.Steps(), win.From)%2 == 1
		ask.guesses = append(ask.guesses, guess{locale.Numbers(b.Steps()...), widens, l.WorkedTellingBoard(b, win, widens)})
	}
	return []lessonPage{
		tell(l.TeachBruteForce(), boardsFigure(wonOrLost)),
		tell(lines(l.TeachBruteCode(), codeBlock("cpp", bruteForce)), nil),
		tell(lines(l.TeachCompare(), codeBlock("bash", compareLoop), l.TeachAfterCompare()), nil),
		ask,
	}
}
