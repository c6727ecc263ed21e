package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joho/godotenv"

	"github.com/abbot/abbot/internal/parse"
)

const maxDotenvBytes = 1 << 20

// entry is a setting's value in .env, and the line that it is on.
type entry struct {
	value string
	line  int
}

func readDotenv(path string) (entries map[string]entry, ignored []int, err error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		// Notepad adds the ending, and Explorer hides it.
		if _, err := os.Stat(path + ".txt"); err == nil {
			return nil, nil, fmt.Errorf("found %[1]s.txt but no %[1]s; rename it to %[1]s", path)
		}
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(parse.NewReader(f), maxDotenvBytes+1))
	if err != nil {
		return nil, nil, err
	}
	if len(text) > maxDotenvBytes {
		return nil, nil, fmt.Errorf("%s is over 1 MiB; start again from .env.example", path)
	}
	entries, ignored, err = parseDotenv(string(text))
	if err != nil {
		return nil, nil, fmt.Errorf("%s %w", path, err)
	}
	return entries, ignored, nil
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")
	// NAME=value, also as sh, cmd, PowerShell, YAML and a Chinese keyboard write it.
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([\w.-]+)[\s\p{Zs}]*[=＝:：](.*)$`)
)

func parseDotenv(text string) (entries map[string]entry, ignored []int, err error) {
	entries = map[string]entry{}
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
		number := i + 1
		if strings.Contains(line, "\x00") {
			return nil, nil, fmt.Errorf("line %d: the file mixes encodings, as after PowerShell's >>; retype this line and save as UTF-8", number)
		}
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		match := assignment.FindStringSubmatch(line)
		if match == nil {
			return nil, nil, fmt.Errorf("line %d: write NAME=value, as in DISCORD_TOKEN=…, or start a comment with #", number)
		}
		name := strings.ToUpper(strings.ReplaceAll(match[1], "-", "_"))
		if !slices.ContainsFunc(settings, func(s setting) bool { return s.name == name }) {
			ignored = append(ignored, number)
			continue
		}
		value, err := readValue(match[2])
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %s %w", number, name, err)
		}
		if value != "" {
			entries[name] = entry{value, number}
		}
	}
	return entries, ignored, nil
}

var (
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")
	quotedValue    = regexp.MustCompile(`^("[^"]*"|'[^']*')[\s\p{Zs}]*(#.*)?$`)
	comment        = regexp.MustCompile(`(^|[\s\p{Zs}])#.*`)
)

// readValue takes the quotes and comment off what follows the equals sign.
// It refuses whatever godotenv would quietly turn into something else.
func readValue(text string) (string, error) {
	text = strings.TrimSpace(text)
	if strings.IndexAny(text, "“”‘’") == 0 {
		text = straightQuotes.Replace(text)
	}
	if match := quotedValue.FindStringSubmatch(text); match != nil {
		text = match[1]
	} else if strings.IndexAny(text, `"'`) == 0 {
		return "", errors.New("has a quote out of place; put one matching pair round the whole value, on one line")
	} else {
		text = comment.ReplaceAllString(text, "")
	}
	if strings.ContainsFunc(text, unreadable) {
		return "", errors.New("holds an invisible or unreadable character; retype it and save as UTF-8")
	}
	if strings.Contains(text, "$") && text[0] != '\'' {
		return "", errors.New("holds a $, and variables are not filled in; write the value in full, in 'single quotes' if the $ is part of it")
	}
	// godotenv takes a backslash for an escape, so NUL stands in for it.
	values, err := godotenv.UnmarshalBytes([]byte("K=" + strings.ReplaceAll(text, `\`, "\x00")))
	if err != nil {
		return "", errors.New("cannot be read; put it in 'single quotes'") // err would quote the value
	}
	return strings.TrimSpace(strings.ReplaceAll(values["K"], "\x00", `\`)), nil
}

func unreadable(r rune) bool {
	return r == utf8.RuneError || r != '\t' && unicode.In(r, unicode.Cc, unicode.Cf)
}
