package commands

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// maxAnswersFile keeps a file within Discord's 10 MiB.
const maxAnswersFile = 9 << 20

// A sheet is a CSV file as Excel wants it: with a byte-order mark, and CRLF.
type sheet struct {
	data bytes.Buffer
	rows *csv.Writer
}

func newSheet(columns []string) *sheet {
	s := &sheet{}
	s.data.WriteString("\ufeff")
	s.rows = csv.NewWriter(&s.data)
	s.rows.UseCRLF = true
	s.add(columns...)
	return s
}

func (s *sheet) add(cells ...string) {
	_ = s.rows.Write(cells) // a buffer takes everything
	s.rows.Flush()
}

// notText matches what a spreadsheet would run as a formula, or turn into a number or a date.
var notText = regexp.MustCompile(`^[\t\r\n]|^[\s\p{Z}]*[=+\-@]|^[\d\s.,:/%()$eE+\-]*\d[\s.%)]*$`)

// textCell keeps what a person typed as text.
func textCell(typed string) string {
	return when(notText.MatchString(width.Fold.String(typed)), "'") + typed
}

// setCell writes an ID so that a spreadsheet does not round it, as a mention does for a person's.
func setCell(id int64) string { return "#" + strconv.FormatInt(id, 10) }

// answersFile holds the newest answers that fit in about limit bytes, and says how many did.
func (r *classReport) answersFile(l locale.Lang, limit int) (file bot.File, kept int) {
	s, v := newSheet(strings.Split(l.AnswerColumns(), ",")), chorus{l}
	for ; kept < len(r.answers) && s.data.Len() < limit; kept++ {
		a := r.answers[kept]
		q := r.question(a)
		s.add(a.At.UTC().Format(time.DateTime), locale.Mention(a.User), textCell(a.Name),
			l.SetKind(r.sets[a.Game].Kind == store.Homework), setCell(a.Game), strconv.Itoa(a.Question+1),
			l.Idea(q.Idea), when(q.Level != practice.NoLevel, strconv.Itoa(int(q.Level))), writePuzzle(l, q),
			writeChoice(v, q.Choices[a.Choice]), writeChoice(v, q.Choices[q.Answer()]), strconv.FormatInt(flag(a.Right), 10))
	}
	return bot.File{Name: "answers.csv", Data: s.data.Bytes()}, kept
}

func (r *classReport) studentsFile(l locale.Lang, students []*student) bot.File {
	s := newSheet(append(strings.Split(l.StudentColumns(), ","), each(r.homework, func(id int64) string {
		return l.HomeworkColumn(setCell(id), len(r.sets[id].State.Questions))
	})...))
	for _, st := range students {
		counts := []int{st.now.Right, st.now.Total, st.before.Right, st.before.Total}
		for _, id := range r.homework {
			counts = append(counts, st.homework[id])
		}
		s.add(append([]string{locale.Mention(st.id), textCell(st.name)}, each(counts, strconv.Itoa)...)...)
	}
	return bot.File{Name: "students.csv", Data: s.data.Bytes()}
}
