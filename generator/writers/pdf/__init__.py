"""Sets laid-out booklets as PDF, with LaTeX or Typst."""
