package rule

import "sudoku.example/sudoku.git/internal/scene"

// markGrids brackets the corners of each grid, where grids share more than a box. The outline alone does not show where those lie.
func (d *Drawing) markGrids() {
	if len(d.Shared()) <= len(d.Grids())*d.Size() {
		return
	}
	const inset, arm, width = 0.1, 1.4, 0.13
	colors := []scene.Color{scene.RGB(0xe0, 0x80, 0x70), scene.RGB(0x70, 0xa0, 0xe0), scene.RGB(0x70, 0xb8, 0x80), scene.RGB(0xd8, 0xa8, 0x40), scene.RGB(0xb0, 0x88, 0xd0)}
	half := float64(d.Size()) / 2
	for i, grid := range d.Grids() {
		middle := scene.Point{X: float64(grid.Left) + half, Y: float64(grid.Top) + half}
		for _, way := range diagonalWays {
			right, down := float64(way.right), float64(way.down)
			corner := middle.Add(right*(half-inset), down*(half-inset))
			points := []scene.Point{corner.Add(-right*arm, 0), corner, corner.Add(0, -down*arm)}
			d.Below.Add(scene.Line{Points: points, Width: width, Color: colors[i%len(colors)]})
		}
	}
	d.note("Each 9×9 grid lies between four brackets.")
}
