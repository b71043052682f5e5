# Each set is NAME.csv in this folder. docs/own-data.md has the full credits and licences.
# `x` and `y` are the default columns. `credit` goes in a page's footer: 60 characters at most.
penguins:
  x: Flipper length
  y: Body mass
  individual: penguin
  credit: Gorman, Williams and Fraser (2014), Palmer Station LTER
engel:
  x: Income
  y: Food spending
  individual: household
  credit: Engel (1857), via Koenker and Bassett (1982)
statecrime:
  x: Poverty rate
  y: Murder rate
  individual: state
  credit: Statistical Abstract of the United States, 2009 data
stackloss:
  x: Air flow
  y: Stack loss
  individual: day
  credit: Brownlee (1965)
co2:
  x: Year
  y: CO2 concentration
  individual: year
  credit: Keeling and Whorf (2004), Mauna Loa Observatory
