package commands_test

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/store"
	"github.com/abbot/abbot/internal/store/storetest"
)

// connect opens a connection of the test's own to a database.
func connect(t testing.TB, location string) *sql.Conn {
	t.Helper()
	driver := "pgx"
	if !store.IsPostgres(location) {
		driver, location = "sqlite", location+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	conn, err := db.Conn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close(); db.Close() })
	return conn
}

func execute(t testing.TB, db *sql.Conn, statements ...string) {
	t.Helper()
	for _, statement := range statements {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatal(statement, err)
		}
	}
}

// outlast checks that while the database is out a move gets an apology and
// puzzles are still solved, and that afterwards play goes on with no time lost.
func outlast(t *testing.T, location string, begin, end func(s scene)) {
	s := startDuel(t, setup{location: location, config: func(c *bot.Config) { c.DeferAfter = 0 }})
	s.errorsExpected = true
	begin(s)
	move := s.bob.Click(s.game, s.game.Labels()[0])
	move.Refused("Sorry")
	says(t, s.ann.Command("/cups 8 5 3").Post(), "**7**")
	s.sim.Advance(2 * time.Minute)
	const failed = "cannot serve deadlines" // once more, so that no query from before the jump is left
	s.logged(strings.Count(s.Log(), failed)+1, failed)
	end(s)
	s.settle()
	s.bobMoves("0:50")
}

func TestLockedDatabase(t *testing.T) {
	t.Parallel()
	location := storetest.Location(t)
	lock := []string{"BEGIN IMMEDIATE"}
	if store.IsPostgres(location) {
		lock = []string{"BEGIN", "LOCK TABLE games, shards, languages"}
	}
	var db *sql.Conn
	outlast(t, location,
		func(scene) { db = connect(t, location); execute(t, db, lock...) },
		func(scene) { execute(t, db, "ROLLBACK") })
}

func TestPostgresGoesDown(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	address, err := url.Parse(location)
	if err != nil {
		t.Fatal(err)
	}
	name := address.Path[1:]
	address.Path = "/postgres"
	server := connect(t, address.String())
	outlast(t, location,
		func(scene) {
			execute(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false",
				"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name+"'")
		},
		func(scene) { execute(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true") })
}

func TestFullDatabase(t *testing.T) {
	t.Parallel()
	w := startWith(t, setup{location: filepath.Join(t.TempDir(), "abbot.db")})
	w.errorsExpected = true
	limit := func(pages int) {
		if err := w.db.LimitPages(context.Background(), pages); err != nil {
			t.Fatal(err)
		}
	}
	limit(1) // no more than it has
	var people []person
	var boards []message
	for {
		p := w.User("student")
		m := p.Command("/match start private:true").Note()
		if strings.Contains(m.Text(), "Sorry") {
			w.logged(1, "full")
			limit(1 << 20)
			p.Command("/match show").Refused("no match here")
			says(t, p.Command("/match start private:true").Note(), "to move")
			break
		}
		people, boards = append(people, p), append(boards, m)
	}
	for i, p := range people {
		says(t, p.PlayOut(boards[i]), "**wins!**")
	}
}

// mentions counts the rows of the whole database in which some text appears.
func mentions(t *testing.T, location, text string) (n int) {
	t.Helper()
	list := `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if store.IsPostgres(location) {
		list = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`
	}
	db := connect(t, location)
	for _, table := range cells(t, db, list) {
		for _, row := range cells(t, db, "SELECT * FROM "+table) {
			if strings.Contains(row, text) {
				n++
			}
		}
	}
	return n
}

// cells returns each row of a query as text.
func cells(t *testing.T, db *sql.Conn, query string) (all []string) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	for rows.Next() {
		row, into := make([]string, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		if err := rows.Scan(into...); err != nil {
			t.Fatal(err)
		}
		all = append(all, strings.Join(row, " "))
	}
	return all
}

func TestForgetLeavesNoTraceAndNoRatingChanged(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob, cy := w.User("annabel"), w.User("bob"), w.User("cy")
	ann.Command("/language English")
	finished := beat(ann, bob, "")
	duel := ann.Click(cy.Challenge(ann, ""), "Move second").Update()
	cy.Click(duel, duel.Labels()[0])
	sent, received := ann.Command("/challenge").Post(), cy.Command("/challenge opponent:@annabel").Post()
	shared, private := ann.Command("/match start").Post(), ann.Command("/match start private:true").Note()

	direct := ann.In(w.sim.DM(ann.ID))
	direct.PlayOut(direct.Command("/match start").Post())
	ann.DoHomework(cy.Command("/practice assign").Post(), true, false)
	ann.Try(ann.Command("/practice start").Post(), true)
	ann.Try(ann.Command("/practice solo").Note(), true)

	question := ann.Command("/forget").Refused("can't be undone")
	says(t, ann.Click(question, "Keep it").Update(), "Nothing was erased")
	if mentions(t, w.location, fmt.Sprint(ann.ID)) == 0 {
		t.Fatal("she is not in the database even before")
	}
	says(t, ann.Click(question, "Erase my data").Update(), "is erased")
	w.Advance(5 * time.Second)
	w.Advance(5 * time.Second)
	equal(t, "rows with her ID", mentions(t, w.location, fmt.Sprint(ann.ID)), 0)
	equal(t, "rows with her direct messages' ID", mentions(t, w.location, fmt.Sprint(direct.channel)), 0)
	equal(t, "rows with her name", mentions(t, w.location, ann.Name), 0)

	says(t, w.Fresh(duel), "(anonymous) resigned", "🏆 "+cy.Mention())
	says(t, w.Fresh(sent), "withdrawn")
	says(t, w.Fresh(received), "declined")
	says(t, w.Fresh(shared), "(anonymous) resigned")
	ann.Click(private, "Resign").Refused("no longer exists")
	ann.Command("/stats").Refused("No finished games")
	bob.Command("/stats").Refused("**1338?** · 0 won, 0 drawn, 1 lost", "Lost to (anonymous)")
	bob.Click(finished, "Rematch").Refused("has left Abbot")
	bob.Click(finished, "Review").Refused("(anonymous) played")
	says(t, bob.Command("/leaderboard").Post(), "number 2 of 2")
}
