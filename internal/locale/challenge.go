package locale

import (
	"time"

	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/solver/monks"
)

func (l Lang) ChallengeCommand() string {
	return l.say("Challenge someone to a game", "向别人发起挑战")
}
func (l Lang) GameOption() string {
	return l.say("Which game (default: monks)", "比什么（默认：高僧斗法）")
}
func (l Lang) RatedOption() string {
	return l.say("Count it for ratings (default: yes)", "是否计入等级分（默认：是）")
}

func (l Lang) OpponentOption() string {
	return l.say("Whom to challenge (default: the first to accept)", "挑战谁（默认：第一个接受的人）")
}

func (l Lang) MinutesOption() string {
	return l.say("Minutes on each player's clock, for each leg (default: 5)", "每人每局的用时，单位分钟（默认：5）")
}

func (l Lang) ChallengeHelp() string {
	return l.say(
		"`/challenge opponent:@name game:cups` invites someone to a monks duel or a cups race, with clocks.",
		"`/challenge opponent:@某人` 邀请对方限时比赛高僧斗法或倒水。")
}

// Game names a contest as a choice.
func (l Lang) Game(c match.Contest) string {
	if c == match.Race {
		return l.say("cups", "倒水")
	}
	return l.say("monks", "高僧斗法")
}

// Contest names a contest as a title.
func (l Lang) Contest(c match.Contest) string {
	if c == match.Race {
		return l.say("Cups race", "倒水竞速")
	}
	return l.say("Monks duel", "斗法对决")
}

// Player names a player, who may have asked to be forgotten.
func (l Lang) Player(user int64) string {
	if user == 0 {
		return l.Anonymous()
	}
	return Mention(user)
}

func (l Lang) Anonymous() string { return l.say("(anonymous)", "（匿名玩家）") }

// The invitation

func (l Lang) Accept() string   { return l.say("Accept", "接受") }
func (l Lang) Decline() string  { return l.say("Decline", "拒绝") }
func (l Lang) Withdraw() string { return l.say("Withdraw", "撤回") }

func (l Lang) ChallengesAnyone(challenger int64) string {
	return l.say("%s challenges anyone!", "%s 向所有人发起挑战！", l.Player(challenger))
}

func (l Lang) Challenges(challenger, rival int64) string {
	return l.say("%s challenges %s!", "%s 向 %s 发起挑战！", l.Player(challenger), l.Player(rival))
}

// ContestRules explains a contest to those who might accept it.
func (l Lang) ContestRules(c match.Contest, limit time.Duration) string {
	minutes := l.count(int64(limit.Minutes()), "minute", "分钟")
	if c == match.Race {
		return l.say(
			"Both halve the same bottle, privately, with no Undo. Fewer pours wins, then less time. Each has %s.",
			"双方各自平分同一瓶可乐，不能撤销。次数少者胜，次数相同则用时少者胜。每人限时 %s。", minutes)
	}
	return l.say(
		"Two legs of monks. In each, one of you sees the board and picks who starts. At 1–1, less time used wins. Each has %s a leg.",
		"下两局高僧斗法，每局由一方看过局面后选择先后手。1–1 时总用时少者胜。每人每局 %s。", minutes)
}

// Stakes says whether a challenge counts for ratings.
func (l Lang) Stakes(c *match.Challenge) string {
	switch {
	case c.Phase == match.Aborted || !c.Rated:
		return l.say("Unrated", "不计等级分")
	case c.Capped:
		return l.say("Unrated: these two have had their three rated games in 24 hours", "不计等级分：两人 24 小时内已有三场计分比赛")
	}
	return l.say("Rated", "计入等级分")
}

// Invitation says where an invitation stands.
func (l Lang) Invitation(phase match.Phase, rival int64, lapses time.Time) string {
	switch phase {
	case match.Invited:
		return l.say("The invitation lapses %s.", "邀请失效时间：%s", Countdown(lapses))
	case match.Lapsed:
		return l.say("**The invitation has lapsed.**", "**邀请已失效。**")
	case match.Declined:
		return l.say("%s **declined.**", "%s **拒绝了挑战。**", l.Player(rival))
	case match.Withdrawn:
		return l.say("**The invitation was withdrawn.**", "**邀请已撤回。**")
	default:
		return l.say("%s **accepted.** The game is below.", "%s **接受了挑战。** 比赛见下方。", l.Player(rival))
	}
}

func (l Lang) NotYourself() string {
	return l.say("You can't play against yourself. Challenge someone else, or wait for someone to accept.", "不能和自己比赛。请挑战别人，或等别人来接受。")
}

func (l Lang) NotABot() string {
	return l.say("Bots can't accept challenges. To play me, use `/match start`.", "机器人不能接受挑战。想和我下，请用 `/match start`。")
}

func (l Lang) NotInvited() string {
	return l.say("This invitation is not yours to answer. Make your own with `/challenge`.", "这个邀请不是发给你的。你可以用 `/challenge` 自己发起。")
}

func (l Lang) NotChallenger() string {
	return l.say("Only the challenger can withdraw the invitation.", "只有发起者才能撤回邀请。")
}

func (l Lang) InvitationClosed() string {
	return l.say("That invitation is no longer open. Make your own with `/challenge`.", "这个邀请已经结束。你可以用 `/challenge` 自己发起。")
}

// Both games

func (l Lang) Rematch() string { return l.say("Rematch", "再来一场") }

func (l Lang) Versus(a, b int64) string {
	return l.say("%s against %s", "%s 对 %s", l.Player(a), l.Player(b))
}

func (l Lang) NotPlaying() string {
	return l.say("You are not playing in this game. Start your own with `/challenge`.", "你不是这场比赛的选手。你可以用 `/challenge` 自己发起。")
}

func (l Lang) GameIsOn(link string) string {
	return l.say("Your game is on: %s\nIf you can't see it, use `/match show`.", "你的比赛已经开始：%s\n如果看不到，请用 `/match show`。", link)
}

func (l Lang) YesResign() string { return l.say("Yes, resign", "确定认输") }

func (l Lang) ReallyResign(contest string) string {
	return l.say("%s: resign the whole game? To play on, ignore this.", "%s：确定整场认输吗？想继续比赛，忽略这条消息即可。", contest)
}

func (l Lang) RivalGone() string {
	return l.say("Your opponent has left Abbot. Find another with `/challenge`.", "你的对手已删除自己的数据。请用 `/challenge` 另找对手。")
}

func (l Lang) RematchOffered(link string) string {
	return l.say("A rematch is already on: %s", "已经约了下一场：%s", link)
}

func (l Lang) Aborted() string {
	return l.say("**Aborted** before both players had acted. It counts for nothing.", "有一方还没行动，**比赛中止**，不计成绩。")
}

func (l Lang) Conceded(who string) string { return l.say("%s resigned.", "%s 认输了。", who) }
func (l Lang) Winner(who string) string {
	return l.say("🏆 %s **wins!**", "🏆 %s **获胜！**", who)
}
func (l Lang) Drawn() string { return l.say("**It is a draw.**", "**平局。**") }

func (l Lang) RatingChange(who string, from, to int) string {
	return l.say("%s: rating %d → **%d** (%+d)", "%s：等级分 %d → **%d**（%+d）", who, from, to, to-from)
}

// The duel

func (l Lang) MoveFirst() string  { return l.say("Move first", "先手") }
func (l Lang) MoveSecond() string { return l.say("Move second", "后手") }
func (l Lang) Leg(n int) string   { return l.say("Leg %d", "第 %d 局", n) }

func (l Lang) NotYourTurn() string {
	return l.say("It is your opponent's turn. Wait for their move.", "现在轮到对手，请等对方行动。")
}

func (l Lang) ToPick(who string) string {
	return l.say("%s picks: move first, or second?", "请 %s 选择：先手还是后手？", who)
}

func (l Lang) ClockRunning(who string, until time.Time) string {
	return l.say("⏳ %s runs out %s", "⏳ %s 的时限：%s", who, Countdown(until))
}

func (l Lang) ClockStopped(who string, left time.Duration) string {
	return l.say("⏸️ %s has %s", "⏸️ %s 剩余 %s", who, Clock(left))
}

func (l Lang) LegWon(n int, who string, last monks.Move) string {
	return l.say("Leg %d went to %s, with %s.", "第 %d 局：%s 走 %s 获胜。", n, who, Move(last))
}

func (l Lang) LegWonOnTime(n int, who string) string {
	return l.say("Leg %d went to %s: their opponent ran out of time.", "第 %d 局：%s 获胜，对方超时。", n, who)
}

func (l Lang) TimeUsed(who string, used time.Duration) string {
	return l.say("%s used %.1f s.", "%s 共用时 %.1f 秒。", who, used.Seconds())
}

func (l Lang) TieBreak() string {
	return l.say("At 1–1 less time wins; within 5 seconds is a draw.", "1–1 时用时少者胜，相差 5 秒以内为平局。")
}

// The race

func (l Lang) OpenMyBoard() string  { return l.say("Open my board", "打开我的题目") }
func (l Lang) ShortestPlan() string { return l.say("A shortest plan", "一种最短方案") }
func (l Lang) YouRanOut() string    { return l.say("**Your time ran out.**", "**你已超时。**") }
func (l Lang) SeeTheChannel() string {
	return l.say("The result is shown in the channel.", "结果见频道中的消息。")
}

func (l Lang) OpenBy(deadline time.Time) string {
	return l.say("Your clock starts when you open your board. Open it by <t:%[1]d:t> (<t:%[1]d:R>).", "打开题目时开始计时。请在 <t:%[1]d:t>（<t:%[1]d:R>）之前打开。", deadline.Unix())
}

func (l Lang) HasFinished(who string, finished bool) string {
	if finished {
		return l.say("✅ %s has finished.", "✅ %s 已完成。", who)
	}
	return l.say("⬜ %s has not finished.", "⬜ %s 未完成。", who)
}

func (l Lang) FinishedIn(who string, pours int64, took time.Duration) string {
	return l.say("%s: **%s** in %.1f s", "%s：**%s**，用时 %.1f 秒", who, l.Pours(pours), took.Seconds())
}

func (l Lang) DidNotFinish(who string) string {
	return l.say("%s: did not finish", "%s：未完成", who)
}
