"""Who a row is. A student or a row is written "name,id,section"."""

import pytest

from generator.errors import StatsheetError
from generator.record.document import Student
from generator.students.asking import Replies
from generator.students.matching import KnownStudents, StudentRow, check_replies, match_rows
from generator.students.names import find_students, student_labels

CLASS = ["Ada Obi", "Bo Kim", "Cy Diaz", "Di Roy"]
NUMBERED = [f"{name},{number}" for number, name in enumerate(CLASS, 2001)]
NEW, ASKED = "new", "asked"


def students(rows):
    return [Student(*[*row.split(","), "", ""][:3], key=str(at)) for at, row in enumerate(rows)]


def listed(rows):
    return [StudentRow(s.name, (s.id,) * bool(s.id), s.section, s.key) for s in students(rows)]


def outcome(known, rows, same=(), new=(), roster=True):
    """For each row, the place of its student, or NEW or ASKED."""
    found = match_rows(
        KnownStudents(students(known)), listed(rows), Replies.parse(same, new), roster=roster
    )
    asked = {int(doubt.place) for doubt in found.doubts}
    return [
        int(found.keys[at]) if at in found.keys else ASKED if at in asked else NEW
        for at in range(len(rows))
    ]


@pytest.mark.parametrize(
    ("known", "rows", "expected"),
    [
        (CLASS, ["Al New", *CLASS[::-1]], [NEW, 3, 2, 1, 0]),
        (CLASS, ["ADA  OBI", "Al New"], [0, NEW]),
        (
            ["Wen Xu", "Xu Wen", "Lê Thảo", "Le Thao"],
            ["Le Thao", "Lê Thảo", "Xu Wen", "Wen Xu"],
            [3, 2, 1, 0],
        ),
        # A like name is no rival while its owner is still listed.
        (CLASS, [*CLASS, "Adam Obi"], [0, 1, 2, 3, NEW]),
        (NUMBERED, ["Adaeze Obi,02001", "Bo Kim-Park,2002.0"], [0, 1]),
        (["Bo Kim,4417", "Di Roy,9023"], ["Bo Kim,4417", "Di Pereira,9023"], [0, 1]),
        (
            ["Al Wu,512", "Bo Kim,4417", "Di Roy,9023"],
            ["Al Wu,512", "Bob Kim,4417", "Di Ray,9023"],
            [0, 1, 2],
        ),
        # Row numbers pass to someone else when a row is added or taken away.
        (NUMBERED, ["Ada Obi,2001", "Al New,2002", "Bo Kim,2003", "Cy Diaz,2004"], [0, NEW, 1, 2]),
        (NUMBERED, [*NUMBERED[:3], "Al New,2004", "Di Roy,2005"], [0, 1, 2, NEW, 3]),
        (NUMBERED, [f"{name},x{len(name)}{name[0]}" for name in CLASS], [0, 1, 2, 3]),
        (["Sam Lee,5001", "Sam Lee,5009"], ["Sam Lee,5009", "Sam Lee,5001"], [1, 0]),
        (["Sam Lee,,1", "Sam Lee,,2"], ["Sam Lee,,2"], [1]),
        (["Sam Lee", "Sam Lee"], ["Sam Lee", "Sam Lee", "Sam Lee"], [0, 1, NEW]),
        (["Student 7", "Bo Kim"], ["Student 8", "Bo Kim"], [NEW, 1]),
        ([f"{name},,1" for name in CLASS], [f"{name},,Period 1" for name in CLASS], [0, 1, 2, 3]),
        # Another class, though it is numbered alike.
        (NUMBERED, ["Ed Fox,2001", "Flo Gil,2002", "Gus Ho,2003"], [NEW] * 3),
    ],
)
def test_what_is_certain_is_not_asked(known, rows, expected):
    assert outcome(known, rows) == expected


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("Jon Smyth", "John Smith"),
        ("Daniel Cruz", "Daniela Cruz"),
        ("Sam Ito", "Samantha Ito"),
        ("Sam Ito", "Sam I."),
        ("Jose Vega", "José Vega"),
        ("Wen Xu", "Xu Wen"),
        ("Tim Ito,7001", "Kim Ito,7001"),
        ("Bob Lo,7001", "Robert Yu,7001"),
        ("Maria Paz,5", "Mario Paz,5"),
        ("Sam Ito,7001", "Sam Ito,7099"),
    ],
)
def test_a_likeness_is_asked_about_and_either_reply_settles_it(was, now):
    known, rows = [*CLASS, was], [*CLASS, now]
    old, new = was.split(",")[0], now.split(",")[0]
    assert outcome(known, rows)[4] == ASKED
    assert outcome(known, rows, same=[f"{old}={new}"])[4] == 4
    assert outcome(known, rows, new=[new])[4] == NEW


@pytest.mark.parametrize(
    ("known", "rows", "expected"),
    [
        (["Sam Lee", "Sam Lee"], ["Sam Lee"], [ASKED]),
        (["Ada Obi,,1", "Bo Kim,,1"], ["Ada Obi,,2"], [ASKED]),
        (CLASS, ["Ada Obi", "Ed Fox", "Flo Gil", "Gus Ho"], [ASKED, NEW, NEW, NEW]),
        # Namesakes whose row numbers have moved along.
        (["Sam Lee,2005", "Sam Lee,2006"], ["Sam Lee,2006", "Sam Lee,2007"], [ASKED, ASKED]),
        # In another class that is numbered alike, a first name may match by chance.
        (NUMBERED, ["Ada Obie,2001", "Flo Gil,2002", "Gus Ho,2003"], [ASKED, NEW, NEW]),
        # A row number that has passed to another Di.
        (NUMBERED, [*NUMBERED[:3], "Di Pereira,2004"], [0, 1, 2, ASKED]),
        (NUMBERED, [*NUMBERED[:3], "Dia Roy,2004"], [0, 1, 2, ASKED]),
        (NUMBERED, ["Adi Obi,2001", *NUMBERED[1:]], [ASKED, 1, 2, 3]),
        # An id does not bear out a name that is a classmate's.
        (["Ada Obi,2001", "Ada Obie,2002"], ["Ada Obie,2001"], [ASKED]),
    ],
)
def test_a_rival_is_asked_about(known, rows, expected):
    assert outcome(known, rows) == expected


def test_rows_of_answers_are_never_taken_in_order_or_by_shuffled_ids():
    assert outcome(["Sam Lee", "Sam Lee"], ["Sam Lee", "Sam Lee"], roster=False) == [ASKED] * 2
    shuffled = [f"{name},{number}" for number, name in enumerate(CLASS[::-1], 2001)]
    assert outcome(NUMBERED, shuffled, roster=False) == [ASKED] * 4


def test_namesakes_are_named_in_a_reply_by_their_labels():
    twins = ["Sam Lee", "Sam Lee", "Sam Lee,9", "Sam Lee,,4", "Bo Kim,8"]
    assert student_labels(students(twins)) == [
        "Sam Lee #1",
        "Sam Lee #2",
        "Sam Lee (9)",
        "Sam Lee (4)",
        "Bo Kim",
    ]
    assert [find_students(students(twins), each) for each in ("sam lee #2", "008")] == [[1], [4]]
    assert outcome(twins[:2], twins[:1], same=["Sam Lee #2=Sam Lee"]) == [1]
    with pytest.raises(StatsheetError, match="Sam Lee #1; Sam Lee #2"):
        outcome(twins[:2], twins[:1], same=["Sam Lee=Sam Lee"])


@pytest.mark.parametrize(
    ("same", "new", "words"),
    [
        (["Ada Obe=Al New"], [], 'No known student is "Ada Obe". Did you mean "Ada Obi"'),
        ([], ["Al Neu"], "Nobody in the file"),
        (["Ada Obi"], [], "not a pair"),
    ],
)
def test_a_reply_with_a_slip_in_it_is_refused(same, new, words):
    with pytest.raises(StatsheetError, match=words):
        check_replies(Replies.parse(same, new), students(CLASS), listed(["Al New"]))
