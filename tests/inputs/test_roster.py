import pytest

from generator.errors import StatsheetError
from generator.inputs.rosters.roster import read_roster

CLASS = ["Inès Ibáñez", "Kai Wu", "Kai Wu", "Jo Ann de la Cruz"]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Test 2 (88)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"Ibáñez, Inès",51,007,ii,Block A,17.00
"Wu, Kai",52,008,kw1,Block A,12.00
"Wu, Kai",53,009,kw2,Block B,19.00
"de la Cruz, Jo Ann",54,010,jc,Block B,
"Student, Test",55,,9f8e,Block A,
"""
PARTS = [("Inès", "Ibáñez", 7), ("Kai", "Wu", 8), ("Kai", "Wu", 9), ("Jo Ann", "de la Cruz", 10)]


def listing(top, line):
    return top + "".join(line.format(first=f, last=s, id=n) + "\n" for f, s, n in PARTS)


def names(path, name_column=None):
    return [student.name for student in read_roster(path, name_column).students]


def identities(path):
    return [student.identity for student in read_roster(path).students]


FORMS = {
    "canvas": CANVAS,
    "canvas, split names": listing(
        "LastName,FirstName,ID\nPoints Possible,,\n", "{last},{first},{id}"
    )
    + "Student,Test,99\n",
    "moodle": listing('"First name",Surname,"ID number",Institution\n', "{first},{last},{id},"),
    "classroom": listing(
        'Last Name,First Name,Email Address,Quiz\nDate,,,"May 3, 2027"\nPoints,,,5\n',
        "{last},{first},s{id}@example.org,4",
    ),
    "blackboard": listing(
        '"Last Name"\t"First Name"\t"Username"\n', '"{last}"\t"{first}"\t"u{id}"'
    ),
    "powerschool": listing(
        "Teacher Name:,Ms Roy\nClass:,Stats\n\nStudent Num,Student Name,Score\n",
        '{id},"{last}, {first}",',
    ),
    "semicolons": listing("Name;ID\n", "{last}, {first};{id}"),
    "names last": listing("Score,Name\n10,Points Possible\n", "{id},{first} {last}"),
    "code fence": listing("```\nID,Name\n", "{id},{first} {last}") + "```\n",
    "typed": listing("", "{first} {last}"),
    "typed, double-spaced": listing("", "{first} {last}\n"),
    "typed, inverted": listing("", "{last}, {first}"),
    "typed, inverted, headed": listing("Name\n", "{last}, {first}"),
    "typed, numbered": listing("", "{id}. {first} {last}"),
    "typed, with the teacher": listing("Ms Roy's class\n", "{first} {last}"),
    "typed, titled": listing("AP Statistics\n", "{first} {last}"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_lists_the_same_class(saved, form, encoding):
    path = saved(FORMS[form].replace("\n", "\r\n"), encoding)
    assert names(path) == CLASS
    assert len(set(identities(path))) == 4


def test_canvas_gives_the_schools_id_and_names_each_skipped_row(saved):
    roster = read_roster(saved(CANVAS))
    assert [(one.id, one.section) for one in roster.students[1:3]] == [
        ("008", "Block A"),
        ("009", "Block B"),
    ]
    skipped = ["Manual Posting", "Points Possible", "Student, Test"]
    assert all(text in notice for text, notice in zip(skipped, roster.notices, strict=True))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Rey Soto, Jr.", "Rey Soto Jr."),
        ("Soto, Rey, Jr.", "Rey Soto Jr."),
        ("Soto, Jr., Rey", "Rey Soto Jr."),
        ("Soto Jr., Rey", "Rey Soto Jr."),
        ("Soto, Rey III", "Rey Soto III"),
        ("Ine\u0300s  Roy", "Inès Roy"),
        *[
            (name, name)
            for name in ("Sukarno", "Na", "王小明", "Ольга Ким", "=1+1", "../x", '#read("a")')
        ],
    ],
)
def test_a_name_is_read_alone_and_among_others(saved, typed, name):
    assert names(saved(typed)) == [name]
    assert names(saved(f"Kai Wu\n{typed}\nAl Roy\n")) == ["Kai Wu", name, "Al Roy"]


def test_a_workbook_keeps_a_formula_as_text_and_an_ids_zeros(workbook):
    rows = [["My class"], [], ["Name", "ID"], ["=1+1", 7], ["../x", 8], ['#read("a")', 9]]
    students = read_roster(workbook(rows, formats={"B": "000"})).students
    assert [(one.name, one.id) for one in students] == [
        ("=1+1", "007"),
        ("../x", "008"),
        ('#read("a")', "009"),
    ]


def test_other_sheets_are_named_and_a_cover_note_is_passed_over(workbook):
    roster = read_roster(workbook([["Read me"]], [["Name"], ["Al"], ["Bo"]], [["Name"], ["Cy"]]))
    assert [one.name for one in roster.students] == ["Al", "Bo"]
    assert "Tab 1" in roster.notices[0]
    assert "Tab 3" in roster.notices[1]


@pytest.mark.parametrize(
    ("header", "rows", "late"),
    [
        ("Name,ID", ["Kai Wu,1", "Kai Wu,2", "Al Roy,3"], "Kai Wu,4"),
        ("Name,Email", ["Kai Wu,a@example.org", "Kai Wu,b@example.org"], "Kai Wu,"),
        ("Name,Period", ["Kai Wu,1", "Kai Wu,2", "Al Roy,1"], "Kai Wu,3"),
    ],
)
def test_sorting_and_a_late_enrolment_change_no_identity(saved, header, rows, late):
    before = identities(saved("\n".join([header, *rows])))
    after = identities(saved("\n".join([header, late, *reversed(rows)])))
    assert after[:0:-1] == before
    assert after[0] not in before


def test_an_identity_survives_the_loss_of_leading_zeros(saved):
    assert identities(saved("Name,ID\nAl,007\n")) == identities(saved("Name,ID\nAl,7\n"))


def test_a_student_listed_twice_gets_one_copy_and_a_notice(saved):
    roster = read_roster(saved("Name,ID\nAl Roy,1\nKai Wu,2\nAl Roy,1\n"))
    assert len(roster.students) == 2
    assert "row 4" in roster.notices[0]


@pytest.mark.parametrize(
    ("header", "yes", "no"),
    [
        ("Large print", "Yes", ""),
        ("large_print", "x", "no"),
        ("Large print?", "TRUE", "FALSE"),
        ("Large-print", "1", "0"),
        ("Accommodations", "no timer; Large print", "extra time"),
    ],
)
def test_a_column_asks_for_large_print(saved, header, yes, no):
    students = read_roster(saved(f"Name,{header}\nAl,{yes}\nBo,{no}\n")).students
    assert [one.large_print for one in students] == [True, False]


def test_the_name_column_can_be_chosen(saved):
    assert names(saved("Student,Guardian name\nAl,Pat\n"), "student") == ["Al"]
    assert names(saved("Seat,Who\n1,Al\n2,Bo\n"), "WHO") == ["Al", "Bo"]
    with pytest.raises(StatsheetError, match='Did you mean "Who"'):
        names(saved("Seat,Who\n1,Al\n"), "Whom")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Student,Guardian name\nAl,Pat\n", '"Student" and "Guardian name".*name_column'),
        ("Al,Roy\nKai,Wu\n", "no header says which is the name"),
        ("Al Roy, 1\nKai Wu, 2\n", "no header says which is the name"),
        ("Al, Kai, Bo\n", "too many commas"),
        ("Owls\n\nAl Roy\nKai Wu\n", "a title or a student"),
        ("Name,ID\nAl,1\n,2\n", ":3: .*no name"),
        ("Name,ID\nAl,1\nBo,1\n", '"Bo" shares "1" with "Al"'),
        ("Name,ID\nAl,1\nWu, Kai,2\n", "more cells than the header"),
        ('Name,ID\n"Al,1\nBo,2\n', ":2: .*quotation mark"),
        ("Name,Large print\nAl,maybe\n", '"maybe".*yes or no'),
        ("Name,Accommodations\nAl,no large print\n", "unclear"),
        ("Name,ID\n", "no students"),
        ("\n\n", "empty"),
        ("A" * 121, "120 characters"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(saved, text, cause):
    with pytest.raises(StatsheetError, match=cause):
        read_roster(saved(text))


def test_the_limit_is_2000_students(saved):
    assert len(names(saved("Kai Wu\n" * 2000))) == 2000
    for count in (2001, 50_000):
        with pytest.raises(StatsheetError, match="2,000 students"):
            read_roster(saved("Kai Wu\n" * count))


@pytest.mark.parametrize(
    "title", ["Owls", "Ms Park", "Honors Biology", "BLUE JAYS", "Blue jays", "Lab 7B", "Lee's Kids"]
)
def test_a_first_line_unlike_the_names_below_it_gets_a_notice(saved, title):
    roster = read_roster(saved(f"{title}\nAl Roy\nKai Wu\nMary Ann Lee\n"))
    assert len(roster.students) == 4
    (notice,) = roster.notices
    assert title in notice and "If it is a title" in notice
    mended = read_roster(saved(f"{title}\nName\nAl Roy\nKai Wu\nMary Ann Lee\n"))
    assert len(mended.students) == 3


def test_a_first_line_without_the_comma_of_the_rest_gets_a_notice(saved):
    roster = read_roster(saved("Blue Jays\nRoy, Al\nWu, Kai\n"))
    assert "every other line has a comma" in roster.notices[0]


@pytest.mark.parametrize("marks", [("1.", "2."), ("-", "-")])
def test_a_line_above_a_numbered_or_bulleted_list_is_its_title(saved, marks):
    roster = read_roster(saved("Blue Jays\n{} Al Roy\n{} Kai Wu\n".format(*marks)))
    assert [student.name for student in roster.students] == ["Al Roy", "Kai Wu"]
    assert "Blue Jays" in roster.notices[0]


def test_a_first_student_who_lost_only_a_number_stays(saved):
    assert len(read_roster(saved("Bo Day\n2. Al Roy\n3. Kai Wu\n")).students) == 3


@pytest.mark.parametrize(
    "first", ["Bo Day", "Mary Ann Lee", "Ana de la Cruz", "Sean O'Shea", "李明"]
)
def test_a_first_student_like_the_rest_gets_no_notice(saved, first):
    assert not read_roster(saved(f"{first}\nAl Roy\nJan van der Berg\n王芳\n")).notices
