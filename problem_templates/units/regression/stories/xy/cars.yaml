stories:
  - id: used-cars
    individual: car
    setting: A dealer recorded the age and price of {n} used cars of one model.
    x: {name: age, unit: years, range: [0.5, 10], step: 0.5, convert: {unit: months, factor: 12}}
    y: {name: price, unit: thousand dollars, range: [7, 27], step: 0.1, convert: {unit: dollars, factor: 1000}}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: distance driven
    category: paint color

  - id: car-weight
    individual: car
    setting: A magazine recorded the weight and fuel economy of {n} new cars.
    x: {name: weight, unit: tons, range: [1.2, 2.3], step: 0.01}
    y: {name: fuel economy, unit: mpg, measured_in: miles per gallon, range: [19, 38], step: 0.1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, gentle-curve, outlier, leverage, influential, clusters]
    bend: levels-off
    groups: {by: type of car, names: [small cars, large cars]}
    other_x: engine size
    category: manufacturer
    metric:
      x: {name: weight, unit: tonnes, range: [1, 2.1], step: 0.01}
      y: {name: fuel economy, unit: km per liter, range: [8.5, 18], step: 0.1}

  - id: braking-distance
    individual: car
    setting: At a test track, engineers recorded the speed of each of {n} cars and its braking distance from that speed.
    x: {name: speed, unit: mph, measured_in: miles per hour, range: [25, 70], step: 1}
    y: {name: braking distance, unit: feet, one: foot, range: [30, 235], step: 1}
    direction: rises
    strengths: [strong]
    shapes: [curved, gentle-curve, fanning]
    bend: steepens
    other_x: tread depth
    category: type of brake
    metric:
      x: {name: speed, unit: km/h, range: [40, 110], step: 1}
      y: {name: braking distance, unit: meters, range: [9, 68], step: 0.5}

  - id: electric-car-range
    individual: day
    setting: On {n} days, the owner of an electric car recorded the outdoor temperature and the car's driving range on a full charge.
    x: {name: outdoor temperature, unit: °C, range: [0, 20], least: null, step: 0.5, convert: {unit: °F, factor: 1.8, offset: 32}}
    y: {name: driving range, unit: km, range: [290, 400], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier]
    bend: levels-off
    zero_makes_sense: true
    other_x: average speed
    category: type of road driven

  - id: taxi-fares
    individual: trip
    setting: A taxi driver recorded the distance and fare for {n} trips from an airport.
    x: {name: distance, unit: km, range: [8, 26], step: 0.1, convert: {unit: meters, factor: 1000}}
    y: {name: fare, unit: dollars, range: [19, 53], step: 0.1}
    direction: rises
    strengths: [strong]
    shapes: [linear, fanning, outlier, leverage, influential, clusters]
    groups: {by: destination, names: [trips to the city, trips to the coast]}
    other_x: time spent in traffic
    category: payment method

  - id: speed-and-economy
    individual: trip
    setting: A driver recorded the average speed and fuel economy for {n} trips in the same car.
    x: {name: average speed, unit: mph, measured_in: miles per hour, range: [22, 72], step: 1}
    y: {name: fuel economy, unit: mpg, measured_in: miles per gallon, range: [29, 43], step: 0.1}
    direction: peaks
    shapes: [arch]
    metric:
      x: {name: average speed, unit: km/h, range: [35, 115], step: 1}
      y: {name: fuel economy, unit: km per liter, range: [12, 18.5], step: 0.1}
