# The two ranges set the power, which is near the one that nature gives.
stories:
  - id: pendulum-period
    individual: pendulum
    setting: A physics class measured the length and period of {n} pendulums.
    x: {name: length, unit: cm, range: [10, 200], step: 1}
    y: {name: period, unit: seconds, range: [0.63, 2.84], step: 0.01}
    direction: rises
    shapes: [power]

  - id: trout-mass
    individual: trout
    individuals: trout
    setting: A fish farm recorded the length and mass of {n} trout.
    x: {name: length, unit: cm, range: [9, 58], step: 0.5}
    y: {name: mass, unit: grams, range: [8, 2100], step: 1}
    direction: rises
    shapes: [power]

  - id: island-plants
    individual: island
    setting: Botanists recorded the area and the number of plant species for {n} islands in one group.
    x: {name: area, unit: square kilometers, range: [5, 150], step: 1}
    y: {name: number of plant species, unit: plant species, one: plant species, of: '{}', range: [62, 215], step: 1}
    direction: rises
    shapes: [power]

  - id: turbine-blades
    individual: turbine
    setting: An engineer recorded the blade length and the peak power of {n} wind turbines.
    x: {name: blade length, unit: meters, range: [6, 50], step: 0.5}
    y: {name: peak power, unit: kilowatts, range: [38, 2700], step: 1}
    direction: rises
    shapes: [power]

  - id: lamp-brightness
    individual: reading
    setting: In a dark hall, a photographer took {n} readings of the distance from a lamp and the light level.
    x: {name: distance, unit: meters, range: [1.2, 9], step: 0.1}
    y: {name: light level, unit: lux, one: lux, range: [25, 1400], step: 1}
    direction: falls
    shapes: [power]

  - id: draining-cans
    individual: can
    setting: A class drilled a hole in each of {n} full cans of water, and recorded the hole diameter and the draining time.
    x: {name: hole diameter, unit: mm, range: [2, 14], step: 0.1}
    y: {name: draining time, unit: seconds, range: [12, 580], step: 1}
    direction: falls
    shapes: [power]

  - id: mammal-heart-rates
    individual: species
    individuals: species
    setting: A zoo recorded the typical body mass and resting heart rate of {n} species of mammal.
    x: {name: body mass, unit: kg, range: [2, 60], step: 0.5}
    y: {name: heart rate, unit: beats per minute, one: beat per minute, range: [82, 205], step: 1}
    direction: falls
    shapes: [power]

  - id: guitar-string
    individual: note
    setting: A musician recorded the string length and the frequency of {n} notes played on one long string.
    x: {name: string length, unit: cm, range: [15, 120], step: 1}
    y: {name: frequency, unit: hertz, one: hertz, range: [110, 880], step: 1}
    direction: falls
    shapes: [power]
