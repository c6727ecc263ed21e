package locale

import (
	"fmt"
	"time"

	"github.com/abbot/abbot/internal/match"
)

func (l Lang) LeaderboardCommand() string {
	return l.say("This server's best players", "本服务器的排行榜")
}
func (l Lang) StatsCommand() string {
	return l.say("Ratings, results and progress", "等级分、战绩和进步")
}
func (l Lang) UserOption() string {
	return l.say("Whose (default: yours)", "查看谁（默认：自己）")
}

func (l Lang) LeaderboardHelp() string {
	return l.say("`/leaderboard game:cups` ranks this server's players.", "`/leaderboard` 查看本服务器的排名。")
}

func (l Lang) StatsHelp() string {
	return l.say("`/stats` shows your ratings, results and progress, only to you.", "`/stats` 查看你的等级分、战绩和进步，仅自己可见。")
}

func (l Lang) LeaderboardTitle(c match.Contest) string {
	return l.say("Leaderboard: %s", "排行榜：%s", l.Contest(c))
}

func (l Lang) NoLeaders() string {
	return l.say("Nobody here has a rating yet. Play a `/challenge`.", "这里还没有人有等级分。用 `/challenge` 比一场吧。")
}

// Rating writes a rating, with a question mark while it is provisional.
func Rating(value float64, provisional bool) string {
	if provisional {
		return fmt.Sprintf("**%.0f?**", value)
	}
	return fmt.Sprintf("**%.0f**", value)
}

func (l Lang) Provisional() string {
	return l.say("? marks a provisional rating: it rests on few games.", "? 表示暂定等级分：场次还少。")
}

func (l Lang) Record(wins, draws, losses int) string {
	return l.say("%d won, %d drawn, %d lost", "%d 胜 %d 平 %d 负", wins, draws, losses)
}

func (l Lang) BotRecord(level match.Level, wins, losses int) string {
	return l.say("%s: %d won, %d lost", "%s：%d 胜 %d 负", l.Level(level), wins, losses)
}

func (l Lang) Place(who string, place, of int, rating string) string {
	return l.say("%s is number %d of %d, at %s.", "%s 排第 %d 名（共 %d 人），等级分 %s。", who, place, of, rating)
}

func (l Lang) NoPlace(who string) string {
	return l.say("%s has no rating in this game yet.", "%s 在这个项目中还没有等级分。", who)
}

func (l Lang) StatsTitle() string    { return l.say("Stats", "战绩") }
func (l Lang) NoRating() string      { return l.say("No rating", "暂无等级分") }
func (l Lang) AgainstAbbot() string  { return l.say("Against Abbot", "对战 Abbot") }
func (l Lang) RecentHeading() string { return l.say("Recent challenges", "最近的挑战") }
func (l Lang) KeptHeading() string   { return l.say("Keeping the win", "保住胜局") }

func (l Lang) NoGames() string {
	return l.say("No finished games here yet.", "在这里还没有完成的对局。")
}

func (l Lang) OthersInServers() string {
	return l.say("Other people's stats can be seen only in a server. Leave out `user` here.", "别人的战绩只能在服务器中查看。在这里请不要填 `user`。")
}

func (l Lang) Kept(kept, chances int) string {
	return l.say("Kept the win on %d of %d winning boards (%d%%).", "%[2]d 个必胜局面中保住了 %[1]d 个（%[3]d%%）。", kept, chances, Percent(kept, chances))
}

// Percent rounds as the charts do.
func Percent(part, whole int) int { return (200*part + whole) / max(2*whole, 1) }

func (l Lang) Beat(rival string) string     { return l.say("Beat %s", "胜 %s", rival) }
func (l Lang) DrewWith(rival string) string { return l.say("Drew with %s", "平 %s", rival) }
func (l Lang) LostTo(rival string) string   { return l.say("Lost to %s", "负于 %s", rival) }

func (l Lang) RecentGame(result string, c match.Contest, at time.Time) string {
	return l.say("%s at %s, %s", "%s（%s），%s", result, l.Game(c), Countdown(at))
}
