// Package drawing gives the scene of a shape, and draws a scene with its digits as SVG or PNG.
package drawing

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// SceneOf returns what a board of some shape looks like. Every renderer starts
// here, and may add figures of its own to the result.
func SceneOf(shape sudoku.Shape) *scene.Scene {
	return variant.SetOf(shape).Scene()
}
