package locale

import "github.com/abbot/abbot/solver/cups"

func (l Lang) CupsCommand() string {
	return l.say("The fewest pours that halve a bottle", "平分一瓶可乐最少要倒几次")
}

func (l Lang) BottleOption() string {
	return l.say("The bottle's capacity, or all three numbers: 8 5 3", "瓶子的容量，也可以一次填三个数：8 5 3")
}

func (l Lang) CupNOption() string {
	return l.say("The first cup's capacity", "第一个杯子的容量")
}
func (l Lang) CupMOption() string {
	return l.say("The second cup's capacity", "第二个杯子的容量")
}

func (l Lang) TryOption() string {
	return l.say("Post it unsolved, for people to try", "先不给答案，让大家动手试试")
}

func (l Lang) CupsHelp() string {
	return l.say(
		"`/cups 8 5 3` gives the fewest pours, step by step.\n`/cups 8 5 3 try:true` lets you pour it yourself.",
		"`/cups 8 5 3` 给出最少次数和每一步。\n`/cups 8 5 3 try:true` 让你自己动手倒。")
}

func (l Lang) CupsTitle(p cups.Puzzle) string { return l.say("Cups %s", "倒水 %s", Puzzle(p)) }

// Pours writes a number of pours.
func (l Lang) Pours(n int64) string { return l.count(n, "pour", "次") }

func (l Lang) FewestPours(n int64) string {
	return l.say("Fewest pours: **%d**", "最少次数：**%d**", n)
}

func (l Lang) NotInContest() string {
	return l.say("Here S ≠ N + M. The contest never asks this.", "这里 S ≠ N + M，比赛中不会出现这种数据。")
}

// Amounts says what the vessels hold.
func (l Lang) Amounts(s cups.State) string {
	return l.say("Now (S,N,M) = **%s**.", "(S,N,M) 中的量：**%s**。", State(s))
}

// Step writes pour number n.
func (l Lang) Step(n int64, s cups.Step) string {
	return l.say("**%d.** %s pours %d: %s", "**%d.** %s 倒 %d：%s", n, Pour(s.Pour), s.Amount, State(s.After))
}

// NoPlan says NO, and why.
func (l Lang) NoPlan(p cups.Puzzle, plan cups.Plan) string {
	switch half := p.S / 2; plan.Reason {
	case cups.OddBottle:
		return l.say("**NO**: %d is odd, and every pour moves a whole amount.", "**NO**：%d 是奇数，而每次倒的量都是整数。", p.S)
	case cups.CupsTooSmall:
		return l.say("**NO**: two vessels must each hold %d, and neither cup is that large.", "**NO**：要有两个容器各装 %d，但两个杯子都装不下。", half)
	case cups.CupsTooLarge:
		return l.say("**NO**: both cups can hold more than half, %d. After any pour, one vessel has more than half.", "**NO**：两个杯子的容量都大于一半（%d）。无论怎么倒，总有一个容器里超过一半。", half)
	case cups.NotMultiple:
		return l.say("**NO**: half, %[2]d, is not a multiple of %[1]d. Every amount that can be poured is a multiple of %[1]d, or S less such a multiple.", "**NO**：一半（%[2]d）不是 %[1]d 的倍数。能倒出的量要么是 %[1]d 的倍数，要么是 S 减去 %[1]d 的倍数。", plan.Unit, half)
	default:
		return l.say("**NO**: whichever cup is filled, the bottle runs dry before half, %d, is measured.", "**NO**：无论先装哪个杯子，还没量出一半（%d），瓶子就倒空了。", half)
	}
}

func (l Lang) PoursAlt(first, last int64, after cups.State) string {
	return l.say("The bottle and cups through pours %d to %d, ending at %s.", "第 %d 到 %d 次倒水时的瓶子和杯子，最后是 %s。", first, last, State(after))
}

func (l Lang) VesselsAlt(p cups.Puzzle, s cups.State) string {
	return l.say("A bottle and two cups, of capacities %s, holding %s.", "一个瓶子和两个杯子，容量为 %s，装有 %s。", Puzzle(p), State(s))
}

// Why?

func (l Lang) LayersIntro() string {
	return l.say(
		"Breadth-first search. Layer k holds the states (S,N,M) that take k pours to reach, and no fewer.",
		"广度优先搜索。第 k 层是最少要倒 k 次才能到达的状态 (S,N,M)。")
}

func (l Lang) Layer(k int, states string) string {
	return l.say("Layer %d: %s", "第 %d 层：%s", k, states)
}

func (l Lang) LayersFound(pours int64) string {
	return l.say("★ marks a shortest path. Layer %d is the first with two halves, so that is the answer.", "★ 标出一条最短路径。第 %d 层第一次出现两个一半，所以它就是答案。", pours)
}

func (l Lang) LayersExhausted() string {
	return l.say("No pour leads to a new state, and none of these has two halves.", "再倒也不会出现新状态，而以上状态都没有平分。")
}

// Arithmetic works out a plan's number of pours.
func (l Lang) Arithmetic(p cups.Puzzle, plan cups.Plan) string {
	if plan.Method == cups.Impossible {
		return l.noPlanArithmetic(p, plan)
	}
	half, otherCup := p.S/2, cups.CupN+cups.CupM-plan.Filled
	filled, other, a, b := Vessel(plan.Filled), Vessel(otherCup), p.Capacity(plan.Filled), p.Capacity(otherCup)
	switch plan.Method {
	case cups.OnePour:
		return l.say("Cup %s holds exactly half, %d. Filling it is enough.", "杯子 %s 的容量正好是一半（%d），把它倒满即可。", filled, half)
	case cups.Ladle:
		return l.say(
			"Cup %[1]s could take the whole bottle, so only cup %[2]s can measure.\nHalf is %[3]d = %[4]d × %[5]d.\nEach cupful takes two pours: 2 × %[4]d = **%[6]d**.",
			"杯子 %[1]s 能装下整瓶，所以只能靠杯子 %[2]s 来量。\n一半是 %[3]d = %[4]d × %[5]d。\n每量一杯要倒两次：2 × %[4]d = **%[6]d**。",
			other, filled, half, plan.Fills, a, plan.Pours)
	default:
		saved := ""
		if plan.Pours%2 == 1 {
			saved = " − 1"
		}
		return l.say(
			"Fill %[1]s whenever it is empty, pour it into %[2]s, and empty %[2]s back whenever it is full.\n\n"+
				"What has left the bottle must come to half. The least solution is\n%[3]d × %[4]d − %[5]d × %[6]d = %[7]d.\n\n"+
				"A pour from cup to cup follows each fill and each return, but is not needed at the end if the larger cup is the one filled:\n"+
				"2 × (%[3]d + %[5]d)%[8]s = **%[9]d**.\n\nFilling %[2]s instead is no shorter, or runs the bottle dry.",
			"%[1]s 空了就装满，再倒入 %[2]s；%[2]s 满了就倒回瓶子。\n\n"+
				"瓶子净倒出的量必须是一半。最小的解是\n%[3]d × %[4]d − %[5]d × %[6]d = %[7]d。\n\n"+
				"每次装满或倒回之后，都要在两个杯子之间倒一次；如果装的是大杯，最后一次可以省去：\n"+
				"2 × (%[3]d + %[5]d)%[8]s = **%[9]d**。\n\n改成装 %[2]s 不会更快，或者瓶子会先倒空。",
			filled, other, plan.Fills, a, plan.Returns, b, half, saved, plan.Pours)
	}
}

func (l Lang) noPlanArithmetic(p cups.Puzzle, plan cups.Plan) string {
	half := p.S / 2
	if plan.Reason != cups.NotMultiple {
		return l.NoPlan(p, plan)
	}
	return l.NoPlan(p, plan) + l.say(
		"\n\nOnly a cup smaller than the bottle measures anything, and %[1]d divides each such cup. S less half is half again, so either way %[1]d would have to divide half.\n%[2]d = %[3]d × %[1]d + **%[4]d**",
		"\n\n只有比瓶子小的杯子才能用来量，而它们的容量都是 %[1]d 的倍数。S 减去一半还是一半，所以无论哪种情况，一半都必须是 %[1]d 的倍数。\n%[2]d = %[3]d × %[1]d + **%[4]d**",
		plan.Unit, half, half/plan.Unit, half%plan.Unit)
}

// Try it

func (l Lang) TryIt() string      { return l.say("Try it", "试一试") }
func (l Lang) ShowAnswer() string { return l.say("Show answer", "查看答案") }
func (l Lang) Undo() string       { return l.say("Undo", "撤销") }
func (l Lang) StartOver() string  { return l.say("Start over", "重新开始") }

func (l Lang) CupsTask(p cups.Puzzle) string {
	return l.say(
		"The bottle S holds %d; the cups N and M can hold %d and %d. Leave half in each of two vessels, in as few pours as you can.",
		"瓶子 S 装有 %d，杯子 N、M 的容量是 %d 和 %d。用尽量少的次数，让两个容器里各有一半。", p.S, p.N, p.M)
}

func (l Lang) TooLargeToTry(bottle, cup, pours int) string {
	return l.say(
		"That puzzle is too large to pour by hand. Choose a bottle up to %d and cups up to %d that need at most %d pours, or leave out `try`.",
		"这道题太大，不适合手动倒。请让瓶子不超过 %d、杯子不超过 %d、答案不超过 %d 次，或者去掉 `try`。", bottle, cup, pours)
}

func (l Lang) PouredBest(used int64) string {
	return l.say("**Halved!** You used %s, and that is the fewest.", "**平分成功！** 你倒了 %s，正是最少次数。", l.Pours(used))
}

func (l Lang) Poured(used, fewest int64) string {
	return l.say("**Halved!** You used %s; the fewest is %d.", "**平分成功！** 你倒了 %s，最少只需 %d 次。", l.Pours(used), fewest)
}

func (l Lang) PourHint(next cups.Pour, left int64) string {
	return l.say("Hint: pour **%s**. From here it takes %s.", "提示：倒 **%s**。从现在起还需 %s。", Pour(next), l.Pours(left))
}

func (l Lang) OutOfPours() string {
	return l.say("That is as many pours as I can remember. Undo, or start over.", "倒的次数太多，我记不下了。请撤销或重新开始。")
}
