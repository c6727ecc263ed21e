package locale

import "github.com/abbot/abbot/solver/monks"

func (l Lang) MonksCommand() string {
	return l.say("Who wins a staircase of monks, and every winning move", "高僧斗法：谁能赢，以及所有必胜走法")
}

func (l Lang) PositionsOption() string {
	return l.say("The steps that the monks stand on: 1 5 9", "和尚所在的台阶：1 5 9")
}

func (l Lang) TopOption() string {
	return l.say("The last step, if the highest monk may climb too", "最高一级台阶；填写后最高的和尚也能往上走")
}

func (l Lang) MonksHelp() string {
	return l.say("`/monks 1 5 9` says who wins, and gives every winning move.", "`/monks 1 5 9` 判断胜负，并列出所有必胜走法。")
}

func (l Lang) MonksTitle() string   { return l.say("Monks", "高僧斗法") }
func (l Lang) BoardHeading() string { return l.say("Board", "局面") }
func (l Lang) PairsHeading() string { return l.say("Pairs and gaps", "配对与间隔") }

func (l Lang) WinsHeading(n int) string {
	return l.say("Winning moves: %d", "必胜走法：%d 种", n)
}

// Verdict says who wins.
func (l Lang) Verdict(b monks.Board) string {
	switch {
	case b.Winning():
		return l.say("**The player to move wins.**", "**先手必胜。**")
	case b.MoveCount() == 0:
		return l.say("**The player to move loses:** there is no legal move. The judge's answer is -1.", "**先手必败：** 没有合法的走法。评测答案是 -1。")
	}
	return l.say("**The player to move loses:** there is no winning move. The judge's answer is -1.", "**先手必败：** 没有必胜走法。评测答案是 -1。")
}

// Highest says how far the highest monk may go.
func (l Lang) Highest(b monks.Board) string {
	if top, ok := b.Top(); ok {
		return l.say("The stairs end at step %d, so the highest monk may climb too. It is as if an unseen monk stays on step %d.", "台阶到 %d 为止，所以最高的和尚也能往上走，相当于台阶 %d 上有一个看不见的和尚不动。", top, top+1)
	}
	return l.say("The highest monk stays where he is.", "最高的和尚不能移动。")
}

func (l Lang) Pair(p monks.Pair) string {
	return l.say("(%d, %d) gap %d", "(%d, %d) 间隔 %d", p.Lower, p.Upper, p.Gap)
}

func (l Lang) XOR(xor int64) string {
	return l.say("XOR of the gaps: %d", "间隔的异或值：%d", xor)
}

func (l Lang) JudgesAnswer(m monks.Move) string {
	return l.say("%s (the judge's answer)", "%s（评测答案）", Move(m))
}

func (l Lang) RestInFile() string {
	return l.say("… the file has all of it.", "……完整内容见附件。")
}

func (l Lang) TooManyToDraw(n int) string {
	return l.say("%d monks are too many to draw.", "%d 个和尚太多，画不下。", n)
}

// Position says where the monks stand.
func (l Lang) Position(b monks.Board) string {
	return l.MonksAreOn() + " **" + Numbers(b.Steps()...) + "**"
}

func (l Lang) StairsAlt(b monks.Board) string {
	return l.say("Stairs with monks on steps %s.", "台阶图：和尚在 %s。", Numbers(b.Steps()...))
}

func (l Lang) LastMoveAlt(m monks.Move) string {
	return l.say(" Last move: %s.", "上一步：%s。", Move(m))
}
func (l Lang) PairsAlt() string {
	return l.say(" Brackets show the pairs' gaps.", "括号标出每对的间隔。")
}
func (l Lang) ArrowAlt(m monks.Move) string {
	return l.say(" An arrow shows the win %s.", "箭头标出必胜走法 %s。", Move(m))
}

// Why?

func (l Lang) BinaryIntro() string {
	return l.say(
		"Pair the monks from the bottom, and write each pair's gap in binary. The XOR has a 1 in each column with an odd number of 1s.",
		"从下往上把和尚两两配对，把每对的间隔写成二进制。哪一列有奇数个 1，异或值的那一位就是 1。")
}

func (l Lang) Bits(high, low int) string {
	return l.say("Bits %d to %d:", "第 %d 到 %d 位：", high, low)
}

func (l Lang) BinaryLost() string {
	return l.say(
		"Every column is even. Any move changes exactly one gap, which makes some column odd, and the opponent evens them all again. So the opponent makes the last move.",
		"每一列都是偶数个 1。任何一步都恰好改变一个间隔，必然让某一列变成奇数，对手总能再把它们变回偶数，所以最后一步是对手走的。")
}

func (l Lang) BinaryMove(m monks.Move, gap, xor int64) string {
	return l.say(
		"**%[1]s** turns the gap %[2]d into %[2]d XOR %[3]d = %[4]d. That flips exactly the odd columns:",
		"**%[1]s** 把间隔 %[2]d 变成 %[2]d XOR %[3]d = %[4]d，恰好翻转了所有奇数列：", Move(m), gap, xor, gap^xor)
}

func (l Lang) BinaryWon() string {
	return l.say("Now every column is even, and whatever the opponent does makes one odd again.", "现在每一列都是偶数，对手无论怎么走都会再出现奇数列。")
}
