# Scores and ratings, whose order means more than their size.
stories:
  - id: baking-judges
    individual: cake
    setting: At a baking contest, each of {n} cakes was given an appearance score and a taste score.
    x: {name: appearance score, unit: points, range: [42, 96], most: 100, step: 1}
    y: {name: taste score, unit: points, range: [38, 95], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: skating-scores
    individual: skater
    setting: At a skating competition, each of {n} skaters was given a technical score and an artistic score.
    x: {name: technical score, unit: points, range: [4.2, 9.6], most: 10, step: 0.1}
    y: {name: artistic score, unit: points, range: [4.5, 9.8], most: 10, step: 0.1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: critics-and-audiences
    individual: film
    setting: A website recorded the critic score and the audience score of {n} films.
    x: {name: critic score, unit: points, range: [25, 94], most: 100, step: 1}
    y: {name: audience score, unit: points, range: [36, 92], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: trail-ratings
    individual: trail
    setting: A walking club gave each of {n} trails a difficulty score and a popularity score.
    x: {name: difficulty score, unit: points, range: [12, 88], most: 100, step: 1}
    y: {name: popularity score, unit: points, range: [24, 93], most: 100, step: 1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: coffee-tasting
    individual: coffee
    setting: A tasting panel gave each of {n} coffees a bitterness score and an enjoyment score.
    x: {name: bitterness score, unit: points, range: [1.5, 8.8], most: 10, step: 0.1}
    y: {name: enjoyment score, unit: points, range: [3, 9.2], most: 10, step: 0.1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: car-seats-and-handling
    individual: car
    setting: A magazine gave each of {n} cars a sportiness score and a comfort score.
    x: {name: sportiness score, unit: points, range: [28, 95], most: 100, step: 1}
    y: {name: comfort score, unit: points, range: [35, 92], most: 100, step: 1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: choir-festival
    individual: choir
    setting: At a music festival, each of {n} choirs was given a tuning score and an expression score.
    x: {name: tuning score, unit: points, range: [48, 97], most: 100, step: 1}
    y: {name: expression score, unit: points, range: [45, 96], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [ranked]

  - id: campsite-ratings
    individual: campsite
    setting: A guidebook gave each of {n} campsites a convenience score and a quietness score.
    x: {name: convenience score, unit: points, range: [2.1, 9.4], most: 10, step: 0.1}
    y: {name: quietness score, unit: points, range: [2.8, 9.6], most: 10, step: 0.1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [ranked]
