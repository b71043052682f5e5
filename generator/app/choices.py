"""The values of the options that are chosen from a list, in a teacher's words."""

COURSES = {"ap": "AP Statistics", "alevel": "A-level Mathematics"}
KINDS = {
    "choice": "Multiple choice",
    "number": "Calculation",
    "text": "Written answer",
    "sketch": "Drawing",
}
# Tags whose own spelling would not do.
TOPICS = {"r2": "r²", "s": "s, the SD of residuals", "slope-formula": "The formula for the slope"}
