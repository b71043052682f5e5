"""The values of the options that are chosen from a list, in a teacher's words."""

from generator.bank.shipped import course_titles

COURSES = course_titles()
KINDS = {
    "choice": "Multiple choice",
    "number": "Calculation",
    "text": "Written answer",
    "sketch": "Drawing",
}
