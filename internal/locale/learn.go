package locale

import (
	"strings"

	"github.com/abbot/abbot/internal/practice"
)

func (l Lang) LearnCommand() string {
	return l.say("Short lessons, from the rules to a working program", "简短的课程：从规则讲到能通过的程序")
}

func (l Lang) LessonOption() string {
	return l.say("The lesson; leave it out to see them all", "要学的课程；不填则列出全部")
}

func (l Lang) ShareOption() string {
	return l.say("Show it to the channel; answers stay private", "展示给整个频道；作答仅自己可见")
}

func (l Lang) LearnHelp() string {
	return l.say(
		"`/learn` teaches both puzzles, from the rules to the code.\n`/learn share:true` shows a lesson to the channel.",
		"`/learn` 从规则到代码，讲解这两道题。\n`/learn share:true` 把课程展示给整个频道。")
}

func (l Lang) LessonsIntro() string {
	return l.say(
		"Each lesson is a few short pages, with a question to tap. New here? Start with the first.\n\n"+
			"**1–3** Cups: halving a bottle\n**4–6** Monks: a game on a staircase\n**7–9** From idea to code\n**10–12** Beyond: other games",
		"每课只有短短几页，并配有可以点选的小题。第一次来，就从第一课开始吧。\n\n"+
			"**1–3** 倒水：平分一瓶可乐\n**4–6** 高僧斗法：台阶上的博弈\n**7–9** 从思路到代码\n**10–12** 进阶：更多博弈")
}

func (l Lang) AllLessons() string     { return l.say("Lessons", "课程目录") }
func (l Lang) NextLesson() string     { return l.say("Next lesson", "下一课") }
func (l Lang) CheckMyProgram() string { return l.say("Check my program", "检查我的程序") }

func (l Lang) PractiseIdea(idea practice.Idea) string {
	return l.say("Practise: %s", "练习：%s", l.Idea(idea))
}

func (l Lang) SearchLesson() string       { return l.say("States and search", "状态与 BFS") }
func (l Lang) MemoryLesson() string       { return l.say("Saving memory", "节省内存") }
func (l Lang) GCDLesson() string          { return l.say("The gcd", "最大公约数") }
func (l Lang) NimLesson() string          { return l.say("Nim and XOR", "Nim 与异或") }
func (l Lang) PairsLesson() string        { return l.say("Pairing monks", "两两配对") }
func (l Lang) WideningLesson() string     { return l.say("Widening a gap", "扩大间隔") }
func (l Lang) CupsCodeLesson() string     { return l.say("Cups in C++", "倒水的代码") }
func (l Lang) MonksCodeLesson() string    { return l.say("Monks in C++", "高僧斗法的代码") }
func (l Lang) BruteForceLesson() string   { return l.say("Brute force", "暴力对拍") }
func (l Lang) ImpartialLesson() string    { return l.say("Impartial games", "公平组合游戏") }
func (l Lang) GrundyLesson() string       { return l.say("Sprague–Grundy", "SG 函数") }
func (l Lang) SteppingDownLesson() string { return l.say("Stepping down", "如果能往下走") }

func (l Lang) HeapsAlt(heaps []int64, xor int64) string {
	return l.say("Heaps of %s stones, with their sizes in binary. Their XOR is %d.", "几堆石子，个数为 %s，旁边是二进制。异或值是 %d。", l.listNumbers(heaps), xor)
}

func (l Lang) GraphAlt(boxes, arrows []string) string {
	alt := l.say("Boxes: %s.", "方框：%s。", strings.Join(boxes, "; "))
	if len(arrows) > 0 {
		alt += l.say(" Arrows: %s.", "箭头：%s。", strings.Join(arrows, "; "))
	}
	return alt
}

func (l Lang) listNumbers(numbers []int64) string { return l.List(strings.Fields(Numbers(numbers...))) }

func joinNumbers(numbers []int64, between string) string {
	return strings.ReplaceAll(Numbers(numbers...), " ", between)
}
