// Package rule holds the rules of variant Sudoku. No other package names a kind of rule:
// each asks the registry, or asks for a property such as [Set.Cages].
//
// Cells are numbered from 0 in reading order. A set of digits is a bit mask,
// with bit d-1 for digit d.
//
// # Adding a kind of rule
//
// A kind is one source file, one test and one row in the manual.
//
// Write kind_NAME.go, whose init calls register with a [Kind]. For a plain coloured
// line it calls registerLine, as kind_zipper.go does.
//
//   - Name, Noun and About are its words. Phrasings are shorter sentences for the puzzles that they fit.
//     Listed stands in for them in a prompt, if they make sense only beside the picture.
//   - Normalize checks one rule, with the checks in normalize.go.
//   - Compile states it through the [Builder]: houses, distinct cells, pairs, sums, or an
//     automaton along a line. Those calls are in the files constraint_*.go. The solver, check,
//     rate and hint need nothing more.
//   - Draw adds its figures, with the help of drawing*.go. They must differ from every other kind's in
//     black and white. Depth says which kinds they lie over.
//   - Relabel and OneCell give the moves that keep it, if there are any besides turns and reflections.
//   - FPuzzles gives its [Key] in f-puzzles and SudokuPad, or one of our own with figures that show it.
//   - ISS, SudokuMaker and Drawn read it from other programs, with the help of iss.go, sudokumaker.go and figure.go.
//   - Wordings are the sentences in which setters usually state it.
//   - A call of registerVariant with a [Variant] lets a generator invent it. Its [Style]
//     says what its lines or marks are like: see kind_thermo.go and kind_xv.go.
//
// Write kind_NAME_test.go, which calls checkKind with the rule's plain definition and a few examples,
// as kind_renban_test.go does. That checks counts of solutions, the puzzle's line, moves, f-puzzles,
// the drawing, hints and invented puzzles. It cannot judge the look, so view a picture too.
//
// Add a row to the table of rules in docs/rules.md.
//
// The flags, their help and completions, the HTTP API, the page and books then have the kind. Its words
// stay in English until someone adds them to the catalogues of package language.
package rule
