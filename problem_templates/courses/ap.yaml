title: AP Statistics
units: [regression]
paper: letter
metric: false
currency: $
hat: true
marks: points
point_word: point
period_word: Period
