id: lurking-variable
title: Lurking variables and confounding
part: 5
tags: [causation]
minutes: 4
story: {strength: [strong, moderate], where: story.lurking != ""}
let:
  data: sample(n=between(18, 40))
  r: round(data.r, 2)
  confounding: pick([true, false])
question: |
  {{ story.intro(data.n) }} The correlation coefficient is $r = {{ r }}$. A student concludes that an
  increase in the {{ story.x }} causes {{ "an increase" if story.rises else "a decrease" }} in the
  {{ story.y }}.
parts:
  - ask: Explain why the data do not justify this conclusion. Suggest a lurking variable, and say how it could produce the association.
    lines: 3
    model: >-
      The data were only observed, so the association does not show cause. A possible lurking
      variable is {{ story.lurking }}. {{ story.lurking_link }}
    rubric:
      - Says that an observed association does not show cause.
      - Names a plausible third variable, such as {{ story.lurking }}.
      - Ties it to both the {{ story.x }} and the {{ story.y }}.
    solution: |
      Accept any third variable that is sensibly linked to both variables, in directions that give a
      {{ "positive" if story.rises else "negative" }} association. A link to only one is not enough.
  - ask: >-
      {% if confounding %}Suppose that the {{ story.x }} is confounded with a third variable. What
      does that tell you about these two variables?
      {% else %}Suppose that one lurking variable is the only reason for the association. Among
      {{ story.individuals }} with the same value of that variable, what would you expect to find
      between the {{ story.x }} and the {{ story.y }}?{% endif %}
    choices:
      - text: Their effects on the {{ story.y }} cannot be told apart.
        when: confounding
        correct: true
      - text: Neither of them can have any effect on the {{ story.y }}.
        when: confounding
        mistake: Not shown taken as ruled out. Either of two confounded variables may have an effect.
      - text: Each of them has been shown to affect the {{ story.y }}.
        when: confounding
        mistake: cause-claimed
      - text: They are unrelated to each other.
        when: confounding
        mistake: Confounding misread. Confounded variables change together.
      - text: One of them must cause the other.
        when: confounding
        mistake: Confounding taken as cause. The two change together, but neither need affect the other.
      - text: Their effects on the {{ story.y }} cancel out.
        when: confounding
        mistake: Confounding taken to mean that effects cancel. The two effects may well run the same way.
      - text: A very weak association, or none
        when: not confounding
        correct: true
      - text: An association just as strong as before
        when: not confounding
        mistake: The association taken as direct. It came only from changes in the lurking variable.
      - text: An even stronger association
        when: not confounding
        mistake: The lurking variable taken as noise that hides the association. Here it creates it.
      - text: A strong association in the other direction
        when: not confounding
        mistake: Confused with Simpson's paradox. Nothing is left here to reverse the direction.
      - text: A perfect linear association
        when: not confounding
        mistake: The lurking variable taken as the source of the scatter. It is the source of the trend.
    solution: |
      {% if confounding %}Confounded variables change together, so the data cannot show which of them
      is responsible for a change in the {{ story.y }}.
      {% else %}The two variables move together only because the lurking variable changes. Hold it
      fixed, and nothing links them.{% endif %}
