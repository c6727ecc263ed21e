package discordsim

import (
	"net/url"
	"slices"
	"strings"
	"time"
)

// checkEmbeds trims the embeds' texts, as Discord does first, and checks their limits.
func checkEmbeds(at field, embeds []Embed) {
	at.count(len(embeds), 0, 10)
	total := 0
	text := func(at field, s *string, least, most int) {
		*s = strings.TrimSpace(*s)
		total += at.text(*s, least, most)
	}
	for i := range embeds {
		e, at, before := &embeds[i], at.item(i), total
		text(at.key("title"), &e.Title, 0, 256)
		text(at.key("description"), &e.Description, 0, 4096)
		text(at.key("author.name"), &e.Author.Name, 0, 256)
		text(at.key("footer.text"), &e.Footer.Text, 0, 2048)
		at.key("fields").count(len(e.Fields), 0, 25)
		for j := range e.Fields {
			text(at.key("fields").item(j).key("name"), &e.Fields[j].Name, 1, 256)
			text(at.key("fields").item(j).key("value"), &e.Fields[j].Value, 1, 1024)
		}
		at.key("description").must(total > before || e.Image.URL+e.Thumbnail.URL != "", "BASE_TYPE_REQUIRED", "An embed must show something.")
		at.key("color").between(e.Color, 0, 0xFFFFFF)
		checkURL(at.key("url"), e.URL, 2048)
		checkURL(at.key("author.url"), e.Author.URL, 2048)
		checkURL(at.key("author.icon_url"), e.Author.IconURL, 2048, "attachment")
		checkURL(at.key("footer.icon_url"), e.Footer.IconURL, 2048, "attachment")
		checkURL(at.key("image.url"), e.Image.URL, 2048, "attachment")
		checkURL(at.key("thumbnail.url"), e.Thumbnail.URL, 2048, "attachment")
		if e.Timestamp != "" {
			_, err := time.Parse(time.RFC3339, e.Timestamp)
			at.key("timestamp").must(err == nil, "DATE_TIME_TYPE_PARSE", "Must be an ISO 8601 date and time.")
		}
	}
	at.must(total <= 6000, "MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000.")
}

func checkURL(at field, text string, most int, otherSchemes ...string) {
	if at.text(text, 0, most) > 0 {
		u, err := url.Parse(text)
		ok := err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https" || slices.Contains(otherSchemes, u.Scheme))
		at.must(ok, "URL_TYPE_INVALID_URL", "Not a well formed URL.")
	}
}

// eachComponent checks what the rows of messages and forms have in common.
func eachComponent(at field, rows []Row, check func(at field, c Component, alone bool)) {
	at.count(len(rows), 0, 5)
	ids := map[string]bool{}
	for i, row := range rows {
		at := at.item(i)
		at.key("type").must(row.Type == ActionRow, "UNION_TYPE_CHOICES", "Must be an action row.")
		at.key("components").count(len(row.Components), 1, 5)
		for j, c := range row.Components {
			at := at.key("components").item(j)
			if c.Type != Button || c.Style != linkStyle {
				at.key("custom_id").text(c.CustomID, 1, 100)
				at.key("custom_id").unique(ids, c.CustomID)
			}
			check(at, c, len(row.Components) == 1)
		}
	}
}

const linkStyle = 5

func checkRows(at field, rows []Row) {
	eachComponent(at, rows, func(at field, c Component, alone bool) {
		switch c.Type {
		case Button:
			checkButton(at, c)
		case Select:
			at.must(alone, "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "A menu needs a row of its own.")
			checkSelect(at, c)
		default:
			at.key("type").must(false, "UNION_TYPE_CHOICES", "Must be a button or a string select.")
		}
	})
}

func checkButton(at field, c Component) {
	at.key("style").between(c.Style, 1, linkStyle)
	at.key("label").text(c.Label, 0, 80)
	at.key("label").must(strings.TrimSpace(c.Label) != "" || c.Emoji != nil, "BASE_TYPE_REQUIRED", "A button needs a label or an emoji.")
	checkEmoji(at, c.Emoji)
	checkURL(at.key("url"), c.URL, 512, "discord")
	link := c.Style == linkStyle
	at.must(link == (c.URL != "") && link == (c.CustomID == ""), "BUTTON_COMPONENT_INVALID", "A link has only a url, and any other button only a custom_id.")
}

func checkEmoji(at field, e *Emoji) {
	if e != nil {
		at.key("emoji.name").text(e.Name, 1, 32)
	}
}

func checkSelect(at field, c Component) {
	at.key("placeholder").text(c.Placeholder, 0, 150)
	at.key("options").count(len(c.Options), 1, 25)
	most := valueOr(c.MaxValues, 1)
	at.key("max_values").between(most, 1, len(c.Options))
	at.key("min_values").between(valueOr(c.MinValues, 1), 0, most)
	values := map[string]bool{}
	for i, o := range c.Options {
		at := at.key("options").item(i)
		at.key("label").text(o.Label, 1, 100)
		at.key("value").text(o.Value, 1, 100)
		at.key("value").unique(values, o.Value)
		at.key("description").text(o.Description, 0, 100)
		checkEmoji(at, o.Emoji)
	}
}

const maxInput = 4000

func checkForm(at field, d draft) {
	at.key("title").text(d.Title, 1, 45)
	at.key("custom_id").text(d.CustomID, 1, 100)
	at.key("components").count(len(d.Rows), 1, 5)
	eachComponent(at.key("components"), d.Rows, func(at field, c Component, alone bool) {
		at.key("type").must(c.Type == TextInput, "UNION_TYPE_CHOICES", "Must be a text input.")
		at.must(alone, "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "A text input needs a row of its own.")
		at.key("style").between(c.Style, 1, 2)
		at.key("label").text(c.Label, 1, 45)
		at.key("placeholder").text(c.Placeholder, 0, 100)
		most := valueOr(c.MaxLength, maxInput)
		at.key("max_length").between(most, 1, maxInput)
		at.key("min_length").between(c.MinLength, 0, most)
		at.key("value").text(c.Value, 0, most)
	})
}
