stories:
  - id: mountain-temperature
    individual: station
    setting: A forecaster recorded the altitude of each of {n} weather stations in one region and its temperature at noon on the same day.
    x: {name: altitude, unit: km, range: [0, 2.4], step: 0.05, convert: {unit: meters, factor: 1000}}
    y: {name: temperature, unit: °C, range: [5, 21], least: null, step: 0.1, convert: {unit: °F, factor: 1.8, offset: 32}}
    direction: falls
    strengths: [strong]
    shapes: [linear, outlier, leverage, influential, clusters]
    zero_makes_sense: true
    groups: {by: location, names: [lowland stations, mountain stations]}
    other_x: cloud cover
    category: type of ground cover

  - id: clouds-and-solar
    individual: day
    setting: On {n} summer days, a homeowner recorded the cloud cover and the energy output of the solar panels on the roof.
    x: {name: cloud cover, unit: '%', change: percentage points, of: '{} cloud cover', range: [0, 90], most: 100, step: 1}
    y: {name: energy output, unit: kWh, range: [11, 36], step: 0.1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, fanning, outlier]
    bend: steepens
    zero_makes_sense: true
    other_x: number of hours of daylight
    category: type of cloud

  - id: rain-and-reservoirs
    individual: reservoir
    setting: At the end of one summer, engineers recorded the summer rainfall at each of {n} reservoirs and the water level as a percentage of capacity.
    x: {name: summer rainfall, unit: inches, one: inch, of: '{} of summer rainfall', range: [4, 13], step: 0.1, convert: {unit: mm, factor: 25.4}}
    y: {name: water level, unit: '%', change: percentage points, range: [48, 93], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    other_x: daily water use
    category: type of dam
    metric:
      x: {name: summer rainfall, unit: cm, of: '{} of summer rainfall', range: [10, 33], step: 0.5, convert: {unit: mm, factor: 10}}

  - id: umbrellas-and-sun-hats
    individual: week
    setting: Each week for {n} weeks, a department store recorded how many umbrellas and how many sun hats it sold.
    x: {name: number of umbrellas sold, unit: umbrellas, of: 'sales of {}', range: [20, 65], step: 1}
    y: {name: number of sun hats sold, unit: sun hats, of: '{}', range: [12, 70], step: 1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [linear]
    lurking:
      name: the amount of rain
      link: In rainy weeks more people need an umbrella and fewer people need a sun hat.

  - id: geyser-waits
    individual: eruption
    setting: A park ranger recorded the duration of each of {n} eruptions of a geyser and the waiting time until the next one.
    x: {name: duration, unit: seconds, range: [100, 290], step: 1}
    y: {name: waiting time, unit: minutes, range: [48, 92], step: 1, convert: {unit: seconds, factor: 60}}
    direction: rises
    strengths: [strong]
    shapes: [linear, outlier, clusters]
    groups: {by: type of eruption, names: [short eruptions, long eruptions]}
    other_x: spray height

  - id: heating-and-cooling
    individual: day
    setting: On {n} days, the owner of a house with electric heating and air conditioning recorded the outdoor temperature and the energy use.
    x: {name: outdoor temperature, unit: °F, range: [45, 88], least: null, step: 1}
    y: {name: energy use, unit: kWh, of: 'energy use of {}', range: [16, 48], step: 0.5}
    direction: dips
    shapes: [arch]
    metric:
      x: {name: outdoor temperature, unit: °C, range: [9, 30], least: null, step: 0.5}

  - id: clouds-and-humidity
    individual: day
    setting: At noon on {n} days, a weather station recorded the cloud cover and the relative humidity.
    x: {name: cloud cover, unit: '%', change: percentage points, of: '{} cloud cover', range: [0, 90], most: 100, step: 1}
    y: {name: relative humidity, unit: '%', change: percentage points, range: [40, 88], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [linear, outlier]
    zero_makes_sense: true
    other_x: air temperature
    category: season
