stories:
  - id: hot-chocolate
    individual: day
    setting: On {n} days, a café recorded the noon temperature and the number of cups of hot chocolate it sold.
    x: {name: noon temperature, unit: °C, range: [0, 20], least: null, step: 0.5, convert: {unit: °F, factor: 1.8, offset: 32}}
    y: {name: number of cups sold, unit: cups, of: 'sales of {}', range: [25, 115], step: 1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: amount of rainfall
    category: day of the week

  - id: ice-cream-revenue
    individual: day
    setting: On {n} days, the owner of an ice cream stand recorded the maximum temperature and the day's revenue.
    x: {name: maximum temperature, unit: °F, range: [60, 95], least: null, step: 1}
    y: {name: revenue, unit: hundred dollars, of: 'revenue of {}', range: [4, 14], step: 0.1, convert: {unit: dollars, factor: 100}}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning, outlier, leverage, influential]
    other_x: number of hours of sunshine
    category: day of the week
    metric:
      x: {name: maximum temperature, unit: °C, range: [15, 32], least: null, step: 0.5}

  - id: sunscreen-and-smoothies
    individual: day
    setting: On {n} days, a beach shop recorded how many bottles of sunscreen and how many smoothies it sold.
    x: {name: number of sunscreen bottles sold, unit: bottles, of: 'sales of {} of sunscreen', range: [14, 46], step: 1}
    y: {name: number of smoothies sold, unit: smoothies, of: '{}', range: [35, 130], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, fanning]
    lurking:
      name: the temperature
      link: Hot days bring more people to the beach, so the shop sells both more sunscreen and more smoothies.
    category: day of the week

  - id: ice-and-soup
    individual: week
    setting: Each week for {n} weeks, a supermarket recorded how many bags of ice and how many cans of soup it sold.
    x: {name: number of bags of ice sold, unit: bags, of: 'sales of {} of ice', range: [60, 200], step: 1}
    y: {name: number of cans of soup sold, unit: cans, of: '{} of soup', range: [220, 560], step: 1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, clusters]
    groups: {by: season, names: [winter weeks, summer weeks]}
    lurking:
      name: the outdoor temperature
      link: In hot weather people buy more ice and less soup, and in cold weather they do the opposite.

  - id: cereal-fiber
    individual: cereal
    setting: A shopper recorded the fiber content and sugar content, per 100 grams, of {n} breakfast cereals.
    x: {name: fiber content, unit: grams, range: [0, 12], most: 100, step: 0.5}
    y: {name: sugar content, unit: grams, range: [6, 34], most: 100, step: 0.5, convert: {unit: milligrams, factor: 1000}}
    direction: falls
    strengths: [moderate, weak]
    shapes: [linear]
    zero_makes_sense: true
    other_x: protein content
    category: main grain

  - id: restaurant-ratings
    individual: restaurant
    setting: A food guide recorded the average meal price and the review score, out of 100, for {n} restaurants.
    x: {name: meal price, unit: dollars, range: [16, 52], step: 1}
    y: {name: review score, unit: points, range: [58, 94], most: 100, step: 0.5}
    direction: rises
    strengths: [moderate, weak]
    shapes: [linear]
    other_x: waiting time
    category: type of cuisine
