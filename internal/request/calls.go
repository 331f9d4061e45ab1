package request

//go:generate go run ../cmd/typegen

// Calls is the table of calls. Each is served by [Answer], and as POST /v1/NAME. After a change to a
// call, a flag or the type of an answer, go generate brings JavaScript, Python and OpenAPI up to date.
func Calls() []Call {
	return []Call{
		{
			Name: "generate", Summary: "Make one puzzle", NoRoute: true, // HTTP has GET /v1/puzzles
			Returns: "The puzzle, its solution and where it comes from.",
			Handler: generating(onePuzzle, "n"),
		},
		{
			Name: "puzzles", Summary: "Make many puzzles", NoRoute: true,
			Returns: "The puzzles from start to start + n - 1, and at most 100,000.",
			Handler: generating(manyPuzzles),
		},
		{
			Name: "solve", Summary: "Solve a puzzle",
			Returns: "The puzzle as it was read, and its only solution.",
			Handler: aboutPosition(Solve, solve),
		},
		{
			Name: "check", Summary: "Say what is wrong with a grid as a puzzle, or what it could do without",
			Returns: "Its number of solutions, its spare clues and rules, or a conflict among them.",
			Handler: aboutPosition(Check, check),
		},
		{
			Name: "suggest", Summary: "Rank the clues or rules that would best finish a draft",
			Returns: "The best additions, each with how far logic then gets.",
			Handler: aboutPosition(Suggest, suggest),
		},
		{
			Name: "rate", Summary: "Rate a puzzle on the Sudoku Explainer scale",
			Returns: "The puzzle's difficulty.",
			Handler: aboutPosition(Rate, rate),
		},
		{
			Name: "hint", Summary: "Give the next step from a player's position",
			Returns: "One step. A player's mistake comes first.",
			Handler: aboutPosition(Hint, hint),
		},
		{
			Name: "list", Summary: "List every step that a player's position has",
			Returns: "The player's mistakes, and then the steps, easiest technique first.",
			Handler: aboutPosition(Hint, listSteps),
		},
		{
			Name: "steps", Summary: "Give every step from a player's position to the solution",
			Returns: "The steps in order, and none for a solved grid.",
			Handler: aboutPosition(Hint, allSteps),
		},
		{
			Name: "candidates", Summary: "Give the digits that each blank can still hold",
			Returns: "A list for each cell in reading order, which is empty where the cell is filled.",
			Handler: aboutPosition(noFlags, candidates),
		},
		{
			Name: "clashes", Summary: "Find every clash and broken rule in a player's position",
			Returns: "What the digits break, with no look at the solution.",
			Handler: aboutPosition(noFlags, clashes),
		},
		{
			Name: "verify", Summary: "Say whether the entries are a solution of the puzzle",
			Returns: "True if they fill every cell, repeat the clues, and keep every rule. They may be a model's whole reply, as for score.",
			Handler: aboutPositionAs(readToVerify, noFlags, verify),
		},
		{
			Name: "score", Summary: "Reward the last answer in a language model's whole reply",
			Returns: "1 for a solution. Otherwise the share of the blanks that are right, less one blank for each clue that is not kept, and at least 0.",
			Handler: aboutPositionAs(readToScore, Score, score),
		},
		{
			Name: "canonical", Summary: "Give the form that all disguises of a classic grid share, up to 9×9",
			Returns: "The canonical form of the clues.",
			Handler: aboutPosition(noFlags, canonical),
		},
		{
			Name: "rules", Summary: "Give a variant's rules as objects, and in words",
			Returns: "Each cage, line or other rule, and a sentence for each kind.",
			Handler: aboutPosition(noFlags, rules),
		},
		{
			Name: "convert", Summary: "Write a puzzle as our line, as f-puzzles' JSON, as a link to SudokuPad, as a picture or as a prompt", CluesOnly: true,
			Returns: "The puzzle in that format. A PNG comes as a data: URL.",
			Handler: aboutPositionAs(readToConvert, Convert, convert),
		},
	}
}

const noFlags Command = 0
