"""What each student, and the class, most needs to go over."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from generator.marking.progress import LEAST_ANSWERS, CoursePart, Standing, StudentProgress
from generator.marking.statistics import RETEACH_BELOW
from generator.sheets.review import Needs


def find_needs(parts: Mapping[CoursePart, Standing], students: Sequence[StudentProgress]) -> Needs:
    """Return the needs of these students, who stand so in each part."""
    known = {part: own for part, own in parts.items() if part.number}
    points, out_of = defaultdict[str, float](float), defaultdict[str, float](float)
    for quiz, paper in (each for student in students for each in student.sittings):
        for tally in paper.tallies:
            points[template := quiz.summary.asked[tally.question].template] += tally.points
            out_of[template] += tally.out_of

    def last_seen(part: CoursePart) -> float:
        dates = (s.parts[part].sittings[-1].quiz.date for s in students if part in s.parts)
        return max(dates).timestamp()

    shares = {part: _cautious_share(own) for part, own in known.items()}
    return Needs(
        sorted(known, key=lambda part: (shares[part], last_seen(part))),
        sum(100 * share < RETEACH_BELOW for share in shares.values()),
        sorted(known, key=last_seen),
        {template: points[template] / total for template, total in out_of.items() if total},
    )


def _cautious_share(standing: Standing) -> float:
    """Count each answer that the evidence lacks as middling, so that one slip leads no sheet."""
    weight = min(1, standing.answers / LEAST_ANSWERS)
    return weight * standing.share + (1 - weight) * RETEACH_BELOW / 100
