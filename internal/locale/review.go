package locale

import (
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

func (l Lang) Review() string       { return l.say("Review", "复盘") }
func (l Lang) TryAgain() string     { return l.say("Try again", "再试一次") }
func (l Lang) ShowWin() string      { return l.say("Show the win", "查看必胜走法") }
func (l Lang) NextMistake() string  { return l.say("Next mistake", "下一个失误") }
func (l Lang) BackToReview() string { return l.say("Back to the review", "返回复盘") }
func (l Lang) OtherPlayer() string  { return l.say("Other player", "看另一位") }

func (l Lang) ReviewTitle(move, moves int) string {
	return l.say("Review: move %d of %d", "复盘：第 %d 步，共 %d 步", move, moves)
}

func (l Lang) NothingToReview() string {
	return l.say("There is no finished match to review here. Play one with `/match start`.", "这里还没有下完的对局。先用 `/match start` 下一局吧。")
}

func (l Lang) NoMovesToReview() string {
	return l.say("That game ended before anyone moved, so there is nothing to review.", "这一局还没走就结束了，没有可复盘的内容。")
}

// Mark says what a move did.
func (l Lang) Mark(mark match.Mark) string {
	switch mark {
	case match.KeptWin:
		return l.say("✅ It **kept the win**: the XOR is 0 after it.", "✅ **保住了胜局**：走完后异或值为 0。")
	case match.LostWin:
		return l.say("❌ It **lost the win**: the XOR is not 0 after it.", "❌ **错失了胜局**：走完后异或值不为 0。")
	default:
		return l.say("➖ It was made **from a lost board**: no move could win.", "➖ **当时已是必败局面**：怎么走都赢不了。")
	}
}

func (l Lang) Wins(moves []string) string {
	return l.say("Winning here: %s", "此时的必胜走法：%s", l.List(moves))
}

func (l Lang) FindTheWin() string {
	return l.say("Find a winning move.", "找出一步必胜走法。")
}

func (l Lang) RetryRight(m monks.Move) string {
	return l.say("✅ **%s wins.** It leaves an XOR of 0.", "✅ **%s 必胜。** 走完后异或值为 0。", Move(m))
}

func (l Lang) RetryWrong(m monks.Move, xor int64) string {
	return l.say("❌ **%s** leaves an XOR of %d, not 0. Try another.", "❌ 走 **%s** 后异或值是 %d，不是 0。换一步试试。", Move(m), xor)
}

func (l Lang) PouredBy(who string, s cups.Step) string {
	return l.say("%s poured **%s**, leaving %s.", "%s 倒了 **%s**，得到 %s。", who, Pour(s.Pour), State(s.After))
}

func (l Lang) PourShortest(left int64) string {
	return l.say("✅ It is on a shortest way: %s to go.", "✅ 这一步在最短路径上：还需 %s。", l.Pours(left))
}

func (l Lang) PourWasted(cost int64, better cups.Pour) string {
	return l.say("❌ It cost %s more than **%s** would have.", "❌ 比倒 **%[2]s** 多花了 %[1]s。", l.Pours(cost), Pour(better))
}
