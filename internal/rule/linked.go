//go:build !classic

package rule

// Linked is false under the build tag classic, which makes the small WebAssembly. The compiler
// then drops what it guards: the variants' steps, propagators and makers.
const Linked = true
