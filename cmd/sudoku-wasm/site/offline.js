// Browsers offer service workers only over HTTPS and on localhost. Elsewhere the site works, but only online.
navigator.serviceWorker?.register("sw.js").catch((error) => console.warn("Sudoku will not work offline:", error));
