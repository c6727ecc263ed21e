package locale

import (
	"errors"
	"fmt"
	"time"

	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/practice"
)

func (l Lang) PracticeCommand() string {
	return l.say("Practice questions, for a group or alone", "练习题：小组一起练，或自己练")
}
func (l Lang) PracticeStart() string {
	return l.say("Lead a live session in this channel", "在这个频道带大家练习")
}
func (l Lang) PracticeCustom() string {
	return l.say("Lead a live session on your own puzzles", "用你自己出的题带大家练习")
}
func (l Lang) PracticeShow() string {
	return l.say("Post the current question again", "重新显示当前题目")
}
func (l Lang) PracticeStop() string {
	return l.say("End the session, and keep its results", "结束练习并保留成绩")
}
func (l Lang) PracticeAssign() string {
	return l.say("Set homework, of new questions or your own puzzles", "布置作业：自动出题，或用你自己的题")
}
func (l Lang) PracticeReport() string {
	return l.say("See how your students did, and what to teach next", "查看学生的表现，了解接下来该讲什么")
}
func (l Lang) PracticeSolo() string {
	return l.say("Practise privately, at your own pace", "按自己的节奏练习，仅自己可见")
}
func (l Lang) TopicOption() string {
	return l.say("A puzzle, or one idea (default: both puzzles)", "题型或某个知识点（默认：两种题都有）")
}
func (l Lang) HardnessOption() string {
	return l.say("How hard, from 1 to 3 (default: 1)", "难度，1 到 3（默认：1）")
}
func (l Lang) SoloLevelOption() string {
	return l.say("How hard, from 1 to 3 (default: where you left off)", "难度，1 到 3（默认：接着上次）")
}
func (l Lang) QuestionsOption() string {
	return l.say("How many questions (default: 8)", "题目数量（默认：8）")
}
func (l Lang) SecondsOption() string {
	return l.say("Seconds to answer each question (default: you set the pace)", "每题的作答秒数（默认：由你掌握节奏）")
}
func (l Lang) SessionLanguageOption() string {
	return l.say("The language of the questions (default: yours)", "题目的语言（默认：你的语言）")
}
func (l Lang) DueOption() string {
	return l.say("Days until it is due (default: 7)", "几天后截止（默认：7）")
}
func (l Lang) PeriodOption() string {
	return l.say("How many days to look back (default: 7)", "统计最近几天（默认：7）")
}
func (l Lang) BothLanguages() string { return l.say("both", "双语") }
func (l Lang) OwnPuzzles() string    { return l.say("my own puzzles", "我自己出题") }

// Topic names a puzzle, both, or one idea.
func (l Lang) Topic(t practice.Topic) string {
	switch t {
	case practice.Both:
		return l.say("both", "两种都有")
	case practice.Cups:
		return l.say("cups", "倒水")
	case practice.Monks:
		return l.say("monks", "高僧斗法")
	}
	return l.Idea(practice.Idea(t))
}

func (l Lang) PracticeHelp() string {
	return l.say(
		"`/practice solo` drills you privately.\n`/practice start topic:monks seconds:60` leads a session for the channel; `/practice custom` uses your own puzzles.\n"+
			"`/practice show` brings the question back, and `/practice stop` ends the session.\n`/practice assign` sets homework.\n`/practice report` shows how your students did.",
		"`/practice solo` 自己练习。\n`/practice start seconds:60` 带整个频道练习；`/practice custom` 用你自己出的题。\n"+
			"`/practice show` 重新显示题目，`/practice stop` 结束练习。\n`/practice assign` 布置作业。\n`/practice report` 查看学生的表现。")
}

// Labelled puts a name before what is said of it.
func (l Lang) Labelled(name, words string) string { return l.say("%s: %s", "%s：%s", name, words) }

// Sessions

func (l Lang) QuestionTitle(n, of int) string {
	return l.say("Question %d of %d", "第 %d 题，共 %d 题", n, of)
}
func (l Lang) RevealTitle(n, of int) string {
	return l.say("Answer %d of %d", "第 %d 题答案，共 %d 题", n, of)
}
func (l Lang) LedBy(who string) string { return l.say("Leader: %s", "组长：%s", who) }
func (l Lang) HowToJoin() string {
	return l.say("Tap an answer to join in. You can change it until the reveal.", "点一个选项即可参加，揭晓前可以修改。")
}
func (l Lang) LeaderSees() string {
	return l.say("The leader and moderators see your answers.", "组长和管理员能看到你的作答。")
}
func (l Lang) AnsweredSoFar(n int) string {
	return l.say("Answered: **%d**", "已作答：**%d** 人", n)
}
func (l Lang) RevealsAt(t time.Time) string {
	return l.say("The answer comes %s.", "揭晓时间：%s", Countdown(t))
}
func (l Lang) NextQuestionAt(t time.Time) string {
	return l.say("Next question %s.", "下一题：%s", Countdown(t))
}
func (l Lang) ScoresAt(t time.Time) string {
	return l.say("The scores come %s.", "公布成绩：%s", Countdown(t))
}
func (l Lang) TimerWaits() string {
	return l.say("Nobody is answering, so the timer has stopped. The leader can tap Next to go on.", "一直没有人作答，计时已暂停。组长点“下一题”即可继续。")
}
func (l Lang) Reveal() string         { return l.say("Reveal", "揭晓") }
func (l Lang) NextQuestion() string   { return l.say("Next", "下一题") }
func (l Lang) FinishSession() string  { return l.say("Finish", "结束") }
func (l Lang) QuestionClosed() string { return l.say("This question is closed.", "本题已截止。") }
func (l Lang) SessionOver() string    { return l.say("The session is over", "练习结束") }
func (l Lang) TopScores() string      { return l.say("Top scores", "最高分") }
func (l Lang) TookPart(n int) string  { return l.say("Took part: **%d**", "参加人数：**%d**", n) }
func (l Lang) MyResults() string      { return l.say("My results", "我的成绩") }
func (l Lang) AndMore(n int) string   { return l.say("… and %d more", "……还有 %d 个", n) }

func (l Lang) AnswerTaken(n int, choice string) string {
	return l.say("Question %d: you chose **%s**. You can change it until the reveal.", "第 %d 题：你选了 **%s**。揭晓前可以修改。", n, choice)
}

func (l Lang) AnswerLate(n int) string {
	return l.say("Too late: question %d had closed, so that tap was not counted.", "晚了一步：第 %d 题已截止，这次点击不算。", n)
}

func (l Lang) SessionMovedOn() string {
	return l.say("The session had already moved on, so that tap changed nothing.", "练习已进入下一步，刚才的点击没有生效。")
}

func (l Lang) SessionIsAt(link string) string {
	return l.say("It goes on here: %s\nIf you can't find it, use `/practice show`.", "练习在这里继续：%s\n找不到的话，可以用 `/practice show`。", link)
}

func (l Lang) NoSession() string {
	return l.say("There is no session here. Start one with `/practice start`.", "这里没有进行中的练习。用 `/practice start` 开始一场。")
}

func (l Lang) NotLeader(leader string) string {
	return l.say("Only the leader (%s) or a moderator can do that.", "只有组长（%s）或管理员可以这样做。", leader)
}

func (l Lang) SessionTaken(link string, free time.Time) string {
	return l.say(
		"This channel already has a session: %s\nIts leader or a moderator can end it with `/practice stop`. If it stays idle, anyone may replace it after <t:%d:t>.",
		"这个频道已有一场练习：%s\n组长或管理员可以用 `/practice stop` 结束它。如果一直没有动静，<t:%d:t> 之后任何人都可以开始新的一场。", link, free.Unix())
}

func (l Lang) TimerNeeds(permissions string) string {
	return l.say(
		"To keep time I must post here unprompted, and I lack: **%s**. Ask an administrator for that, or leave out `seconds` and set the pace yourself.",
		"自动计时需要我主动在这里发消息，但我缺少权限：**%s**。请让管理员开启，或者去掉 `seconds`，由你掌握节奏。", permissions)
}

// Permissions, as Discord's settings name them.

func (l Lang) ViewChannel() string  { return l.say("View Channel", "查看频道") }
func (l Lang) SendMessages() string { return l.say("Send Messages", "发送消息") }
func (l Lang) SendInThreads() string {
	return l.say("Send Messages in Threads", "在子区内发送消息")
}
func (l Lang) EmbedLinks() string  { return l.say("Embed Links", "嵌入链接") }
func (l Lang) AttachFiles() string { return l.say("Attach Files", "添加附件") }

// The leader's own puzzles

func (l Lang) OwnPuzzlesTitle() string { return l.say("Your own puzzles", "自己出题") }
func (l Lang) EditPuzzles() string     { return l.say("Edit", "修改") }
func (l Lang) OnePerLine() string {
	return l.say("One puzzle a line, up to %d", "每行一题，最多 %d 题", practice.MaxQuestions)
}

func (l Lang) PuzzlesTaken() string { return l.say("Your puzzles are set.", "题目已发布。") }
func (l Lang) OwnPuzzlesTakeNoLevel() string {
	return l.say("With your own puzzles, what you type decides how hard and how many. Leave out `level` and `questions`.", "自己出题时，难度和题数由你输入的题目决定。请去掉 `level` 和 `questions`。")
}

// BadLine names a line, which is escaped already, and says what is wrong with it.
func (l Lang) BadLine(n int, line, why string) string {
	return l.say("Line %d, “%s”: %s", "第 %d 行“%s”：%s", n, line, why)
}

// BadPuzzle words one of practice's own errors about a line.
func (l Lang) BadPuzzle(err error) string {
	switch {
	case errors.Is(err, practice.ErrTooManyPuzzles):
		return l.say("The limit is %d puzzles. Remove this line and those after it.", "最多 %d 题。请删去这一行及之后的内容。", practice.MaxQuestions)
	case errors.Is(err, practice.ErrCupsTooLarge):
		return l.say("Use capacities up to %d.", "容量不能超过 %d。", practice.MaxCapacity)
	case errors.Is(err, practice.ErrBoardTooLarge):
		return l.say("Use at most %d monks, on steps up to %d.", "最多 %d 个和尚，台阶不能超过 %d。", match.MaxMonks, match.MaxStep)
	case errors.Is(err, practice.ErrNoLegalMove):
		return l.BoardStuck()
	case errors.Is(err, practice.ErrRepeated):
		return l.say("An earlier line has the same puzzle. Remove one of them.", "前面已有同样的题，请删去一个。")
	}
	return l.say("Write each puzzle like `cups 8 5 3` or `monks 1 5 9`.", "每道题请写成 `cups 8 5 3` 或 `monks 1 5 9` 的样子。")
}

// Homework

func (l Lang) HomeworkTitle(questions int) string {
	return l.say("Homework: %s", "作业：共 %s", l.count(int64(questions), "question", "题"))
}
func (l Lang) HomeworkDue(t time.Time) string {
	return l.say("Due <t:%d:f>, %s.", "截止时间：<t:%d:f>（%s）。", t.Unix(), Countdown(t))
}
func (l Lang) HomeworkRules() string {
	return l.say("Work privately, at your own pace: tap Start again to carry on. Your first try at each question counts.", "题目仅自己可见，可以随时停下，再点“开始”就能接着做。每题以第一次作答为准。")
}
func (l Lang) HomeworkClosed() string {
	return l.say("This homework is closed, and takes no more answers.", "这份作业已截止，不再接受作答。")
}
func (l Lang) StartHomework() string { return l.say("Start", "开始") }

// One person's answers

func (l Lang) ChoseRight(choice string) string {
	return l.say("✅ **%s** is right.", "✅ 答对了：**%s**。", choice)
}
func (l Lang) ChoseWrong(choice, right string) string {
	return l.say("❌ You chose **%s**. The answer is **%s**.", "❌ 你选了 **%s**，正确答案是 **%s**。", choice, right)
}
func (l Lang) FirstTryStands() string {
	return l.say("Only your first try counts.", "只有第一次作答计入成绩。")
}
func (l Lang) YourScore(right, of int) string {
	return l.say("You got **%d of %d** right.", "共 %[2]d 题，你答对了 **%[1]d** 题。", right, of)
}
func (l Lang) YouChose(choice string) string { return l.say("you chose %s", "你选了 %s", choice) }
func (l Lang) NotAnswered() string           { return l.say("not answered", "未作答") }
func (l Lang) RetryQuestion(n int) string    { return l.say("Retry %d", "重做第 %d 题", n) }
func (l Lang) MoreLikeThis() string          { return l.say("More like this", "再练几道同类题") }
func (l Lang) ProgressHeading() string {
	return l.say("Practice: right at first try", "练习：首次作答正确率")
}

func (l Lang) SoloTitle(level practice.Level) string {
	return l.say("Solo practice, level %d", "个人练习，难度 %d", level)
}
func (l Lang) SoloRun(run int) string {
	return l.say("%d of %d in a row toward the next level.", "已连对 %d 题，连对 %d 题即可升级。", run, practice.RunToLevelUp)
}
func (l Lang) LevelUp(level practice.Level) string {
	return l.say("🎉 **On to level %d!**", "🎉 **升到难度 %d！**", level)
}
func (l Lang) SoloMovedOn() string {
	return l.say("You had moved on from that question. This is your latest.", "那道题已失效，这是你最新的一题。")
}

// The report

func (l Lang) ReportTitle(days int) string {
	return l.say("Practice report: the last %s", "练习报告：最近 %s", l.count(int64(days), "day", "天"))
}

func (l Lang) ReportScope(anyLeader bool) string {
	if anyLeader {
		return l.say("All sessions and homework in this server.", "本服务器的全部练习和作业。")
	}
	return l.say("The sessions and homework that you led in this server.", "你在本服务器带的练习和布置的作业。")
}

func (l Lang) ReportEmpty() string {
	return l.say("No answers in this time. Try more `days`, or begin with `/practice start` or `/practice assign`.", "这段时间没有人作答。可以加大 `days`，或者先用 `/practice start`、`/practice assign`。")
}

func (l Lang) ReportTotals(answers, students int) string {
	return l.say("%s from %s.", "%[2]s，共 %[1]s。", l.count(int64(answers), "answer", "次作答"), l.count(int64(students), "student", "名学生"))
}

func (l Lang) TeachNext(idea practice.Idea) string {
	return l.say("Weakest idea: **%s**.", "最薄弱的知识点：**%s**。", l.Idea(idea))
}

func (l Lang) ChartAlt() string {
	return l.say("A bar chart of the share right for each idea, numbered as in the text.", "各知识点正确率的条形图，编号与正文一致。")
}

func (l Lang) MostMissed() string { return l.say("Most missed", "错得最多的题") }
func (l Lang) MissedBy(wrong, of int) string {
	return l.say("Missed by %d of %d", "%[2]d 人中 %[1]d 人答错", wrong, of)
}
func (l Lang) MostOften(choice string) string {
	return l.say(", most often with %s", "，最常见的错选是 %s", choice)
}
func (l Lang) WhoImproved(compared bool) string {
	if !compared {
		return l.say("Each student's first tries", "每名学生的首次作答正确率")
	}
	return l.say("Who improved: the period before → this one", "谁进步了：上一周期 → 本周期")
}
func (l Lang) FinishedHomework(finished, started int) string {
	return l.say("Finished: **%d** of the %d who started.", "%[2]d 人已开始，其中 **%[1]d** 人已完成。", finished, started)
}
func (l Lang) ReportFiles() string {
	return l.say("answers.csv has the answers. students.csv has every student and every homework.", "answers.csv 是作答明细；students.csv 列出每名学生和每份作业。")
}
func (l Lang) AnswersCut(kept int) string {
	return l.say("Discord's size limit leaves room for only the newest %d answers in the file.", "受 Discord 文件大小限制，文件中只有最新的 %d 条作答。", kept)
}

// AnswerColumns and StudentColumns head the files, with commas between them.
func (l Lang) AnswerColumns() string {
	return l.say("Time (UTC),Student,Name,Kind,Set,Question,Idea,Level,Puzzle,Choice,Answer,Right", "时间（UTC）,学生,名字,类型,题组,题号,知识点,难度,题目,所选,正确答案,是否答对")
}

func (l Lang) StudentColumns() string {
	return l.say("Student,Name,Right,Tries,Right before,Tries before", "学生,名字,答对,作答,上一周期答对,上一周期作答")
}

func (l Lang) HomeworkColumns(n int, set string, questions int) string {
	return l.say("Homework %[1]d (%[2]s): right of %[3]d,Homework %[1]d: answered", "作业 %[1]d（%[2]s）：答对（共 %[3]d 题）,作业 %[1]d：已答", n, set, questions)
}

func (l Lang) SetKind(homework bool) string {
	if homework {
		return l.say("homework", "作业")
	}
	return l.say("session", "练习")
}

// Share writes how many tries of how many were right.
func Share(right, total int) string {
	if total == 0 {
		return "–"
	}
	return fmt.Sprintf("%d/%d (%d%%)", right, total, Percent(right, total))
}
