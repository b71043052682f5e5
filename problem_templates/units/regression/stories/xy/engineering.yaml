stories:
  - id: wind-turbine
    individual: day
    setting: At noon on {n} days, an engineer recorded the wind speed and the power output of a wind turbine.
    x: {name: wind speed, unit: mph, measured_in: miles per hour, range: [12, 24], step: 0.1}
    y: {name: power output, unit: kilowatts, range: [130, 880], step: 1}
    direction: rises
    strengths: [strong]
    shapes: [linear, curved, gentle-curve, fanning, outlier]
    bend: steepens
    other_x: air pressure
    category: season
    metric:
      x: {name: wind speed, unit: km/h, range: [19, 39], step: 0.5}

  - id: print-time
    individual: document
    setting: A technician recorded the file size and print time of {n} documents sent to an office printer.
    x: {name: file size, unit: megabytes, range: [6, 20], step: 0.1}
    y: {name: print time, unit: seconds, range: [28, 80], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning, outlier, leverage, influential]
    other_x: number of pages
    category: file type

  - id: phone-batteries
    individual: phone
    setting: A repair shop recorded the age of each of {n} phones of one model and its battery life on a full charge.
    x: {name: age, unit: months, range: [0, 36], step: 1}
    y: {name: battery life, unit: hours, range: [16, 25], step: 0.1, convert: {unit: minutes, factor: 60}}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, gentle-curve, fanning, outlier, leverage, influential]
    bend: steepens
    zero_makes_sense: true
    other_x: number of times charged
    category: case color

  - id: scooter-charging
    individual: scooter
    setting: A rental company recorded the time each of {n} electric scooters had spent charging and its battery level at that moment.
    x: {name: charging time, unit: minutes, range: [0, 150], step: 1}
    y: {name: battery level, unit: '%', change: percentage points, range: [20, 92], most: 100, step: 1}
    direction: rises
    strengths: [strong]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: battery age
    category: type of charger

  - id: burning-candles
    individual: candle
    setting: A candle maker recorded the time that each of {n} candles of one design had been burning and its remaining height.
    x: {name: burning time, unit: hours, range: [0, 8], step: 0.25, convert: {unit: minutes, factor: 60}}
    y: {name: remaining height, unit: cm, range: [7, 25], step: 0.1, convert: {unit: mm, factor: 10}}
    direction: falls
    strengths: [strong]
    shapes: [linear, fanning, outlier, leverage, influential]
    zero_makes_sense: true
    other_x: room temperature
    category: scent
