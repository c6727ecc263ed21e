// Package locale holds every sentence that a person reads in chat. Each is a
// method of Lang with its English and its Simplified Chinese side by side, so
// that neither can be missing and the compiler checks what is filled in.
//
// Texts are Markdown. People's own words must be escaped before they come here.
package locale

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// A Lang is a language. Its values are stored.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Of picks the language for a tag such as "zh-CN" or "fr".
func Of(tag string) Lang {
	if strings.HasPrefix(tag, string(Chinese)) {
		return Chinese
	}
	return English
}

// Name is what the language calls itself.
func (l Lang) Name() string { return l.say("English", "中文") }

// say picks a text and fills it in. Both take the same arguments.
func (l Lang) say(english, chinese string, args ...any) string {
	text := english
	if l == Chinese {
		text = chinese
	}
	if len(args) == 0 {
		return text
	}
	return fmt.Sprintf(text, args...)
}

// count writes a number with its unit, which in English has a plural in s.
func (l Lang) count(n int64, english, chinese string) string {
	if n != 1 {
		english += "s"
	}
	return strconv.FormatInt(n, 10) + " " + l.say(english, chinese)
}

// List joins the items of a list inside a sentence.
func (l Lang) List(items []string) string { return strings.Join(items, l.say(", ", "、")) }

// What follows is written alike in both languages.

// Numbers writes numbers as a contest does.
func Numbers(numbers ...int64) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// Move writes a monk's move.
func Move(m monks.Move) string { return fmt.Sprintf("%d → %d", m.From, m.To) }

// Puzzle writes S, N and M.
func Puzzle(p cups.Puzzle) string { return Numbers(p.S, p.N, p.M) }

// State writes the amounts in S, N and M.
func State(s cups.State) string { return fmt.Sprintf("(%d,%d,%d)", s[0], s[1], s[2]) }

// Vessel is the letter that a vessel has in the pictures.
func Vessel(v cups.Vessel) string { return "SNM"[v : v+1] }

// Pour writes a pour.
func Pour(p cups.Pour) string { return Vessel(p.From) + "→" + Vessel(p.To) }

// Clock writes a time on a clock, as minutes and seconds.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// Countdown is shown by each reader's client as "in 5 minutes", and counts down.
func Countdown(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// Mention is shown as a person's name. It notifies nobody unless the message says so.
func Mention(user int64) string { return fmt.Sprintf("<@%d>", user) }

var markdown = strings.NewReplacer(
	`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `>`, `\>`, `<`, `\<`,
	`#`, `\#`, `-`, `\-`, `[`, `\[`, `]`, `\]`, `@`, `\@`, `:`, `\:`, "\n", " ", "\r", " ",
)

// Escape makes what a person typed show as they typed it.
func Escape(text string) string { return markdown.Replace(text) }
