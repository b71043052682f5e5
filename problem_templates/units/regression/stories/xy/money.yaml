stories:
  - id: experience-and-salary
    individual: engineer
    setting: A company recorded the length of service and annual salary of {n} of its engineers.
    x: {name: length of service, unit: years, of: '{} of service', range: [0, 20], step: 1, convert: {unit: months, factor: 12}}
    y: {name: salary, unit: thousand dollars, range: [48, 92], step: 0.5, convert: {unit: dollars, factor: 1000}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, gentle-curve, fanning, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: number of projects led
    category: department

  - id: fire-damage
    individual: fire
    setting: An insurer recorded the number of firefighters sent to each of {n} warehouse fires and the cost of repairing the building.
    x: {name: number of firefighters, unit: firefighters, of: 'a crew of {}', range: [12, 40], step: 1}
    y: {name: repair cost, unit: thousand dollars, range: [60, 420], step: 1, convert: {unit: dollars, factor: 1000}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning]
    lurking:
      name: the size of the fire
      link: Larger fires need more firefighters and also do more damage.
    category: cause of the fire

  - id: bus-stops-and-salons
    individual: town
    setting: A planner recorded the number of bus stops and the number of hair salons in {n} towns.
    x: {name: number of bus stops, unit: bus stops, of: '{}', range: [55, 180], step: 1}
    y: {name: number of hair salons, unit: hair salons, of: '{}', range: [14, 58], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning, leverage]
    lurking:
      name: the population of the town
      link: Towns with more people need more bus stops and also keep more hair salons busy.
    category: region

  - id: hotel-occupancy
    individual: hotel
    setting: A travel website recorded the average guest rating, out of 100, and the occupancy rate of {n} hotels.
    x: {name: guest rating, unit: points, range: [60, 95], most: 100, step: 1}
    y: {name: occupancy rate, unit: '%', change: percentage points, range: [50, 92], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [linear, outlier, influential]
    other_x: room price
    category: type of location

  - id: beach-rentals
    individual: cottage
    setting: A travel agency recorded the distance from the beach and the weekly rent of {n} cottages.
    x: {name: distance from the beach, unit: km, of: 'a distance of {} to the beach', range: [0, 10], step: 0.1, convert: {unit: meters, factor: 1000}}
    y: {name: weekly rent, unit: dollars, range: [600, 1500], step: 10, convert: {unit: hundreds of dollars, factor: 0.01}}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: floor area
    category: type of heating

  - id: city-and-country-rents
    individual: home
    setting: A rental agency recorded the floor area and monthly rent of {n} homes, some in a city and some in the country.
    x: {name: floor area, unit: square meters, range: [45, 120], step: 1}
    y: {name: monthly rent, unit: dollars, range: [900, 2200], step: 10}
    direction: falls
    strengths: [moderate]
    shapes: [groups]
    groups: {by: location, names: [city homes, country homes]}
