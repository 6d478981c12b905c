"""A whole book as one .xlsx file.

`layout` has its tabs and columns, and `forms` how a cell spells each kind of value. `grid` opens a file,
`reading` makes a book of its cells, and `writing` does the reverse.
"""
