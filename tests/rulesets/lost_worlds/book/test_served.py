import json

from tests.support.table import ok, refused

BOOKS = "/api/v1/lost-worlds/books"


def form(book, grid):
    csv = "対応表\r\n" + "".join(",".join(line) + "\r\n" for line in grid)
    return {"book": json.dumps(book | {"matrix": []}).encode(), "matrixCsv": csv.encode("cp932")}


def test_a_book_sent_as_a_form_is_the_book_sent_as_json_and_reads_back(hantei, replica, drill, grid):
    stored = ok(hantei.http.post(BOOKS, files=form(drill, grid)))["id"]
    read_back = ok(replica.http.get(f"{BOOKS}/{stored}"))
    assert read_back["matrix"] == drill["matrix"]
    assert ok(hantei.http.post(BOOKS, json={"book": drill}))["id"] == stored
    assert ok(hantei.http.post(BOOKS, json={"book": read_back}))["id"] == stored


def test_a_faulty_form_is_refused_with_every_fault(hantei, drill, grid):
    grid[1][1], grid[2][2] = "x", "8"
    response = hantei.http.post(BOOKS, files=form(drill, grid))
    assert refused(response) == (422, "FAULTY_BOOK")
    assert [error["field"] for error in response.json()["errors"]] == [
        "matrixCsv[row 2, column 2]",
        "matrixCsv[row 4, column 4]",
    ]


def test_a_shipped_book_is_served_under_its_short_name(hantei):
    assert ok(hantei.http.get(f"{BOOKS}/skirmisher"))["name"] == "Reed Skirmisher"


def test_every_field_of_the_wrong_type_is_named_at_once(hantei, drill):
    del drill["height"]
    drill["bodyPoints"] = "ten"
    drill["gear"] = ["WEAPON", "SHIELD", 3]
    drill["moves"][1] |= {"colour": "PINK", "modd": 1}
    drill["moves"][2]["colour"] = "ｂｌｕｅ"
    drill["pages"][0]["critical"]["instructions"] += [{"type": "Heal", "amount": 0}, {"type": "Dance"}]
    response = hantei.http.post(BOOKS, json={"book": drill})
    assert refused(response) == (422, "INVALID_INPUT")
    assert [error["field"] for error in response.json()["errors"]] == [
        "book.bodyPoints",
        "book.gear",
        "book.moves[1].colour",
        "book.moves[1].modd",
        "book.pages[0].critical.instructions[1].amount",
        "book.pages[0].critical.instructions[2].type",
        "book.height",
    ]


def test_the_first_hundred_such_faults_are_listed(hantei, drill):
    for line in drill["matrix"]:
        line["pages"] = [str(page) for page in line["pages"]]
    errors = hantei.http.post(BOOKS, json={"book": drill}).json()["errors"]
    assert (len(errors), errors[-1]["field"]) == (100, "book.matrix[4].pages[3]")


def test_a_books_names_are_cleaned_however_it_is_sent(hantei, drill, grid):
    clean = ok(hantei.http.post(BOOKS, json={"book": drill}))["id"]
    drill["name"] += "\u202e\n"
    drill["moves"][0]["group"] += "\0"
    drill["cards"][0]["id"] += "\x1b"
    assert ok(hantei.http.post(BOOKS, json={"book": drill}))["id"] == clean
    assert ok(hantei.http.post(BOOKS, files=form(drill, grid)))["id"] == clean


def test_each_part_of_a_form_is_decoded_as_a_body_is(hantei, drill, grid):
    def book(name, encoding):
        return json.dumps(drill | {"name": name}, ensure_ascii=False).encode(encoding)

    csv = "".join(",".join(line) + "\n" for line in grid).encode("utf-16-le")
    parts = {
        "book": ("book.json", book("Amélie", "latin-1"), "application/json; charset=latin1"),
        "matrixCsv": ("matrix.csv", csv, "text/csv; charset=utf-16le"),
    }
    assert ok(hantei.http.post(BOOKS, files=parts))["name"] == "Amélie"
    assert ok(hantei.http.post(BOOKS, files={"book": (None, book("剣士", "cp932"))}))["name"] == "剣士"
    response = hantei.http.post(BOOKS, files={"book": book("Amélie", "latin-1")})
    assert [error["field"] for error in response.json()["errors"]] == ["book"]
