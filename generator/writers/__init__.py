"""Each writer reads the Record alone, and never draws a number or works an answer."""
