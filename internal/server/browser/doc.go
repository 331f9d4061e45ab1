// Package browser tests the page and the JavaScript package in Chromium.
// TestBrowser in the folder above starts what these tests need, and runs them.
package browser
