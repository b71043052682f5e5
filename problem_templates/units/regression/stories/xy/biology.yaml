stories:
  - id: foot-and-height
    individual: adult
    setting: Researchers measured the foot length and height of {n} adults.
    x: {name: foot length, unit: cm, range: [22, 30], step: 0.1, convert: {unit: mm, factor: 10}}
    y: {name: height, unit: cm, range: [154, 191], step: 0.5, convert: {unit: meters, factor: 0.01}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, outlier, leverage]
    other_x: arm span
    category: eye color

  - id: femur-and-height
    individual: adult
    setting: Researchers measured the length of the femur (thigh bone) and the height of {n} adults.
    x: {name: femur length, unit: cm, range: [39, 52], step: 0.1, convert: {unit: mm, factor: 10}}
    y: {name: height, unit: cm, range: [154, 187], step: 0.5}
    direction: rises
    strengths: [strong]
    shapes: [linear, leverage]
    other_x: forearm length
    category: blood type

  - id: cricket-chirps
    individual: evening
    setting: On {n} evenings, a biologist recorded the air temperature and the chirp rate of a cricket.
    x: {name: air temperature, unit: °F, range: [56, 84], least: null, step: 1}
    y: {name: chirp rate, unit: chirps per minute, one: chirp per minute, range: [64, 178], step: 1}
    direction: rises
    strengths: [strong]
    shapes: [linear, outlier, leverage, influential]
    other_x: humidity
    category: type of weather
    metric:
      x: {name: air temperature, unit: °C, range: [13, 29], least: null, step: 0.5}

  - id: penguin-flippers
    individual: penguin
    setting: Biologists measured the flipper length and body mass of {n} adult penguins on one island.
    x: {name: flipper length, unit: mm, range: [180, 228], step: 1, convert: {unit: cm, factor: 0.1}}
    y: {name: body mass, unit: grams, range: [3200, 5700], step: 25, convert: {unit: kg, factor: 0.001}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning, outlier, clusters]
    groups: {by: species, names: [chinstrap penguins, gentoo penguins]}
    other_x: beak length
    category: species

  - id: tree-trunks
    individual: tree
    setting: A forester measured the trunk diameter and height of {n} pine trees.
    x: {name: trunk diameter, unit: inches, one: inch, range: [8, 24], step: 0.5, convert: {unit: cm, factor: 2.54}}
    y: {name: height, unit: feet, one: foot, range: [42, 96], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, fanning, outlier, leverage, influential]
    bend: levels-off
    other_x: age
    category: soil type
    metric:
      x: {name: trunk diameter, unit: cm, range: [20, 60], step: 1, convert: {unit: mm, factor: 10}}
      y: {name: height, unit: meters, range: [13, 29], step: 0.1}

  - id: stream-oxygen
    individual: stream
    setting: Ecologists measured the water temperature and dissolved oxygen level in {n} streams.
    x: {name: water temperature, unit: °C, range: [7, 21], least: null, step: 0.1, convert: {unit: °F, factor: 1.8, offset: 32}}
    y: {name: oxygen level, unit: mg/L, range: [7.6, 12], step: 0.1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    other_x: flow speed
    category: type of stream bed

  - id: tadpole-growth
    individual: pond
    setting: In {n} ponds, biologists recorded the average water temperature and the development time from tadpole to frog.
    x: {name: water temperature, unit: °C, range: [14, 24], least: null, step: 0.1}
    y: {name: development time, unit: days, range: [52, 110], step: 1, convert: {unit: hours, factor: 24}}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    other_x: water depth
    category: main food source

  - id: bees-and-butterflies
    individual: garden
    setting: In a wildlife survey, volunteers recorded the number of bees and the number of butterflies seen in one hour in each of {n} gardens.
    x: {name: number of bees, unit: bees, of: '{}', range: [30, 100], step: 1}
    y: {name: number of butterflies, unit: butterflies, one: butterfly, of: '{}', range: [8, 48], step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [linear, fanning]
    lurking:
      name: the number of flowers in the garden
      link: Gardens with more flowers attract both more bees and more butterflies.
    category: soil type

  - id: mushrooms-and-daisies
    individual: lawn
    setting: On each of {n} lawns, a botanist recorded the number of mushrooms and the number of daisies.
    x: {name: number of mushrooms, unit: mushrooms, of: '{}', range: [0, 30], step: 1}
    y: {name: number of daisies, unit: daisies, one: daisy, of: '{}', range: [30, 180], step: 1}
    direction: falls
    strengths: [moderate, weak]
    shapes: [linear]
    zero_makes_sense: true
    lurking:
      name: the amount of shade
      link: Shady lawns stay damp, which suits mushrooms, and get little of the sunlight that daisies need.
    category: type of grass

  - id: seed-germination
    individual: tray
    setting: A gardener recorded the soil temperature and the germination rate for {n} trays of seeds.
    x: {name: soil temperature, unit: °C, range: [10, 34], least: null, step: 0.5}
    y: {name: germination rate, unit: '%', change: percentage points, range: [35, 92], most: 100, step: 1}
    direction: peaks
    shapes: [arch]

  - id: age-and-reaction
    individual: visitor
    setting: A science museum recorded the age and reaction time of {n} visitors.
    x: {name: age, unit: years, range: [9, 58], step: 1}
    y: {name: reaction time, unit: milliseconds, range: [240, 335], step: 1}
    direction: dips
    shapes: [arch]

  - id: watering-two-soils
    individual: plant
    setting: A gardener recorded the weekly water supply and the yield of {n} tomato plants, each growing in one of two types of soil.
    x: {name: weekly water supply, unit: liters, range: [5, 14], step: 0.5}
    y: {name: yield, unit: kg, range: [2, 6.5], step: 0.1}
    direction: falls
    strengths: [moderate]
    shapes: [groups]
    groups: {by: type of soil, names: [plants in rich soil, plants in sandy soil]}
