// Package book makes puzzle books and worksheets as PDF files.
//
// Make a [Book] with [New], fill it with [Book.Generate] or [Book.Add], and
// finish with [Book.WritePDF]. Every puzzle in a book has one solution, and none
// is another in disguise. The same options and puzzles give the same bytes,
// given the same fonts.
package book
