"""The rules of a fight. `turns` drives it, and calls on the rest in this order.

`legality` says what may be sealed, and `reveal` shows it. `lookup` turns the pages, `reach` and `damage` work
out each blow, and `exchange` sets the blows side by side. `aftermath` applies them, and `fights` sees who is
left. `statuses` runs down what the GM has put on the fighters.
"""
