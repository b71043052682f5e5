# Each entry is printed in the key, after the wrong option or wrong value that it explains.
mean-as-intercept: '$\bar{y}$ taken for the intercept. It is the height of the line at $\bar{x}$, not at 0.'
squaring-left-out: 'The distances from the line added without squaring.'
sum-then-square: 'The residuals added and then squared. Square each one first.'
