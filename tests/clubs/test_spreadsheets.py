"""In a spreadsheet, text stays text and numbers stay numbers."""

import csv
import io

import pytest

from cardshed.service import spreadsheets


def written(*values):
    return b"".join(spreadsheets.lines(["cell"], ({"cell": value} for value in values)))


def cells(file, delimiter=","):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""), delimiter=delimiter))[1:]


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+46",
        "-x",
        "@SUM(A1)",
        "\t=1",
        "\r=1",
        " =1",
        "\uff1d1",
        "007",
        "1e5",
        "1234567890123e45",
        "3/4",
        "'quoted",
        "TRUE",
        "false",
        "May 5",
        "Dec-27",
    ],
)
def test_what_could_be_a_formula_a_number_or_a_date_is_marked_as_text(text):
    assert cells(written(text)) == [[f"'{text}"]]


@pytest.mark.parametrize(
    "text",
    [
        "Åsa Öberg",
        "Nguyễn Thị Đào",
        "東",
        'a "b", c',
        "North; South",
        "a=b",
        "May",
        "North 2",
        "Truest",
        "Maria 2",
        "105e3d8f573c4676",
        "",
    ],
)
def test_other_text_is_left_as_it_is(text):
    assert cells(written(text)) == [[text]]


@pytest.mark.parametrize("text", ["a;=1+1", "a; =1", 'a;"=1', "a,;@b;-c"])
def test_no_formula_appears_where_semicolons_part_the_cells(text):
    (row,) = cells(written(text), ";")
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for cell in row)


def test_numbers_stay_numbers_and_only_the_first_line_has_a_byte_order_mark():
    assert written(-13, 0.6667, "å") == b"\xef\xbb\xbfcell\r\n-13\r\n0.6667\r\n\xc3\xa5\r\n"
