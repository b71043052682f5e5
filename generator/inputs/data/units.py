"""Units, as they are written in headers."""

import re
import unicodedata

from generator.inputs.tables.units import is_unit

# As a form's question puts it: "in cm, please", "to the nearest kg".
_REQUEST = re.compile(
    r"(please )?(\w+ )?(in|to the nearest) (?P<unit>[^\s,]+)(,.*| please| only)?", re.IGNORECASE
)
_BRACKETED = re.compile(r"(.*?) ?[(\[（]((?:[^()\[\]（）]|\([^()]*\))+)[)\]）]")


def split_unit(label: str) -> tuple[str, str]:
    """("Arm span", "cm") from "Arm span (cm)"."""
    match = _BRACKETED.fullmatch(label) if len(label) <= 200 else None
    if not match:
        return label, ""
    request = _REQUEST.fullmatch(unit := match[2].strip())
    return match[1], request["unit"] if request and is_unit(request["unit"]) else unit


def spelling(label: str) -> str:
    """A form in which `arm_span` and "Arm span" are the same."""
    return re.sub(r"[\s_()\[\]-]", "", unicodedata.normalize("NFKC", label)).casefold()
