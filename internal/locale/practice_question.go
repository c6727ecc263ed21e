package locale

import (
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// Idea names what a question tests.
func (l Lang) Idea(idea practice.Idea) string {
	switch idea {
	case practice.OnePour:
		return l.say("One pour away", "倒一次后的状态")
	case practice.Halvable:
		return l.say("Can it be halved", "能否平分")
	case practice.FewestPours:
		return l.say("Fewest pours", "最少次数")
	case practice.NextPour:
		return l.say("The next pour", "下一步怎么倒")
	case practice.GapXOR:
		return l.say("XOR of the gaps", "间隔的异或值")
	case practice.WhoWins:
		return l.say("Who wins", "判断胜负")
	case practice.WinningMove:
		return l.say("A winning move", "找必胜走法")
	default:
		return l.say("Widening a gap", "扩大间隔取胜")
	}
}

// Ask puts the question on an idea.
func (l Lang) Ask(idea practice.Idea) string {
	switch idea {
	case practice.OnePour:
		return l.say("**Which state is exactly one pour away?**", "**只倒一次，能得到哪个状态？**")
	case practice.Halvable:
		return l.say("**Can you leave half in each of two vessels?**", "**能让两个容器里各有一半吗？**")
	case practice.FewestPours:
		return l.say("**What is the fewest number of pours that leaves half in each of two vessels?** NO means that it can't be done.", "**最少倒几次，能让两个容器里各有一半？** 做不到就选 NO。")
	case practice.NextPour:
		return l.say("**Which pour comes next, to leave half in each of two vessels soonest?**", "**要尽快让两个容器里各有一半，下一步该怎么倒？**")
	case practice.GapXOR:
		return l.say("**What is the XOR of the pairs' gaps?**", "**两两配对后，各对间隔的异或值是多少？**")
	case practice.WhoWins:
		return l.say("**With best play, does the player to move win?**", "**双方都不失误，先手能赢吗？**")
	case practice.WinningMove:
		return l.say("**It is your move. Which one wins?**", "**轮到你走，哪一步能赢？**")
	default:
		return l.say("**It is your move. Which one wins by widening a pair's gap?**", "**轮到你走，哪一步能靠扩大间隔取胜？**")
	}
}

// RulesInBrief is for someone who joins late. It has no Markdown.
func (l Lang) RulesInBrief(idea practice.Idea) string {
	if idea.Cups() {
		return l.say("A pour goes on until one vessel is empty or the other is full.", "每次都要倒到一边空了或另一边满了为止。")
	}
	return l.say("Move one monk up, short of the next. The highest stays. Whoever can't move loses.", "每次让一个和尚往上走，不能追上或越过别人，最高的不动。无法走的一方输。")
}

func (l Lang) Capacities(p cups.Puzzle) string {
	return l.say("Capacities: bottle S = %d, cups N = %d and M = %d.", "容量：瓶子 S = %d，杯子 N = %d、M = %d。", p.S, p.N, p.M)
}

// These go before a position's numbers.

func (l Lang) CapacitiesAre() string { return l.say("Capacities", "容量") }
func (l Lang) AmountsAre() string    { return l.say("Amounts", "现有的量") }
func (l Lang) MonksAreOn() string    { return l.say("Monks on steps", "和尚在台阶") }

func (l Lang) ChoiceYes() string    { return l.say("Yes", "能") }
func (l Lang) ChoiceNo() string     { return l.say("No", "不能") }
func (l Lang) ChoiceNoMove() string { return l.say("No winning move", "没有必胜走法") }

// Working out cups

func (l Lang) WorkedPour(s cups.Step, held, room int64) string {
	return l.say(
		"Pour **%[1]s**. %[2]s holds %[3]d and %[4]s has room for %[5]d, so the smaller amount, %[6]d, moves: **%[7]s**.",
		"倒 **%[1]s**：%[2]s 里有 %[3]d，%[4]s 还能装 %[5]d，取较小的，倒过去 %[6]d，得到 **%[7]s**。",
		Pour(s.Pour), Vessel(s.Pour.From), held, Vessel(s.Pour.To), room, s.Amount, State(s.After))
}

// Shortcut is for a puzzle with S = N + M, and ends with what WhichIs says of k.
func (l Lang) Shortcut(p cups.Puzzle, k int64, which string) string {
	return l.say("S = N + M: %d ÷ gcd(%d, %d) = %d, %s.", "因为 S = N + M，先算 %d ÷ gcd(%d, %d) = %d，%s。", p.S, p.N, p.M, k, which)
}

func (l Lang) WhichIs(even bool) string {
	if even {
		return l.say("which is even", "是偶数")
	}
	return l.say("which is odd", "是奇数")
}

func (l Lang) WorkedShortcut(pours int64) string {
	return l.say("So it can be halved, in %d − 1 = **%s**:", "因此能平分，最少倒 %d − 1 = **%s**：", pours+1, l.Pours(pours))
}

func (l Lang) WorkedSearch(pours int64) string {
	return l.say(
		"S ≠ N + M, so the gcd shortcut is not safe. Breadth-first search first finds two halves after **%s**:",
		"S ≠ N + M，不能套用 gcd 公式。用广度优先搜索，最少倒 **%s**就能平分：", l.Pours(pours))
}

func (l Lang) WorkedNextPour(p cups.Pour, left int64) string {
	return l.say("After **%s** it takes only %s to finish, and no other pour does better:", "倒 **%s** 之后只需再倒 %s，没有更快的倒法：", Pour(p), l.Pours(left))
}

// Mistakes with cups

func (l Lang) Overfilled(v cups.Vessel, amount, capacity int64) string {
	return l.say("%s can hold only %d, not %d. A pour stops when the vessel is full.", "%s 最多装 %d，装不下 %d。倒满就要停。", Vessel(v), capacity, amount)
}

func (l Lang) Spilt(total, bottle int64) string {
	return l.say("These add up to %d, not %d. What does not fit stays behind: nothing is spilt.", "加起来是 %d，不是 %d。装不下的会留在原来的容器里，不会洒掉。", total, bottle)
}

func (l Lang) StoppedEarly(p cups.Pour, amount int64) string {
	return l.say(
		"This stops after %d. A pour must go on until %s is empty or %s is full.",
		"只倒了 %d 就停了。每次都必须倒到 %s 空了或 %s 满了为止。", amount, Vessel(p.From), Vessel(p.To))
}

func (l Lang) TwoPours(first, second cups.Pour) string {
	return l.say("This takes two pours: %s, then %s.", "这要倒两次：先 %s，再 %s。", Pour(first), Pour(second))
}

func (l Lang) OneHalf(pours int64, s cups.State, half int64) string {
	return l.say("After %s, %s has %d in just one vessel. Two must hold half.", "倒 %s后得到 %s，只有一个容器里是 %d。要两个容器各有一半才算平分。", l.Pours(pours), State(s), half)
}

func (l Lang) RoundedHalf(bottle int64) string {
	return l.say("Half of %[1]d is %[2]d.5. Whole-number division rounds it down to %[2]d.", "%[1]d 的一半是 %[2]d.5，整数除法把它算成了 %[2]d。", bottle, bottle/2)
}

func (l Lang) PoursPlusOne(k int64) string {
	return l.say("This forgets the − 1: %d is S ÷ gcd(N, M) itself.", "忘了减 1：%d 只是 S ÷ gcd(N, M)。", k)
}

func (l Lang) ForgotGCD(gcd int64) string {
	return l.say("This forgets the gcd: S − 1 is right only when gcd(N, M) is 1, and here it is %d.", "忘了除以 gcd：只有 gcd(N, M) 是 1 时答案才是 S − 1，而这里是 %d。", gcd)
}

func (l Lang) TooFewPours(n int64) string {
	return l.say("No state within %s has two halves.", "只倒 %s的话，怎么倒都无法平分。", l.Pours(n))
}

func (l Lang) TooManyPours(extra int64) string {
	return l.say("That is %s more than the shortest plan.", "比最短的方案多了 %s。", l.Pours(extra))
}

func (l Lang) NeverHalved() string {
	return l.say("No number of pours will do. Check first that half can be measured.", "倒多少次都不行。要先判断能不能量出一半。")
}

func (l Lang) GaveUp(pours int64) string {
	return l.say("This gives up too soon: it can be done in %s.", "放弃得太早了：倒 %s就能平分。", l.Pours(pours))
}

func (l Lang) Detour(after cups.State, left, best int64) string {
	return l.say("This leaves %s, which takes %s to finish, not %d.", "倒完是 %s，还要再倒 %s，而不是 %d 次。", State(after), l.Pours(left), best)
}

// Working out monks

func (l Lang) WorkedPairs() string {
	return l.say("Pair the monks from the bottom, and count the free steps inside each pair:", "从下往上两两配对，数出每对之间的空台阶：")
}

func (l Lang) Unpaired(step int64) string {
	return l.say("The monk on %d has no partner.", "台阶 %d 上的和尚落单，不用算。", step)
}

func (l Lang) InBinary() string    { return l.say("in binary", "二进制") }
func (l Lang) AlsoWinning() string { return l.say("Also winning", "其他必胜走法") }

func (l Lang) WorkedLoss() string {
	return l.say("The XOR is 0, and any move makes it something else, so no move wins: the player to move loses.", "异或值是 0，怎么走都会让它不再是 0，所以没有必胜走法，先手必败。")
}

// WorkedWin shows how a move turns a pair's gap into one that leaves a XOR of 0.
func (l Lang) WorkedWin(m monks.Move, p monks.Pair, xor int64, only bool) string {
	way, how := l.say("One way", "一种走法"), l.say("the lower monk narrows it", "让下面的和尚往上走，缩小间隔")
	if only {
		way = l.say("The only way", "唯一的走法")
	}
	if p.Gap^xor > p.Gap {
		how = l.say("the upper monk widens it", "让上面的和尚往上走，扩大间隔")
	}
	return l.say(
		"The XOR is not 0, so the player to move wins by making it 0. %s: turn the gap of the pair (%d, %d) into %d XOR %d = %d, so %s: **%s**.",
		"异或值不是 0，先手把它变成 0 就能赢。%s：把 (%d, %d) 这一对的间隔变成 %d XOR %d = %d，所以%s：**%s**。",
		way, p.Lower, p.Upper, p.Gap, xor, p.Gap^xor, how, Move(m))
}

// Mistakes with monks

// Misread names a wrong way to read a board, and the sum that it leads to.
func (l Lang) Misread(m practice.Mistake, sum string) string {
	switch m {
	case practice.AllGaps:
		return l.say("Counting the gaps between pairs too gives %s. Only those inside a pair count.", "把两对之间的间隔也算上，才会得到 %s。只有每对内部的间隔才算。", sum)
	case practice.GapsPlusOne:
		return l.say("Forgetting the − 1 gives %s. A gap is upper − lower − 1.", "忘了减 1，才会得到 %s。间隔 = 上 − 下 − 1。", sum)
	case practice.FromTop:
		return l.say("Pairing from the top gives %s. Start from the lowest monk.", "从上往下配对，才会得到 %s。要从最低的和尚开始配对。", sum)
	default:
		return l.say("Adding the gaps gives %s. XOR never carries.", "把间隔相加，才会得到 %s。异或是不进位的。", sum)
	}
}

func (l Lang) MovedHighest(step int64) string {
	return l.say("The XOR would be 0, but the monk on %d is the highest, and never moves.", "异或值虽然会变成 0，但台阶 %d 上的和尚是最高的，不能移动。", step)
}

func (l Lang) LeavesXOR(sum string) string {
	return l.say("This leaves %s, not 0, so the opponent wins. ", "走完后异或值是 %s，不是 0，对手就能赢。", sum)
}

func (l Lang) WrongBit(place int64) string {
	return l.say("The binary column worth %d is wrong. It is 1 only if an odd number of gaps have a 1 there.", "二进制中代表 %d 的那一位算错了：这一位上有奇数个 1，结果才是 1。", place)
}

func (l Lang) WrongVerdict(xor int64) string {
	return l.say("The player to move loses exactly when the XOR is 0, and here it is %d.", "当且仅当异或值为 0 时先手必败，而这里是 %d。", xor)
}
