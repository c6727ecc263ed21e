package locale

func (l Lang) PrivateOption() string { return l.say("Show it only to you", "仅自己可见") }
func (l Lang) Why() string           { return l.say("Why?", "为什么？") }
func (l Lang) Hint() string          { return l.say("Hint", "提示") }

func (l Lang) Page(page, pages int64) string {
	return l.say("Page %d of %d", "第 %d 页，共 %d 页", page, pages)
}

// /help

func (l Lang) HelpCommand() string {
	return l.say("The rules of both puzzles, and every command", "两道题的规则和全部命令")
}

func (l Lang) HelpTitle() string {
	return l.say("Abbot: two contest puzzles", "Abbot：两道竞赛题")
}

func (l Lang) Rules() string {
	return l.say(
		"**Cups.** A full bottle holds S; two empty cups hold N and M. A pour goes on until one vessel is empty or the other is full. "+
			"What is the fewest number of pours that leaves exactly half in each of two vessels?\n\n"+
			"**Monks.** Monks stand on a staircase. Two players take turns to move one monk up any number of steps, never onto or past another. "+
			"The highest monk never moves. Whoever cannot move loses.",
		"**倒水（非常可乐）。** 满瓶容量为 S，两个空杯容量为 N 和 M。每次一直倒到一方倒空或另一方倒满为止。"+
			"最少倒几次，才能让两个容器里恰好各有一半？\n\n"+
			"**高僧斗法。** 和尚们站在台阶上。两人轮流让一个和尚向上走任意多级，但不能踩到或越过别的和尚。"+
			"最高的和尚不能移动。无法行动的一方输。")
}

// /language

func (l Lang) LanguageCommand() string {
	return l.say("Choose the language that I answer you in", "选择我回复你时使用的语言")
}

func (l Lang) LanguageOption() string { return l.say("The language", "语言") }
func (l Lang) FollowDiscord() string  { return l.say("Same as Discord", "跟随 Discord") }

func (l Lang) LanguageHelp() string {
	return l.say("`/language 中文` answers you in Chinese, whatever Discord is set to.", "`/language English` 改用英文回复你，不受 Discord 设置影响。")
}

func (l Lang) LanguageChosen() string {
	return l.say("I answer you in English, whatever Discord is set to.", "无论 Discord 如何设置，我都用中文回复你。")
}

func (l Lang) LanguageFollows() string {
	return l.say("I follow your Discord setting, and answer you in English.", "我跟随你的 Discord 设置，用中文回复你。")
}

// /forget

func (l Lang) ForgetCommand() string {
	return l.say("Erase all that Abbot has stored about you", "删除 Abbot 保存的你的全部数据")
}
func (l Lang) EraseMe() string { return l.say("Erase my data", "删除我的数据") }
func (l Lang) KeepMe() string  { return l.say("Keep it", "保留") }
func (l Lang) NothingErased() string {
	return l.say("Nothing was erased.", "没有删除任何数据。")
}

func (l Lang) ForgetHelp() string {
	return l.say("`/forget` erases your data, after asking you to confirm.", "`/forget` 在你确认后删除你的全部数据。")
}

func (l Lang) ForgetWarning() string {
	return l.say(
		"This resigns your live games, ends the practice that you lead, and erases your ratings, results, answers and settings in **every** server. "+
			"Your opponents keep their results, against an anonymous player. It can't be undone.",
		"你正在进行的对局将判负，你主持的练习将结束，你在**所有**服务器中的等级分、战绩、答题记录和设置都会被删除。"+
			"对手的战绩会保留，其中的你显示为匿名玩家。此操作无法撤销。")
}

func (l Lang) Erased() string {
	return l.say("Your data is erased. Old messages in the chat may still show your name.", "你的数据已删除。聊天中的旧消息里可能仍有你的名字。")
}
