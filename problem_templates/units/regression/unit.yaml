title: Linear regression
short_title: Regression
core: [1, 2, 3, 4, 5, 6]
tags:
  r2: r²
  s: s, the SD of residuals
  slope-formula: The formula for the slope
reference: |
  **Formulas**

  - Least-squares line: ${{ yhat() }} = a + bx$, with slope $b$ and intercept $a = \bar{y} - b\bar{x}$.
  {% if "slope-formula" not in skipped %}
  - Slope from the correlation and the standard deviations: $b = r \times \frac{s_y}{s_x}$.
  {% endif %}
  {% if course.id == "alevel" %}
  - From sums: $b = \frac{S_{xy}}{S_{xx}}$, where $S_{xy} = \sum xy - \frac{\sum x \sum y}{n}$ and
    $S_{xx} = \sum x^2 - \frac{(\sum x)^2}{n}$.
  - Also from sums: $r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}}$, and $\sum \text{residual}^2 = S_{yy} - \frac{(S_{xy})^2}{S_{xx}}$.
  {% endif %}
  - $\text{Residual} = \text{actual } y - \text{predicted } y$. The least-squares line makes
    $\sum \text{residual}^2$ as small as possible.
  - Correlation: $-1 \le r \le 1$. It has no units, and has the same sign as the slope.
  - Coefficient of determination: $r^2 = 1 - \frac{\sum \text{residual}^2}{\sum (y - \bar{y})^2}$.
  {% if "s" not in skipped %}
  - Standard deviation of the residuals: $s = \sqrt{\frac{\sum \text{residual}^2}{n - 2}}$.
  {% endif %}

  **Sentence frames**

  Replace $x$ and $y$ with the names of the variables, fill each bracket, and give units.

  - **Correlation.** There is a [*strong / moderate / weak*] [*positive / negative*] linear association
    between $x$ and $y$.
  - **Slope.** For each increase of one unit in $x$, the predicted $y$ [*increases / decreases*] by [*amount*].
  - **Intercept.** When $x$ is 0, the predicted $y$ is [*value*]. This has a practical meaning only if
    $x = 0$ is in or near the data and the value is possible.
  - **Residual.** The actual $y$ was [*amount*] [*more / less*] than the line predicted.
  - **Coefficient of determination.** About [*percentage*] of the variation in $y$ is accounted for by
    the linear relationship with $x$.
  {% if "s" not in skipped %}
  - **Standard deviation of the residuals.** The actual $y$ is typically about [*amount*] away from
    the value that the line predicts.
  {% endif %}

  **Decision guide**

  | Step | Ask | Then |
  |---|---|---|
  | 1. Plot | What are the direction, form and strength? | Fit a line only if the form looks linear. |
  | | Are there outliers or clusters? | Look for a reason; do not just delete them. |
  | 2. Fit | Which variable is to be predicted? | Make it $y$, and find $a$ and $b$. |
  | 3. Check | Does the residual plot show a curve? | If so, a line is the wrong model. |
  | | Does it fan out? | If so, predictions vary in precision. |
  | 4. Interpret | What do the numbers say in context? | Use the sentence frames. |
  | | Were the $x$ values assigned at random? | If not, do not claim that $x$ causes $y$. |
  | 5. Predict | Is $x$ within the range of the data? | If not, the pattern may not hold. |
  {% if "influence" not in skipped and course.id != "alevel" %}

  A point has **high leverage** if its $x$ is far from the others. To see whether it is
  **influential**, fit the line with and without it.
  {% endif %}
