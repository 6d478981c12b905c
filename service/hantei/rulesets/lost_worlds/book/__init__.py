"""A fighter as data: the format of a book, how one is read and proofread, and the shelf that holds them."""
