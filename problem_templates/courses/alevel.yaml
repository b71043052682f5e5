title: A-level Mathematics
# In teaching order. One that the bank does not have is passed over.
units: [categorical, design, describing, regression, probability, random-variables, normal,
        sampling-distributions, inference, critical-regions, review]
paper: a4
metric: true
currency: £
hat: false
figures: 3
marks: method-accuracy
point_word: mark
margin_points: true
period_word: Class
scopes:
  maths: A-level Mathematics
  further: Further Mathematics
  outside: outside the specifications
sentences:
  needs_one: dependent on the {lines} mark
  needs_several: dependent on the {lines} marks
# Whole words and phrases; a plural in s follows its singular.
words:
  slope: gradient
  scatterplot: scatter graph
  stemplot: stem and leaf diagram
  correlation coefficient: product moment correlation coefficient
  rank correlation coefficient: rank correlation coefficient
  least-squares line: regression line
  dollar: pound
  bike lane: cycle lane
  blood type: blood group
  by mail: by post
  college instructor: college lecturer
  homework average: homework mark
  ice cream stand: ice cream stall
  midterm: mid-year exam
  rental agency: letting agency
  rental company: hire company
  rents out: hires out
  soccer: football
  airplane: aeroplane
  aluminum: aluminium
  analyze: analyse
  analyzed: analysed
  behavior: behaviour
  center: centre
  centered: centred
  centimeter: centimetre
  color: colour
  farthest: furthest
  favorite: favourite
  fertilizer: fertiliser
  fiber: fibre
  flavor: flavour
  gray: grey
  harbor: harbour
  kilometer: kilometre
  labeled: labelled
  leveled: levelled
  leveling: levelling
  liter: litre
  math: maths
  maximize: maximise
  meter: metre
  # The instrument keeps its spelling.
  electricity meter: electricity meter
  flow meter: flow meter
  gas meter: gas meter
  light meter: light meter
  meter reading: meter reading
  parking meter: parking meter
  smart meter: smart meter
  sound meter: sound meter
  water meter: water meter
  milliliter: millilitre
  millimeter: millimetre
  minimize: minimise
  minimized: minimised
  modeled: modelled
  modeling: modelling
  neighbor: neighbour
  neighborhood: neighbourhood
  neighboring: neighbouring
  organize: organise
  organizer: organiser
  percent: per cent
  practiced: practised
  practicing: practising
  recognize: recognise
  standardize: standardise
  standardized: standardised
  standardizing: standardising
  summarize: summarise
  summarized: summarised
  theater: theatre
  tire: tyre
  toward: towards
  towards: towards
  traveled: travelled
