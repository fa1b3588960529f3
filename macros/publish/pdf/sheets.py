def sheets(book, game): return {}
