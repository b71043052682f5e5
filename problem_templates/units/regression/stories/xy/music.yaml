stories:
  - id: piano-mistakes
    individual: student
    setting: A piano teacher recorded the time each of {n} students spent rehearsing a new piece and the number of mistakes the student then made in playing it.
    x: {name: rehearsal time, unit: hours, of: '{} of rehearsal', range: [0, 9], step: 0.5, convert: {unit: minutes, factor: 60}}
    y: {name: number of mistakes, unit: mistakes, of: '{}', range: [6, 48], step: 1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: number of years of lessons
    category: favorite composer

  - id: audition-scores
    individual: musician
    setting: A youth orchestra recorded the weekly practice time and the audition score, out of 100, of {n} musicians.
    x: {name: weekly practice time, unit: hours, range: [4, 14], step: 0.5, convert: {unit: minutes, factor: 60}}
    y: {name: audition score, unit: points, range: [54, 95], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    other_x: number of years of lessons
    category: instrument

  - id: concert-sound
    individual: location
    setting: At an outdoor concert, a technician measured the distance from the stage and the sound level at {n} locations.
    x: {name: distance from the stage, unit: feet, one: foot, of: 'a distance of {} from the stage', range: [25, 85], step: 1, convert: {unit: inches, factor: 12}}
    y: {name: sound level, unit: decibels, range: [90, 102.5], step: 0.1}
    direction: falls
    strengths: [strong]
    shapes: [linear, curved, gentle-curve, outlier]
    bend: levels-off
    other_x: height above the ground
    metric:
      x: {name: distance from the stage, unit: meters, of: 'a distance of {} from the stage', range: [8, 27], step: 0.5, convert: {unit: cm, factor: 100}}

  - id: concert-merchandise
    individual: concert
    setting: A band recorded the number of T-shirts sold and the revenue from drinks at {n} of its concerts.
    x: {name: number of T-shirts sold, unit: T-shirts, one: T-shirt, of: 'sales of {}', range: [20, 70], step: 1}
    y: {name: drinks revenue, unit: thousand dollars, of: 'drinks revenue of {}', range: [3, 12], step: 0.1, convert: {unit: dollars, factor: 1000}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning, clusters]
    groups: {by: type of venue, names: [concerts in clubs, concerts in halls]}
    lurking:
      name: the size of the audience
      link: A larger audience buys both more T-shirts and more drinks.
    category: day of the week

  - id: tempo-and-length
    individual: song
    setting: A radio station recorded the tempo and duration of {n} songs.
    x: {name: tempo, unit: beats per minute, one: beat per minute, range: [75, 165], step: 1}
    y: {name: duration, unit: seconds, range: [165, 275], step: 1}
    direction: falls
    strengths: [weak]
    shapes: [linear]
    other_x: number of verses
    category: genre

  - id: used-pianos
    individual: piano
    setting: A music shop recorded the age and price of {n} used pianos of two types.
    x: {name: age, unit: years, range: [9, 30], step: 1}
    y: {name: price, unit: thousand dollars, range: [2, 14], step: 0.1, convert: {unit: dollars, factor: 1000}}
    direction: rises
    strengths: [moderate]
    shapes: [groups]
    groups: {by: type of piano, names: [upright pianos, grand pianos]}
