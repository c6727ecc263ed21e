package locale

import "github.com/abbot/abbot/internal/check"

func (l Lang) CheckCommand() string {
	return l.say("Find the smallest case that your program gets wrong", "找出你的程序答错的最小数据")
}

func (l Lang) CheckOption() string {
	return l.say("The puzzle that it solves", "程序解的是哪道题")
}

func (l Lang) CheckHelp() string {
	return l.say("`/check monks` finds the smallest case that your program gets wrong.", "`/check monks` 找出你的程序答错的最小数据。")
}

func (l Lang) CheckTitle(p check.Puzzle) string {
	if p == check.Cups {
		return l.say("Check your cups program", "检查程序：倒水")
	}
	return l.say("Check your monks program", "检查程序：高僧斗法")
}

func (l Lang) CheckSteps(p check.Puzzle) string {
	run := l.say("Run it once on the whole file.", "用整个文件作为输入，运行一次。")
	if p == check.Monks {
		run = l.say("Run it once for each line, which is one board, and print `===` after each run.", "文件每行是一个局面。每行运行一次，每次之后输出一行 `===`。")
	}
	return l.say(
		"**1.** Save the file `%[1]s.txt` beside your code, and compile: `g++ %[1]s.cpp`. For Python, run `python3 %[1]s.py` in place of `./a.out`.\n\n**2.** %[2]s",
		"**1.** 把附件 `%[1]s.txt` 保存到代码所在的文件夹，然后编译：`g++ %[1]s.cpp`。用 Python 的话，把 `./a.out` 换成 `python3 %[1]s.py`。\n\n**2.** %[2]s", p, run)
}

func (l Lang) InShell() string { return l.say("On Linux or macOS:", "Linux 或 macOS 上：") }
func (l Lang) InPowerShell() string {
	return l.say("On Windows, in PowerShell:", "Windows 上用 PowerShell：")
}

func (l Lang) WithoutShell(p check.Puzzle) string {
	if p == check.Cups {
		return l.say("On a phone, paste the file into an online compiler's input box.", "在手机上，可以把文件内容粘贴到在线编译器的输入框里。")
	}
	return l.say(
		"On a phone, paste the file into an online compiler's input box. For this run only, make your program loop over the lines, and print a line `===` after each answer.",
		"在手机上，可以把文件内容粘贴到在线编译器的输入框里，并临时改一下程序：逐行读入，每个答案之后输出一行 `===`。")
}

func (l Lang) ThenPaste() string {
	return l.say("**3.** Copy all that it prints, and paste it here. I never see or run your code.", "**3.** 复制全部输出，粘贴到这里。我不会看到或运行你的代码。")
}

func (l Lang) PasteOutput() string { return l.say("Paste the output", "粘贴输出") }
func (l Lang) PasteAgain() string  { return l.say("Paste again", "重新粘贴") }
func (l Lang) OutputLabel() string { return l.say("What your program printed", "程序的输出") }

func (l Lang) PassedCases(r check.Report) string {
	if r.OK() {
		return l.say("✅ Passed **%d of %d** cases. Now send it to the judge!", "✅ 通过 **%d / %d** 组数据。去提交吧！", r.Passed, r.Total)
	}
	return l.say("❌ Passed **%d of %d** cases.", "❌ 通过 **%d / %d** 组数据。", r.Passed, r.Total)
}

// AnswerCount is for an output with too few or too many answers.
func (l Lang) AnswerCount(p check.Puzzle, r check.Report) string {
	count := l.say("**Too few answers:** %d for %d cases. Did the program stop early, or was only a part copied?",
		"**答案太少：** 只有 %d 个，而数据有 %d 组。是程序提前结束了，还是没有复制全？", r.Answers, r.Total)
	if r.Answers > r.Total {
		count = l.say("**Too many answers:** %d for %d cases. Leave out prompts, debugging lines and the command itself.",
			"**答案太多：** 有 %d 个，而数据只有 %d 组。请去掉提示语、调试输出和命令本身。", r.Answers, r.Total)
	}
	format := l.say("Print one line for each case, and none for `0 0 0`.", "每组数据输出一行，`0 0 0` 不输出。")
	if p == check.Monks {
		format = l.say("Each board's answer must be followed by a line `===`.", "每个局面的答案之后都要有一行 `===`。")
	}
	slipped := ""
	if r.Smallest != nil {
		slipped = l.say(" Until the count is right, an answer may be set against the wrong case.", "个数不对时，答案和数据可能会错位。")
	}
	return count + "\n" + format + slipped
}

func (l Lang) SmallestFailure() string {
	return l.say("Smallest failing case", "最小的出错数据")
}
func (l Lang) NoOutput() string { return l.say("*nothing*", "*没有输出*") }

func (l Lang) FailedCase(f *check.Failure, got string) string {
	return l.say("Input (line %d): `%s`\nExpected: %s\nGot: %s", "输入（第 %d 行）：`%s`\n正确答案：%s\n你的输出：%s", f.Case, f.Input, f.Want, got)
}

func (l Lang) LeftOver() string {
	return l.say(
		"A case that is asked twice got two different answers. Something, such as a table or a queue, is left over from earlier cases, so the case below may pass when run alone.",
		"同一组数据问了两次，答案却不同。说明访问标记或队列之类的东西没有清空，所以下面这组数据单独运行时可能是对的。")
}

func (l Lang) LikelyCause() string {
	return l.say("This would explain every failure", "能解释全部错误的原因")
}

// Mend names a known mistake, and says what to do about it.
func (l Lang) Mend(m check.Mistake) string {
	switch m {
	case check.OddBottle:
		return l.say("It gives a count for an odd S, which cannot be halved. Answer NO before you search.", "S 是奇数时无法平分，程序却输出了次数。搜索前先特判，输出 NO。")
	case check.OneHalf:
		return l.say("It stops when one vessel holds half. Go on until two do.", "只有一个容器是一半时就停了。要两个容器各有一半才算平分。")
	case check.StaleTable:
		return l.say("It keeps its table of seen states from case to case. Clear it before each search.", "多组数据之间没有清空访问标记。每次搜索前都要清空。")
	case check.EveryMove:
		return l.say("It prints every winning move. Stop after the first.", "输出了所有必胜走法。输出第一个之后就应该结束。")
	case check.MissedWidening:
		return l.say("It only narrows gaps. Try each pair's upper monk too: he can win by widening one.", "只考虑了缩小间隔。每对中上面的和尚也要试：扩大间隔同样可能取胜。")
	case check.MovedHighest:
		return l.say("It lets the highest monk move. He marks the top, so leave him out of the moves that you try.", "移动了最高的和尚。他不能动，枚举走法时要跳过他。")
	case check.PairedFromTop:
		return l.say("It pairs the monks from the top. Pair them from the bottom.", "从上往下配对了。要从最低的和尚开始配对。")
	default:
		return l.say("Its move wins, but the judge wants that of the lowest monk who can win. Try the monks from the bottom up.", "这步确实能赢，但评测要的是位置最低的和尚的走法。请从下往上枚举。")
	}
}
