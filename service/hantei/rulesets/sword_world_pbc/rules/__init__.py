"""What the rules do at a table, and the steps that wait for an answer.

`arithmetic`, `figures`, `odds` and `rating_table` are the pure sums.
"""
