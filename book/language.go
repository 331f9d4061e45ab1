package book

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
)

// Language is the language of a book's own words. The zero value is English.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese          // in simplified characters
)

// String returns the language's code: "en" or "zh".
func (l Language) String() string {
	if l > Chinese {
		return fmt.Sprintf("Language(%d)", l)
	}
	return [...]string{English: "en", Chinese: "zh"}[l]
}

// MarshalText returns the text of [Language.String].
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads "en" or "zh". It passes over a region, as in "en-GB" or "zh_CN".
func (l *Language) UnmarshalText(text []byte) error {
	code, _, _ := strings.Cut(strings.ReplaceAll(string(text), "_", "-"), "-")
	for language := range Chinese + 1 {
		if strings.EqualFold(code, language.String()) {
			*l = language
			return nil
		}
	}
	return fmt.Errorf("language %q is neither en (English) nor zh (Chinese)", text)
}

// words is all that a book says for itself. The comments give the arguments of the formats.
type words struct {
	sudoku, contents, howToPlay, answers, name, date string

	onePuzzle   string
	puzzleCount string // count
	puzzle      string // number
	puzzleRange string // first, last
	answerPage  string // page
	page        string // page

	levels, levelNotes [sudoku.Extreme + 1]string

	rule, oneSolution string
	digits            string // size
	digitsAndLetters  string // size, letters
	letterRange       string // last letter
	row, column, box  string
	tipsHeading       string
	tips              []string
	answersNote       string
	space             string // between sentences
}

func (l Language) words() *words {
	if l == Chinese {
		return chinese()
	}
	return english()
}

func english() *words {
	return &words{
		sudoku: "Sudoku", contents: "Contents", howToPlay: "How to play", answers: "Answers", name: "Name", date: "Date",
		onePuzzle: "1 puzzle", puzzleCount: "%d puzzles", puzzle: "Puzzle %d", puzzleRange: "Puzzles %d–%d",
		answerPage: "Answer on page %d", page: "page %d",
		levels: [...]string{"", "Easy", "Medium", "Hard", "Expert", "Extreme"},
		levelNotes: [...]string{"",
			"Scanning the boxes is all it takes.",
			"Scan rows and columns too. You won’t need pencil marks.",
			"Keep pencil marks, and look for pairs, triples and other patterns.",
			"Expect rarer patterns and short chains of reasoning.",
			"Long chains of reasoning lie ahead. Take your time.",
		},
		rule:             "Fill the empty cells so that every row, every column and every box holds each digit exactly once.",
		oneSolution:      "Each puzzle has one solution.",
		digits:           "A %d×%[1]d grid uses the digits 1 to\u00a0%[1]d.",
		digitsAndLetters: "A %d×%[1]d grid uses 1 to\u00a09 and then %s.",
		letterRange:      "A\u00a0to\u00a0%c",
		row:              "Row", column: "Column", box: "Box",
		tipsHeading: "Getting started",
		tips: []string{
			"Pick a digit that appears often. Its rows and columns rule out cells in the other boxes. " +
				"Where a box has only one place left for it, write it in.",
			"Then try a row, column or box that is nearly full, and ask which digits it still lacks.",
			"When you are stuck, pencil in the digits that could go in each cell, and cross them off as you learn more.",
		},
		answersNote: "The clues are in bold.",
		space:       " ",
	}
}

func chinese() *words {
	return &words{
		sudoku: "数独", contents: "目录", howToPlay: "玩法介绍", answers: "答案", name: "姓名", date: "日期",
		onePuzzle: "共 1 题", puzzleCount: "共 %d 题", puzzle: "第 %d 题", puzzleRange: "第 %d–%d 题",
		answerPage: "答案见第 %d 页", page: "第 %d 页",
		levels: [...]string{"", "简单", "中等", "困难", "专家", "极难"},
		levelNotes: [...]string{"",
			"只需逐宫观察排除。",
			"行和列也要观察，不必标记候选数。",
			"标记候选数，寻找数对、数组等结构。",
			"需要少见的技巧和较短的推理链。",
			"需要很长的推理链，请耐心思考。",
		},
		rule:             "在空格中填入数字，使每个数字在每一行、每一列、每一宫中都恰好出现一次。",
		oneSolution:      "每道题都只有一个答案。",
		digits:           "%d×%[1]d 的数独使用数字 1 至\u00a0%[1]d。",
		digitsAndLetters: "%d×%[1]d 的数独使用数字 1 至\u00a09 和字母 %s。",
		letterRange:      "A\u00a0至\u00a0%c",
		row:              "行", column: "列", box: "宫",
		tipsHeading: "入门技巧",
		tips: []string{
			"先选一个出现较多的数字，用它所在的行和列排除其他宫里的空格。如果某一宫只剩一个位置，就把它填进去。",
			"再找快要填满的行、列或宫，看看还缺哪些数字。",
			"遇到困难时，用铅笔在空格里记下可能的数字，再逐个排除。",
		},
		answersNote: "粗体数字为题目的已知数。",
	}
}

// digitsOf says which digits a size of grid uses.
func (w *words) digitsOf(size int) string {
	switch {
	case size < 10:
		return fmt.Sprintf(w.digits, size)
	case size == 10:
		return fmt.Sprintf(w.digitsAndLetters, size, "A")
	}
	return fmt.Sprintf(w.digitsAndLetters, size, fmt.Sprintf(w.letterRange, symbols[size]))
}
