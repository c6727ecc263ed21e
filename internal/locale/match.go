package locale

import (
	"time"

	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/solver/monks"
)

func (l Lang) MatchCommand() string {
	return l.say("Play monks against Abbot", "和 Abbot 下一局高僧斗法")
}
func (l Lang) MatchStart() string {
	return l.say("Start a match against Abbot", "开始和 Abbot 对局")
}
func (l Lang) MatchMove() string { return l.say("Make a move by typing it", "输入一步走法") }
func (l Lang) MatchShow() string {
	return l.say("Bring back your match or challenge", "重新显示你的对局或挑战")
}
func (l Lang) MatchResign() string { return l.say("Give up the match", "认输") }
func (l Lang) MatchReview() string {
	return l.say("Step through the last finished match", "逐步复盘上一局")
}
func (l Lang) LevelOption() string {
	return l.say("How well Abbot plays (default: easy)", "Abbot 的水平（默认：简单）")
}
func (l Lang) FirstOption() string {
	return l.say("Who moves first (default: you)", "谁先走（默认：你）")
}
func (l Lang) FirstMe() string  { return l.say("me", "我") }
func (l Lang) FirstBot() string { return l.say("bot", "机器人") }
func (l Lang) OpenOption() string {
	return l.say("Let anyone in the channel move", "允许频道里的任何人走棋")
}
func (l Lang) FromOption() string {
	return l.say("The step that the monk stands on", "和尚现在所在的台阶")
}
func (l Lang) ToOption() string { return l.say("The step that he climbs to", "要走到的台阶") }

func (l Lang) OwnBoardOption() string {
	return l.say("Your own board, such as 1 5 9 (default: one that you can win)", "自定局面，如 1 5 9（默认：一个你能赢的局面）")
}

func (l Lang) MatchHelp() string {
	return l.say(
		"`/match start level:normal` plays against me: tap a move. Add `private:true` for a match of your own.\n"+
			"`/match move from:1 to:4` moves by typing.\n`/match show` brings the board back.\n`/match resign` gives up.\n`/match review` steps through your last match.",
		"`/match start` 和我对局，点按钮即可走棋。加上 `private:true` 则只有你能看见。\n"+
			"`/match move from:1 to:4` 输入走法。\n`/match show` 重新显示棋盘。\n`/match resign` 认输。\n`/match review` 复盘上一局。")
}

// Level names a level of the bot.
func (l Lang) Level(level match.Level) string {
	switch level {
	case match.Easy:
		return l.say("easy", "简单")
	case match.Normal:
		return l.say("normal", "普通")
	case match.Hard:
		return l.say("hard", "困难")
	default:
		return l.say("perfect", "完美")
	}
}

// The board

func (l Lang) MatchTitle(level match.Level) string {
	return l.say("Monks against Abbot (%s)", "对战 Abbot（%s）", l.Level(level))
}

func (l Lang) Played(who string, m monks.Move) string {
	return l.say("%s played **%s**.", "%s 走了 **%s**。", who, Move(m))
}

func (l Lang) ToMove(who string) string { return l.say("%s to move.", "轮到 %s。", who) }
func (l Lang) AnyoneToMove() string {
	return l.say("Anyone here may move.", "这里的任何人都可以走。")
}
func (l Lang) TheChannel() string { return l.say("The channel", "大家") }
func (l Lang) HintsUsed() string  { return l.say("Hints were used.", "本局使用了提示。") }

func (l Lang) MonksReminder() string {
	return l.say("Move one monk up, never past another. The highest stays. Who cannot move loses.", "让一个和尚往上走，不能越过别人；最高的不动。无法行动者输。")
}

// MatchResult says how a match ended for its player.
func (l Lang) MatchResult(who string, result match.Result) string {
	switch result {
	case match.Won:
		return l.say("🏆 %s **wins!** Abbot has no move.", "🏆 %s **赢了！** Abbot 无路可走。", who)
	case match.Lost:
		return l.say("**Abbot wins.** %s has no move.", "**Abbot 赢了。** %s 无路可走。", who)
	case match.Resigned:
		return l.say("**Abbot wins.** %s resigned.", "**Abbot 赢了。** %s 认输了。", who)
	default:
		return l.say("A new match has replaced this one.", "这一局已被新的对局取代。")
	}
}

func (l Lang) Resign() string        { return l.say("Resign", "认输") }
func (l Lang) SameBoard() string     { return l.say("Same board", "同一局面") }
func (l Lang) NewBoard() string      { return l.say("New board", "新局面") }
func (l Lang) NextLevel() string     { return l.say("Next level", "下一难度") }
func (l Lang) PlayPrivately() string { return l.say("Play privately", "自己开一局") }
func (l Lang) ReplaceIt() string     { return l.say("Replace it", "取代它") }
func (l Lang) TypeMove() string      { return l.say("Type a move…", "输入走法…") }
func (l Lang) YourMove() string      { return l.say("Your move", "你的走法") }
func (l Lang) FromAndTo() string {
	return l.say("From which step, to which step?", "从哪级台阶走到哪级？")
}

// Refusals and notes

func (l Lang) BoardTooLarge() string {
	return l.say("A match has at most %d monks, on steps up to %d. Give a smaller board; `/monks` solves larger ones.", "对局最多 %d 个和尚，台阶不超过 %d。请换一个小一些的局面；更大的可以用 `/monks` 求解。", match.MaxMonks, match.MaxStep)
}

func (l Lang) BoardStuck() string {
	return l.say("That board has no legal move. Leave a free step between two monks, as in 1 5 9.", "这个局面没有合法的走法。请在两个和尚之间留出空台阶，如 1 5 9。")
}

func (l Lang) OpenAndPrivate() string {
	return l.say("Nobody else can see a private match, so it can't be open. Choose `open` or `private`.", "私人对局别人看不见，因此不能开放。`open` 和 `private` 请只选一个。")
}

func (l Lang) ChannelTaken(link string, free time.Time) string {
	return l.say(
		"This channel already has a match: %s\nYou can play your own privately. If nobody moves, anyone may replace it after <t:%d:t>. `/match show` brings its board back.",
		"这个频道已有一局正在进行：%s\n你可以自己开一局。如果一直没人走，<t:%d:t> 之后任何人都可以取代它。用 `/match show` 可重新显示棋盘。", link, free.Unix())
}

func (l Lang) ChannelMatch(link string) string {
	return l.say("The channel's match against me is here: %s", "频道里和我的对局在这里：%s", link)
}

func (l Lang) AlreadyPlaying() string {
	return l.say("You already have a private match here, so this is its board.", "你在这里已有一局私人对局，这就是它的棋盘。")
}

func (l Lang) NoMatch() string {
	return l.say("There is no match here. Start one with `/match start`.", "这里没有对局。用 `/match start` 开始一局。")
}

func (l Lang) NotYourMatch(owner int64) string {
	return l.say("This match is %s's. Start your own with `/match start private:true`.", "这是 %s 的对局。你可以用 `/match start private:true` 自己开一局。", Mention(owner))
}

func (l Lang) Stale() string {
	return l.say("The game had already moved on, so that tap changed nothing. The board is up to date now.", "局面已经变了，刚才的点击没有生效。棋盘现已更新。")
}

// Hints

func (l Lang) More() string { return l.say("Tell me more", "再多提示一点") }

func (l Lang) HintStale() string {
	return l.say("The board has changed. Tap Hint on it again.", "局面已经变了，请在棋盘上重新点“提示”。")
}

func (l Lang) HintWinning() string {
	return l.say("**You are winning**, if you find the right move.", "**你处于必胜局面**，只要找到正确的走法。")
}

func (l Lang) HintLosing() string {
	return l.say("**Abbot is winning**, unless it slips.", "**Abbot 处于必胜局面**，除非它失误。")
}

func (l Lang) HintAim() string {
	return l.say("A winning move makes the XOR 0.", "必胜走法会让异或值变成 0。")
}

func (l Lang) HintMove(m monks.Move) string { return l.say("Play **%s**.", "走 **%s**。", Move(m)) }

func (l Lang) HintNoMove() string {
	return l.say("No move wins. Make a short one: a long game leaves more room for a slip.", "没有必胜走法。走一小步吧：对局越长，对方越可能失误。")
}

// FormBoard reminds the person of the board, in a placeholder's 100 characters.
func (l Lang) FormBoard(b monks.Board) string {
	return l.say("Monks on %s", "和尚在 %s", Numbers(b.Steps()...))
}
